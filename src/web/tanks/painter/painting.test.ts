import { expect, test } from "vitest";
import { lineTo, painted, resized, type Symmetry } from "./painting.ts";

const BARE = [".....", ".....", ".....", "....."];

test.each<[Symmetry, string[]]>([
  ["none", ["1....", ".....", ".....", "....."]],
  ["turn", ["1....", ".....", ".....", "....2"]],
  ["across", ["1...2", ".....", ".....", "....."]],
  ["down", ["1....", ".....", ".....", "2...."]],
  ["four", ["1...3", ".....", ".....", "4...2"]],
])("the symmetry %s answers a zone with its partners", (symmetry, rows) => {
  expect(painted(BARE, [{ x: 0, y: 0 }], "1", symmetry)).toEqual(rows);
});

test("on an axis, the brush wins over its mirror image", () => {
  expect(painted(BARE, [{ x: 2, y: 0 }], "8", "across")[0]).toBe("..8..");
});

test("a stroke that skips squares is filled in", () => {
  const line = lineTo({ x: 0, y: 0 }, { x: 3, y: 3 });
  expect(painted(BARE, line, "#", "none")).toEqual([".....", ".#...", "..#..", "...#."]);
});

test("a field grows and shrinks in the middle", () => {
  const rows = ["1..3", ".#..", "..#.", "4..2"];
  const grown = resized(rows, 6, 5);
  expect(grown).toEqual(["1....3", ".#....", "......", "....#.", "4....2"]);
  expect(resized(grown, 4, 4)).toEqual(rows);
});
