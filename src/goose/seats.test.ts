import { expect, test } from "vitest";
import { eveningScore } from "./seats.ts";

const shown = (before: number[], winner: number | null): number[] =>
  eveningScore(
    before.map((wins, emblem) => ({ name: `P${emblem}`, emblem, computer: false, wins })),
    winner,
  ).map(({ wins }) => wins);

test("the evening's score shows from the second game on, and counts a game as soon as it is won", () => {
  expect(shown([0, 0], 1)).toEqual([0, 0]);
  expect(shown([1, 0], null)).toEqual([1, 0]);
  expect(shown([1, 0], 1)).toEqual([1, 1]);
});
