import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { tempFile } from "./cli/run.ts";

/** Runs the script in a clone with nothing to build, as if on another Node, with an npm that only says its arguments. */
function starter(name = "La mia #2") {
  const folder = join(dirname(tempFile("unused")), name);
  mkdirSync(join(folder, "node_modules/typescript/bin"), { recursive: true });
  writeFileSync(join(folder, "node_modules/typescript/bin/tsc"), "console.error('built for', process.env.NODE_ENV)");
  cpSync("scripts/ready.js", join(folder, "scripts/ready.mjs"));
  writeFileSync(join(folder, "npm"), '#!/bin/sh\necho "npm $*"', { mode: 0o755 });
  return (node: string, arch = "x64") => {
    const pretence = `Object.defineProperties(process, ${JSON.stringify({ versions: { value: { node } }, arch: { value: arch } })})`;
    const args = ["--import", `data:text/javascript,${pretence}`, join(folder, "scripts/ready.mjs")];
    const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
    return spawnSync(process.execPath, args, { env, encoding: "utf8" }).stderr;
  };
}

it("refuses the versions of Node that the build's tools refuse", () => {
  const start = starter();
  const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "23.5.0", "24.0.0"];
  expect(versions.filter((version) => !start(version).includes("needs Node"))).toEqual([
    "20.19.0",
    "22.12.0",
    "24.0.0",
  ]);
});

it("installs again on another kind of computer or a new major Node, and gives a shell no path", () => {
  const start = starter();
  const commands = [start("20.19.0"), start("20.20.1"), start("22.12.0"), start("22.12.0", "arm64")].map(
    (output) => /^npm ci .*/m.exec(output)?.[0],
  );
  expect(commands.map(Boolean)).toEqual([true, false, true, true]);
  expect(commands[0]).toMatch(/^[\w .=-]+$/);
});

it("builds for production, whatever the shell says", () => {
  expect(process.env.NODE_ENV).toBe("test");
  expect(starter("caselle")("22.12.0")).toContain("built for production");
});
