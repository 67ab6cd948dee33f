import { at, requireWhole } from "../../base/errors.ts";
import { seededRandom } from "../../base/random.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { DEFAULT_SEED } from "../battle/battle.ts";
import { DUEL_KEYS, type DuelOptions, type DuelResult, duelling, groundFor } from "../duel/duel.ts";
import { finish, type Job } from "../duel/jobs.ts";
import { builtInStrategy, rivalsOn } from "../house/strategies.ts";
import { asStrategy, parseStrategy } from "../language/parse.ts";
import { printStrategy } from "../language/print.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";
import { Breeder, isShort } from "./breeder.ts";
import { Schedule } from "./schedule.ts";
import { wordsFor } from "./words.ts";

export interface NemesisOptions extends DuelOptions {
  /** How many strategies it may try. With the seed, that settles the answer. */
  readonly candidates?: number;
}

/** With its duel against the strategy that it was bred to beat, from the nemesis's side. */
export interface Nemesis extends DuelResult {
  readonly source: string;
}

export const NEMESIS_CANDIDATES = 24_000;

/** Breeds a short strategy that beats this one. `levels` are the strategy's and then the nemesis's. */
export function nemesis(strategy: Strategy | string, options: NemesisOptions = {}): Nemesis {
  refuseUnknownKeys(options, [...DUEL_KEYS, "candidates"]);
  const { candidates = NEMESIS_CANDIDATES, onProgress } = options;
  return finish(breeding(asStrategy(strategy), options), (done) => onProgress?.(done, candidates));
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
  options: NemesisOptions,
  onBetter?: (nemesis: Nemesis) => void,
): Job<Nemesis> {
  const { candidates = NEMESIS_CANDIDATES, levels: [preyLevel, level] = [1, 1], seed = DEFAULT_SEED } = options;
  requireWhole(candidates, 1, 10_000_000, { en: "the number of candidates", it: "il numero di candidati" });
  const setting = { ...options, levels: [level, preyLevel] as const };
  const schedule = new Schedule(EMPTY, [prey], setting);
  const { field } = schedule.ground;
  const breeder = new Breeder(schedule, wordsFor(field, level), seededRandom(seed, BREEDING));
  const founders = [prey, ...rivalsOn(field).map(builtInStrategy)]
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
      if (onBetter) onBetter(yield* presenting(yield* breeder.pruning(best.strategy), prey, setting));
    }
  }
  return yield* presenting(yield* breeder.pruning(best.strategy), prey, setting);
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

function* presenting(strategy: Strategy, prey: Strategy, options: DuelOptions): Job<Nemesis> {
  const { ground, levels } = groundFor(options);
  const pair = [ground.enlist(strategy, levels[0]), ground.enlist(prey, levels[1])] as const;
  const job = duelling(ground, pair, ground.startsFor(...pair));
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return { source: printStrategy(strategy, prey.language), ...step.value.result };
    yield 0;
  }
}
