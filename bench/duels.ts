// Leagues of several kinds, against the naive engine of the tests on a slice of the same battles.
import { at } from "../src/base/errors.ts";
import { battleStart, duelStarts } from "../src/tanks/duel/starts.ts";
import { rivalsOn } from "../src/tanks/house/strategies.ts";
import type { Field } from "../src/tanks/index.ts";
import { builtInField, builtInStrategy, league, parseField, printStrategy } from "../src/tanks/index.ts";
import { naiveBattle } from "../test/reference/naive-tanks.ts";
import { CLASS } from "./support/class.ts";
import { alternate, median, millisecondsOf, report } from "./support/measure.ts";

const ROUNDS = 5;
const NAIVE_BATTLES = 435;

interface Workload {
  readonly entrants: readonly { readonly name: string; readonly strategy: string }[];
  readonly field: Field;
  readonly level: number;
}

const house = rivalsOn(builtInField("labyrinth")).map((name) => ({
  name,
  strategy: printStrategy(builtInStrategy(name)),
}));
const rowOfLargest = (y: number): string => (y >= 12 && y < 20 ? `1${".".repeat(30)}2` : ".".repeat(32));
const largest = parseField(Array.from({ length: 32 }, (_, y) => rowOfLargest(y)).join("\n"));

const WORKLOADS: Readonly<Record<string, Workload>> = {
  "The class on open, level 1": { entrants: CLASS, field: builtInField("open"), level: 1 },
  "The house tanks on labyrinth, level 17": { entrants: house, field: builtInField("labyrinth"), level: 17 },
  "The class on an empty 32 × 32, level 5": { entrants: CLASS, field: largest, level: 5 },
};

report(`Median of ${ROUNDS}, on one thread`, "battles a second, and over the naive engine's");
for (const [label, { entrants, field, level }] of Object.entries(WORKLOADS)) {
  const starts = duelStarts(field, false, 0);
  const pairs = entrants.flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, other]));
  const playNaively = (): void => {
    for (let index = 0; index < NAIVE_BATTLES; index++) {
      const pair = at(pairs, index % pairs.length);
      const tanks = battleStart(field, starts, (index * 811) % starts.count).starts.map((start, tank) => {
        return { ...start, level, source: at(pair, tank).strategy };
      });
      naiveBattle({ rows: field.rows, tanks });
    }
  };
  const times = await alternate(ROUNDS, {
    engine: () => millisecondsOf(() => league(entrants, { fields: [field], level })) / (pairs.length * starts.count),
    naive: () => millisecondsOf(playNaively) / NAIVE_BATTLES,
  });
  const [engine, naive] = [median(times.engine), median(times.naive)];
  report(label, `${(1000 / engine).toFixed(0)}, ${(naive / engine).toFixed(0)}×`);
}
