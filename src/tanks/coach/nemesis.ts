import { at, requireWhole } from "../../base/errors.ts";
import { seededRandom } from "../../base/random.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { type DuelResult, playingAll, shareOf, sumResults } from "../duel/duel.ts";
import { finish, type Job } from "../duel/jobs.ts";
import { houseOpponents, MATCHUP_KEYS, type Matchup, type MatchupOptions, matchupOf } from "../duel/matchup.ts";
import { Program } from "../engine/program.ts";
import { asStrategy, parseStrategy } from "../language/parse.ts";
import { printStrategy } from "../language/print.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";
import { Breeder, isShort } from "./breeder.ts";
import { Schedule } from "./schedule.ts";
import { wordsFor } from "./words.ts";

export interface NemesisOptions extends MatchupOptions {
  /** How many strategies it may try. With the seed, that settles the answer. */
  readonly candidates?: number;
}

/** With its duels against the strategy that it was bred to beat, from the nemesis's side and summed over the fields. */
export interface Nemesis extends DuelResult {
  readonly source: string;
  /** Its score on each field. */
  readonly fields: readonly number[];
}

export const NEMESIS_CANDIDATES = 24_000;

/** Breeds a short strategy that beats this one. `levels` are the strategy's and then the nemesis's. */
export function nemesis(strategy: Strategy | string, options: NemesisOptions = {}): Nemesis {
  refuseUnknownKeys(options, [...MATCHUP_KEYS, "candidates"]);
  const { candidates = NEMESIS_CANDIDATES, onProgress } = options;
  return finish(breeding(asStrategy(strategy), matchupOf(options), candidates), (done) =>
    onProgress?.(done, candidates),
  );
}

/** Many lines of descent begin, each judged on a few battles. The better go on, and are judged on more. */
const ROUNDS = [
  { lines: 16, battles: 64, share: 0.4 },
  { lines: 5, battles: 160, share: 0.35 },
  { lines: 2, battles: 400, share: 0.25 },
];

/** Yields once for each candidate. `onBetter` hears of each new best, pruned, with its duel. */
export function* breeding(
  prey: Strategy,
  matchup: Matchup,
  candidates: number,
  onBetter?: (nemesis: Nemesis) => void,
): Job<Nemesis> {
  requireWhole(candidates, 1, 10_000_000, { en: "the number of candidates", it: "il numero di candidati" });
  const schedule = huntOf(prey, matchup);
  const [preyLevel, level] = matchup.levels;
  const words = wordsFor({ ...matchup, levels: [level, preyLevel] });
  const breeder = new Breeder(schedule, words, seededRandom(matchup.seed, BREEDING));
  const house = new Set(matchup.fields.flatMap(({ field }) => houseOpponents(field)));
  const founders = [prey, ...[...house].map(({ strategy }) => strategy)]
    .map(bare)
    .filter((each) => isShort(each) && !usesChance(each));

  let lines = Array.from({ length: at(ROUNDS, 0).lines }, (_, line) => ({
    strategy: at(founders, line % founders.length),
    score: 0,
  }));
  let best = { strategy: EMPTY, score: -1 };
  for (const { lines: count, battles, share } of ROUNDS) {
    lines = lines.toSorted((one, other) => other.score - one.score).slice(0, count);
    for (const line of lines) {
      if (best.score === 1) break;
      line.strategy = yield* breeder.climbing(line.strategy, battles, Math.ceil((share * candidates) / count));
      line.score = breeder.scoreOf(line.strategy);
      if (line.score <= best.score) continue;
      best = { ...line };
      if (onBetter) onBetter(yield* presenting(yield* breeder.pruning(best.strategy), schedule, prey));
    }
  }
  return yield* presenting(yield* breeder.pruning(best.strategy), schedule, prey);
}

const EMPTY = parseStrategy("");
/** A stream of the seed that no duel uses. */
const BREEDING = 101;

function bare({ rules }: Strategy): Strategy {
  return {
    ...EMPTY,
    rules: rules.map(({ condition, action, switchTo }) => ({ condition, action, switchTo, notes: [] })),
  };
}

/** The nemesis takes the place of one opponent. In a melee the others stay, and it must only be placed above its prey. */
function huntOf(prey: Strategy, { fields, levels, ...matchup }: Matchup): Schedule {
  const schedule = new Schedule(new Program(EMPTY), {
    ...matchup,
    levels: [levels[1], levels[0]],
    fields: fields.map(({ field, lineups }) => ({
      field,
      lineups: lineups
        .filter(({ length }, index) => length > 1 || index === 0)
        .map((lineup) => lineup.with(0, { name: "", strategy: prey })),
    })),
  });
  for (const series of schedule.series) series.rivals = series.rivals.slice(0, 1);
  return schedule;
}

function* presenting(strategy: Strategy, schedule: Schedule, prey: Strategy): Job<Nemesis> {
  const program = new Program(strategy);
  const byField: DuelResult[] = [];
  for (const onField of schedule.byField) {
    const results: DuelResult[] = [];
    for (const series of onField) {
      series.own.driver = program;
      results.push((yield* uncounted(playingAll(series))).result);
    }
    byField.push(sumResults(results));
  }
  return { source: printStrategy(strategy, prey.language), ...sumResults(byField), fields: byField.map(shareOf) };
}

/** Its pauses stay, but are no steps of the search. */
function* uncounted<Result>(job: Job<Result>): Job<Result> {
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    yield 0;
  }
}
