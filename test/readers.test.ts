import fc from "fast-check";
import { expect, it } from "vitest";
import { expectResultOrRefusal, READERS, withoutHanging } from "./readers.ts";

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
  ";",
  "\t",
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

it.each(READERS)("$name, however damaged, gives a result or a refusal with a place", ({ text, read }) => {
  expect(read(text)).toBeDefined();
  const property = fc.property(fc.oneof({ weight: 9, arbitrary: damaged(text) }, fc.uint8Array()), (source) =>
    expectResultOrRefusal(() => read(source)),
  );
  const runs = Number(process.env.CASELLE_RUNS ?? 1);
  withoutHanging(() => fc.assert(property, { seed: 2026, numRuns: 1500 * runs }), 2 * runs);
});
