// With no container engine: the Dockerfile's own steps and command, in folders that stand for its stages.
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT, tempFile } from "../cli/run.ts";
import { freePort, NEWEST_ENV, run, start } from "./support.ts";

const linesOf = (name: string) =>
  readFileSync(join(ROOT, name), "utf8")
    .split("\n")
    .filter((line) => /^[^#\s]/.test(line));

/** Stands for the image's user `node`. */
const USER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : { uid: process.getuid(), gid: process.getgid() };

it("the image's steps build a server that needs no root, passes its health check, and stops cleanly", async () => {
  const top = dirname(tempFile("image"));
  chmodSync(top, 0o755);
  const stages: string[] = [];
  const within = (text: string, stage = stages.at(-1)) =>
    text.replace(/(?<=^|[ =])\/(app|data|usr\/local\/bin)\b/g, (path) => stage + path);
  const settings: Record<string, string> = {};
  let cwd = top;
  for (const line of linesOf("Dockerfile")) {
    const [, step, rest] = /^(\w+) (.*)$/.exec(line);
    if (step === "FROM") {
      stages.push(join(top, `stage-${stages.length}`));
      mkdirSync(within("/usr/local/bin"), { recursive: true });
    } else if (step === "WORKDIR") {
      cwd = within(rest);
      mkdirSync(cwd);
    } else if (line === "COPY . .") {
      for (const kept of linesOf(".dockerignore").slice(1))
        cpSync(join(ROOT, kept.slice(1)), join(cwd, kept.slice(1)), { recursive: true });
    } else if (step === "COPY") {
      const [, from, to] = rest.split(" ");
      await run({ cwd }, "cp", "-a", within(from, stages[0]), to);
    } else if (step === "RUN") {
      const command = within(rest).replace("-o node -g node", `-o ${USER.uid} -g ${USER.gid}`);
      await run({ cwd, env: NEWEST_ENV }, "sh", "-c", command);
    } else settings[step] = rest;
  }
  expect(settings).toMatchObject({ USER: "node", VOLUME: "/data" });
  expect(existsSync(join(cwd, "node_modules/vite"))).toBe(false);

  const declared = Object.fromEntries(
    within(settings.ENV)
      .split(" ")
      .map((pair) => pair.split("=")),
  );
  const port = await freePort();
  const path = `${within("/usr/local/bin")}:${NEWEST_ENV.PATH}`;
  const env = { ...declared, PATH: path, CASELLE_HOST: "127.0.0.1", CASELLE_PORT: `${port}` };
  const options = { cwd, env, ...USER };
  const [check, ...checkArgs] = JSON.parse(settings.HEALTHCHECK.replace(/^.*? CMD /, ""));
  const isHealthy = () =>
    run(options, check, ...checkArgs).then(
      () => true,
      () => false,
    );
  expect(await isHealthy()).toBe(false);
  const [program, ...args] = [...JSON.parse(settings.ENTRYPOINT), ...JSON.parse(settings.CMD)];
  const server = start(options, program, ...args);
  await expect.poll(server.output).toContain("backup written");
  expect(await isHealthy()).toBe(true);
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain("/assets/");
  expect(await server.stop()).toBe(0);
  expect(readdirSync(within("/data"))).toEqual(expect.arrayContaining(["backups", "caselle.db"]));
});
