import { expect, it } from "vitest";
import { wholePercent } from "./whole-percent.ts";

it("keeps 100 for a clean sweep", () => {
  expect([256, 511, 512].map((wins) => wholePercent(wins, 512))).toEqual([50, 99, 100]);
});
