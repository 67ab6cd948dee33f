// The class league, against the naive engine of the tests on a slice of the same battles.
import { readdirSync, readFileSync } from "node:fs";
import { at } from "../src/base/errors.ts";
import { duelBattle, duelStarts } from "../src/tanks/duel-starts.ts";
import { builtInField, league } from "../src/tanks/index.ts";
import { naiveBattle } from "../test/reference/naive-tanks.ts";
import { median, millisecondsOf, report } from "./support/measure.ts";

const ROUNDS = 5;
const folder = new URL("../test/cases/class/", import.meta.url);
const entrants = readdirSync(folder).map((name) => ({ name, strategy: readFileSync(new URL(name, folder), "utf8") }));
const field = builtInField("open");
const starts = duelStarts(field, false, 0);
const pairs = entrants.flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, other]));

/** One battle for each pair, from starts spread over the duel. */
function playNaively(): void {
  for (const [index, pair] of pairs.entries()) {
    const tanks = duelBattle(field, starts, (index * 811) % starts.count).starts.map((start, tank) => {
      return { ...start, level: 1, source: at(pair, tank).strategy };
    });
    naiveBattle({ rows: field.rows, tanks });
  }
}

const rounds = Array.from({ length: ROUNDS }, () => ({
  engine: millisecondsOf(() => league(entrants, { fields: [field] })),
  naive: millisecondsOf(playNaively),
}));
const engine = median(rounds.map((round) => round.engine));
const naive = median(rounds.map((round) => round.naive));
report(`${entrants.length} strategies on open, ${pairs.length * starts.count} battles`, `${engine.toFixed(0)} ms`);
report("Battles a second, as a multiple of the naive engine's", `${((naive * starts.count) / engine).toFixed(0)}×`);
