import { expect, it } from "vitest";
import { wholePercent } from "./whole-percent.ts";

it("keeps 100 for all, and 0 for none", () => {
  expect([0, 1, 256, 511, 512].map((wins) => wholePercent(wins, 512))).toEqual([0, 1, 50, 99, 100]);
});
