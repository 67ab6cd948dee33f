import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { tempFile } from "../../test/cli/run.ts";
import { expandWildcards } from "./wildcards.ts";

it("expands what a shell has not, and leaves the rest", async () => {
  const path = (name: string) => join(folder, name);
  const folder = dirname(tempFile("Zoë (2).TANK", ""));
  for (const name of ["Ada.tank", "._Ada.tank", "Ada-tank", "Ada.tank.bak"]) writeFileSync(path(name), "");
  expect(await expandWildcards([path("*.tank"), "hunter"])).toEqual([path("Ada.tank"), path("Zoë (2).TANK"), "hunter"]);
  expect(await expandWildcards([path("Zo? (*")])).toEqual([path("Zoë (2).TANK")]);
  for (const name of ["[3B] {a,b}+!.txt", "3.txt"]) writeFileSync(path(name), "");
  expect(await expandWildcards([path("[3B] {a,b}+!*")])).toEqual([path("[3B] {a,b}+!.txt")]);
  expect(await expandWildcards([path("*(2)*"), path("Zo?*(2).tank")])).toEqual(Array(2).fill(path("Zoë (2).TANK")));
  expect(await expandWildcards([path("*.field"), path("none/*")])).toEqual([path("*.field"), path("none/*")]);
});
