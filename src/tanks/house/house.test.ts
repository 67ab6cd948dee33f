import { expect, it } from "vitest";
import { suitsLevel } from "../arena/field.ts";
import { builtInField, builtInStrategy, checkStrategy, FIELD_NAMES, league, STRATEGY_NAMES } from "../index.ts";

const fields = FIELD_NAMES.map(builtInField);

it("house strategies are listed weakest first", () => {
  const { standings } = league(STRATEGY_NAMES.map((name) => ({ name, strategy: builtInStrategy(name) })));
  expect(standings.map(({ name }) => name).reverse()).toEqual(STRATEGY_NAMES);
  expect(standings.length).toBeGreaterThanOrEqual(8);
});

it.each(STRATEGY_NAMES)("%s has no rule that never fires", (name) => {
  expect(checkStrategy(builtInStrategy(name)).filter(({ code }) => code === "never-fires")).toEqual([]);
});

it.each(FIELD_NAMES)("%s is the same for both sides", (name) => {
  const squares = builtInField(name).rows.join("");
  const turned = [...squares].reverse().map((mark) => "21436587"[Number(mark) - 1] ?? mark);
  expect(turned.join("")).toBe(squares);
});

it("every level has a duel field, and from level 5 one for four and one for eight", () => {
  expect(fields.length).toBeGreaterThanOrEqual(12);
  for (const level of [...Array(30).keys()].map((index) => index + 1).concat(9999)) {
    const seats = fields.filter((field) => suitsLevel(field, level)).map((field) => field.zones.length);
    expect(seats).toEqual(expect.arrayContaining(level < 5 ? [2] : [2, 4, 8]));
  }
});
