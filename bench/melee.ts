// Battles of eight tanks, against the naive engine of the tests on the very same battles.
import { isDeepStrictEqual } from "node:util";
import { at } from "../src/base/errors.ts";
import {
  battleResult,
  builtInField,
  builtInStrategy,
  playBattle,
  printStrategy,
  STRATEGY_NAMES,
} from "../src/tanks/index.ts";
import { naiveBattle } from "../test/reference/naive-tanks.ts";
import { alternate, judge, median, millisecondsOf, report } from "./support/measure.ts";

const ROUNDS = 7;
const BATTLES = 200;
const LEVEL = 5;

const field = builtInField("piazza");
const entrants = STRATEGY_NAMES.slice(0, 8).map((name) => ({ strategy: builtInStrategy(name), level: LEVEL }));
const seeds = Array.from({ length: BATTLES }, (_, index) => index + 1);
const naiveSetups = seeds.map((seed) => ({
  rows: field.rows,
  tanks: playBattle(entrants, { field, seed }).tanks.map(({ start }, tank) => {
    return { ...start, level: LEVEL, source: printStrategy(at(entrants, tank).strategy) };
  }),
}));

const PLACES = {
  result: (): unknown => seeds.map((seed) => battleResult(entrants, { field, seed }).places),
  recorded: (): unknown => seeds.map((seed) => playBattle(entrants, { field, seed }).places),
  naive: (): unknown => naiveSetups.map((setup) => naiveBattle(setup).places),
};
const times = await alternate(ROUNDS, {
  result: () => millisecondsOf(PLACES.result) / BATTLES,
  recorded: () => millisecondsOf(PLACES.recorded) / BATTLES,
  naive: () => millisecondsOf(PLACES.naive) / BATTLES,
});
const versusNaive = (ours: readonly number[]): string =>
  `${median(ours).toFixed(2)} ms, ${(median(times.naive) / median(ours)).toFixed(1)}×`;

report(
  `${entrants.length} house tanks on piazza, ${BATTLES} seeds (median of ${ROUNDS})`,
  "a battle, and over the naive engine",
);
report("The result alone", versusNaive(times.result));
report("With every action recorded, as the naive engine does", versusNaive(times.recorded));
const expected = PLACES.naive();
judge(
  "the naive engine's places",
  [PLACES.result(), PLACES.recorded()].every((each) => isDeepStrictEqual(each, expected)),
);
