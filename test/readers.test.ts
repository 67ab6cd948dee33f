import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import * as goose from "../src/goose/index.ts";
import * as tanks from "../src/tanks/index.ts";

const SCRAPS = [
  "",
  "\n",
  "(",
  ")",
  "[",
  "{",
  '"',
  "\\",
  ",",
  "#",
  "-1",
  "0",
  "9",
  "1e99",
  "null",
  "__proto__",
  "constructor",
  "é",
  "\ud800",
];

/** A real file after a few slips: something typed over it, cut out of it, or copied within it. */
function damaged(text: string) {
  const place = fc.nat(text.length);
  const slip = fc.tuple(
    place,
    fc.nat(12),
    fc.oneof(
      fc.constantFrom(...SCRAPS),
      place.map((from) => text.slice(from, from + 20)),
    ),
  );
  return fc
    .array(slip, { minLength: 1, maxLength: 3 })
    .map((slips) =>
      slips.reduce((sofar, [from, cut, added]) => sofar.slice(0, from) + added + sofar.slice(from + cut), text),
    );
}

it.each([
  ["test/cases/tanks/dodger.tank", (source) => tanks.checkStrategy(tanks.parseStrategy(source))],
  ["examples/tanks/fifone.tank", tanks.parseStrategy],
  ["examples/tanks/courtyard.field", tanks.parseField],
  ["test/golden/tanks-duel-v1.json", tanks.parseReplay],
  ["test/cases/goose/dutch.json", goose.parseBoard],
  ["test/cases/goose/meadow.json", goose.parseBoard],
  ["test/golden/goose-dutch.json", goose.parseReplay],
])("%s, however damaged, gives a result or a refusal with a place", (path, read) => {
  const text = readFileSync(path, "utf8");
  expect(read(text)).toBeDefined();
  const property = fc.property(fc.oneof({ weight: 9, arbitrary: damaged(text) }, fc.uint8Array()), (source) => {
    try {
      read(source);
    } catch (error) {
      expect(error).toBeInstanceOf(tanks.InputError);
      expect([error.line > 0, error.column > 0, error.text.it.length > 0]).toEqual([true, true, true]);
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 1500 * Number(process.env.CASELLE_RUNS ?? 1) });
});
