import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { ROOT, tempFile } from "../cli/run.ts";
import { NEWEST, NEWEST_ENV, run, start, USER_ENV } from "./support.ts";

const PROGRAM = `
import { builtInStrategy, duel, type DuelResult } from "caselle/tanks";
import { playGame } from "caselle/goose";
const result: DuelResult = duel(builtInStrategy("sentry"), builtInStrategy("hunter"));
console.log(result.wins, playGame({ level: "gold", players: ["Ada", "Bo"], seed: 1 }).status);
`;

async function tarball(folder: string) {
  const packed = await run({ cwd: ROOT, env: USER_ENV }, "npm", "pack", "--pack-destination", folder);
  return [join(folder, packed.trim().split("\n").at(-1))];
}

const git = () => ["--allow-git=all", `git+${pathToFileURL(ROOT)}`];
const newest = NEWEST ? "npm 12" : "this npm";

it.each([
  ["the tarball, by this npm", tarball, USER_ENV],
  ...(NEWEST ? [["the tarball, by npm 12", tarball, NEWEST_ENV]] : []),
  [`a git URL at the last commit, by ${newest}`, git, NEWEST_ENV],
])("installed from %s, it plays both games and serves its pages", async (_, source, env) => {
  const cwd = dirname(tempFile("package.json", '{ "type": "module", "private": true }'));
  const here = (program: string, ...args: string[]) => run({ cwd, env }, program, ...args);
  if (NEWEST && env === NEWEST_ENV) expect(await here("npm", "--version")).toMatch(/^12\./);
  await here("npm", "install", "--no-audit", "--no-fund", ...(await source(cwd)));
  const caselle = join(cwd, "node_modules/.bin/caselle");
  expect(JSON.parse(await here(caselle, "tanks", "duel", "sentry", "hunter", "--json")).wins).toBe(1936);
  expect(JSON.parse(await here(caselle, "goose", "play", "--players", "Ada,Bo", "--json")).status).toBe("won");

  writeFileSync(join(cwd, "program.ts"), PROGRAM);
  await here(join(ROOT, "node_modules/.bin/tsc"), "program.ts", "--strict", "--module", "nodenext");
  expect(await here("node", "program.js")).toBe("1936 won\n");

  const server = start({ cwd, env }, caselle, "serve", "--port", "0");
  await expect.poll(server.output).toContain("ready at");
  const [, url] = /ready at (http:\S+)/.exec(server.output());
  const page = await (await fetch(`${url}/tanks/workshop`)).text();
  const [script] = /\/assets\/[^"]+\.js/.exec(page);
  expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
  expect(await (await fetch(`${url}/caselle.html`)).text()).toContain("default-src 'none'");
  expect((await fetch(`${url}/api/v1/health`)).status).toBe(200);
  expect((await (await fetch(`${url}/api/v1/openapi.json`)).json()).openapi).toBe("3.1.0");
});
