import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { faultsIn } from "../scripts/layers.ts";
import { freshFolder } from "./server/support/storage.ts";

const ORDER = { src: "low < left, right < top.ts" };

it("lets a part import from any layer below it", () => {
  const arrows = [
    ["src/top.ts", "src/low/a.ts"],
    ["src/left/a.ts", "src/low/deep/b.ts"],
    ["src/low/a.ts", "src/low/deep/b.ts"],
  ];
  expect(faultsIn(arrows, ORDER)).toEqual([]);
});

it.each([
  ["src/low/a.ts", "src/left/a.ts", "against the order: src/low/a.ts imports src/left/a.ts"],
  ["src/right/a.ts", "src/left/a.ts", "against the order: src/right/a.ts imports src/left/a.ts"],
  ["src/new.ts", "src/low/a.ts", "src/new.ts has no place in its folder's order"],
])("refuses %s importing %s", (from, to, fault) => {
  expect(faultsIn([[from, to]], ORDER)).toEqual([fault]);
});

it("finds a circle of parts in a folder with no order, though no file is in one", () => {
  const arrows = [
    ["src/low/one/a.ts", "src/low/two/a.ts"],
    ["src/low/two/b.ts", "src/low/loose.ts"],
    ["src/low/loose.ts", "src/low/one/b.ts"],
  ];
  expect(faultsIn(arrows, ORDER)).toEqual(arrows.map((arrow) => `in a circle of parts: ${arrow.join(" imports ")}`));
});

it("the command fails on a type, a re-export and a dynamic import that point back", () => {
  const { folder } = freshFolder();
  const files = {
    "src/tanks/duel/duel.ts": "export type Duel = 1; export const duel = 1;",
    "src/tanks/field/typed.ts": 'import type { Duel } from "../duel/duel.ts"; export type Same = Duel;',
    "src/tanks/field/passed.ts": 'export { duel } from "../duel/duel.ts";',
    "src/tanks/field/late.ts": 'export const late = () => import("../duel/duel.ts");',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  copyFileSync(".dependency-cruiser.json", join(folder, ".dependency-cruiser.json"));
  const command = ["--import", pathToFileURL("node_modules/tsx/dist/loader.mjs").href, resolve("scripts/imports.ts")];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  expect(stdout.trim().split("\n").sort()).toEqual(
    ["late", "passed", "typed"].map(
      (name) => `against the order: src/tanks/field/${name}.ts imports src/tanks/duel/duel.ts`,
    ),
  );
  expect(status).toBe(1);
});
