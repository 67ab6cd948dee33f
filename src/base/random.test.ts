import { expect, it } from "vitest";
import { seededRandom } from "./random.ts";

it.each([
  [0, 0, [9960, 4000, 2058, 9533]],
  [1, 0, [9699, 2323, 1541, 4961]],
  [1, 2, [4821, 2005, 2030, 1295]],
  [Number.MAX_SAFE_INTEGER, 0, [9897, 1132, 2264, 9345]],
])("seed %i, stream %i gives the numbers that saved seeds rely on", (seed, stream, expected) => {
  const random = seededRandom(seed, stream);
  expect(expected.map(() => random.below(10_000))).toEqual(expected);
});

it.each([-1, 1.5, 2 ** 53, Number.NaN])("refuses the seed %d", (seed) => {
  expect(() => seededRandom(seed)).toThrow("the seed must be a whole number");
});
