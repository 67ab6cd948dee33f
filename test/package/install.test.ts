import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { PLAIN_ENV, ROOT, tempFile } from "../cli/run.ts";

// npm passes its own settings down to scripts; the installs here must start from a user's.
const env = Object.fromEntries(
  Object.entries(PLAIN_ENV).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix)|^DATABASE_URL/.test(name),
  ),
);
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `
import { builtInStrategy, duel, type DuelResult } from "caselle/tanks";
import { playGame } from "caselle/goose";
const result: DuelResult = duel(builtInStrategy("sentry"), builtInStrategy("hunter"));
console.log(result.wins, playGame({ level: "gold", players: ["Ada", "Bo"], seed: 1 }).status);
`;

function tarball(folder: string) {
  const [{ filename }] = JSON.parse(run(ROOT, "npm", "pack", "--json", "--pack-destination", folder));
  return join(folder, filename);
}

it.each([
  ["the tarball", tarball],
  ["a git URL, at the last commit", () => `git+${pathToFileURL(ROOT)}`],
])("installed from %s, it plays both games and serves its pages", async (_, source) => {
  const folder = dirname(tempFile("package.json", '{ "type": "module", "private": true }'));
  run(folder, "npm", "install", "--no-audit", "--no-fund", source(folder));
  const caselle = join(folder, "node_modules/.bin/caselle");
  expect(JSON.parse(run(folder, caselle, "tanks", "duel", "sentry", "hunter", "--json")).wins).toBe(1936);
  expect(JSON.parse(run(folder, caselle, "goose", "play", "--players", "Ada,Bo", "--json")).status).toBe("won");

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(folder, join(ROOT, "node_modules/.bin/tsc"), "program.ts", "--strict", "--module", "nodenext");
  expect(run(folder, process.execPath, "program.js")).toBe("1936 won\n");

  const server = spawn(caselle, ["serve", "--port", "0"], { cwd: folder, env });
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit");
  });
  const url = await new Promise((resolve, reject) => {
    server.stdout.on("data", (data) => {
      const found = /ready at (http:\S+)/.exec(data);
      if (found) resolve(found[1]);
    });
    server.on("exit", () => reject(new Error("the server stopped")));
  });
  const page = await (await fetch(`${url}/tanks/workshop`)).text();
  const [script] = /\/assets\/[^"]+\.js/.exec(page);
  expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
  expect(await (await fetch(`${url}/caselle.html`)).text()).toContain("default-src 'none'");
  expect((await fetch(`${url}/api/v1/health`)).status).toBe(200);
  expect((await (await fetch(`${url}/api/v1/openapi.json`)).json()).openapi).toBe("3.1.0");
});
