import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { shareOf, sumScores } from "../duel/duel.ts";
import { suitsLevel } from "../field/field.ts";
import { hasTide } from "../field/tide.ts";
import {
  builtInField,
  builtInStrategy,
  checkStrategy,
  duel,
  FIELD_NAMES,
  league,
  parseField,
  playBattle,
  STRATEGY_NAMES,
} from "../index.ts";
import { modesOf } from "../language/strategy.ts";
import { houseStrategyIn, rivalsOn, translatedIfHouse } from "./strategies.ts";

const fields = FIELD_NAMES.map(builtInField);

const [dry, tidal] = ["open", "island"].map((name) => rivalsOn(builtInField(name)));
const tideFields = fields.filter(hasTide);

it("house strategies are listed weakest first", () => {
  const { standings } = league(dry.map((name) => ({ name, strategy: builtInStrategy(name) })));
  expect(standings.map(({ name }) => name).reverse()).toEqual(dry);
  expect([dry.length, tidal.length, [...dry, ...tidal]]).toEqual([8, 4, STRATEGY_NAMES]);
});

it.each(tidal)("%s beats the one before it over the tide fields, and is short, commented and seaworthy", (name) => {
  const [before, strategy] = [STRATEGY_NAMES[STRATEGY_NAMES.indexOf(name) - 1], name].map(builtInStrategy);
  for (const level of [1, 5, 13]) {
    const scores = tideFields.map((field) => duel(strategy, before, { field, levels: [level, level] }));
    expect(shareOf(sumScores(scores)), `at level ${level}`).toBeGreaterThan(0.55);
  }
  expect(strategy.rules.length).toBeLessThanOrEqual(15);
  expect(strategy.rules.flatMap(({ notes }) => notes)).not.toEqual([]);
  expect(checkStrategy(strategy, { field: builtInField("lagoon") })).toEqual([]);
});

it("the last takes over 70% of the points from each strategy bred for Island or Lagoon", () => {
  for (const file of readdirSync("test/cases/strong")) {
    const field = builtInField(file.split("-")[0]);
    const result = duel(builtInStrategy("admiral"), readFileSync(`test/cases/strong/${file}`, "utf8"), { field });
    expect(shareOf(result), file).toBeGreaterThan(0.7);
  }
});

it.each(["island", "lagoon"])("%s is the field that the known results were played on", (name) => {
  expect(builtInField(name)).toEqual(parseField(readFileSync(`test/cases/tanks/${name}.field`)));
});

it.each(STRATEGY_NAMES)("%s has no rule that never fires", (name) => {
  expect(checkStrategy(builtInStrategy(name)).filter(({ code }) => code === "never-fires")).toEqual([]);
});

it.each(FIELD_NAMES)("%s is the same for both sides", (name) => {
  const squares = builtInField(name).rows.join("");
  const turned = [...squares].reverse().map((mark) => "21436587"[Number(mark) - 1] ?? mark);
  expect(turned.join("")).toBe(squares);
});

it("from level 3 the tide has fields for two, four and eight", () => {
  for (const level of [3, 4, 7, 9, 13, 17, 9999]) {
    const seats = tideFields.filter((field) => suitsLevel(field, level)).map((field) => field.zones.length);
    expect(new Set(seats)).toEqual(new Set([2, 4, 8]));
  }
});

it("every level has a duel field, and from level 5 one for four and one for eight", () => {
  expect(fields.length).toBeGreaterThanOrEqual(12);
  for (const level of [...Array(30).keys()].map((index) => index + 1).concat(9999)) {
    const seats = fields.filter((field) => suitsLevel(field, level)).map((field) => field.zones.length);
    expect(seats).toEqual(expect.arrayContaining(level < 5 ? [2] : [2, 4, 8]));
  }
});

it.each(STRATEGY_NAMES)("%s has no English mode in Italian, and plays the same", (name) => {
  const [english, italian] = [builtInStrategy(name), houseStrategyIn(name, "it")];
  expect(modesOf(italian).filter((mode) => modesOf(english).includes(mode))).toEqual(["start"]);
  expect(modesOf(translatedIfHouse(english, "it"))).toEqual(modesOf(italian));
  const play = (strategy) => playBattle([{ strategy }, { strategy }], { field: builtInField("island") }).steps;
  expect([modesOf(italian).length, play(italian)]).toEqual([modesOf(english).length, play(english)]);
});
