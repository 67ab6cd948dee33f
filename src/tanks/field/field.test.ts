import { expect, it } from "vitest";
import { faultIn, savedForms } from "../../../test/saved-forms.ts";
import { parseField, printField } from "./field.ts";

const CLEAN = "name: Città alta\nlevels: 9+\n\n1..#\n....\n#...\n..22\n";

it("reads headers, walls and zones, and prints them back", () => {
  const field = parseField(CLEAN);
  expect(field).toMatchObject({ name: "Città alta", levels: { from: 9, to: 9999 }, width: 4, height: 4 });
  expect(field.zones).toEqual([
    [{ x: 0, y: 0 }],
    [
      { x: 2, y: 3 },
      { x: 3, y: 3 },
    ],
  ]);
  expect(printField(field)).toBe(CLEAN);
});

it.each([
  ...savedForms(CLEAN),
  ["capitals", CLEAN.replace("name", "NAME")],
  ["spaced squares", CLEAN.replace("1..#", "1 . . #")],
])("%s gives the clean file's result", (_, source) => {
  expect(parseField(source)).toEqual(parseField(CLEAN));
});

it.each([
  ["1...\n...\n....\n...2", "2:4: this row has 3 squares, but the first has 4"],
  ["1...\n....\n...2", "1:1: each side of a field must be 4 to 32 squares, but this one is 4 × 3"],
  [`1${".".repeat(31)}2\n`.repeat(4), "1:33: each side"],
  ["1..2\n".repeat(33), "33:1: each side"],
  ["", "1:1: each side"],
  ["1...\n....\n....\n...1", "1:1: a field needs at least two start zones"],
  ["1...\n....\n....\n...3", "4:4: there is a zone 3 but no zone 2"],
  ["1..2\n....\n..##\n..#1", "4:4: walls cut the start square 3,3 off"],
  ["1...\n .9..\n....\n...2", '2:3: expected "." (ground)'],
  ["levls: 3", '1:1: unknown header "levls"; did you mean "levels"?'],
  ["name: a\nname: b", '2:1: "name" appears twice'],
  ["levels: 4-1\n1...\n....\n....\n...2", "1:9: levels are written like 3, 1-4 or 9+"],
])("refuses %j", (source, expected) => {
  expect(faultIn(() => parseField(source)).slice(0, expected.length)).toBe(expected);
});
