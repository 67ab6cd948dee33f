import { InputError } from "../../base/errors.ts";
import { marginOfSample } from "../../base/random.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import type { Field } from "../arena/field.ts";
import { SETTING_KEYS, type Settings, settingsFrom } from "../arena/settings.ts";
import { DEFAULT_SEED } from "../battle/battle.ts";
import type { Tally } from "../engine/tally.ts";
import { defaultField } from "../house/fields.ts";
import { asStrategy } from "../language/parse.ts";
import type { Strategy } from "../language/strategy.ts";
import { DuelGround, type Duellist, type Endings, noEndings, type Outcomes } from "./ground.ts";
import type { Job } from "./jobs.ts";
import { finish, type OnProgress } from "./jobs.ts";
import type { DuelStarts } from "./starts.ts";

export interface DuelOptions extends Partial<Settings> {
  /** `open` by default. */
  readonly field?: Field;
  /** A's level and B's; 1 and 1 by default. */
  readonly levels?: readonly [number, number];
  /** Used only when the duel is a sample; 1 by default. */
  readonly seed?: number;
  readonly onProgress?: OnProgress;
}

export const DUEL_KEYS = ["field", "levels", "seed", "onProgress", ...SETTING_KEYS];

export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** From A's side. */
export interface DuelResult extends Score {
  readonly exact: boolean;
  readonly battles: number;
  /** In a sample: with 95% confidence, each share is this close to the truth (0.015 is 1.5 points). */
  readonly margin?: number;
  readonly endings: Readonly<Endings>;
}

/** Plays A against B from every start, or from a seeded sample if there is `chance` or over 100,000 starts. */
export function duel(a: Strategy | string, b: Strategy | string, options: DuelOptions = {}): DuelResult {
  refuseUnknownKeys(options, DUEL_KEYS);
  const { ground, levels } = groundFor(options);
  const [one, other] = [ground.enlist(asStrategy(a), levels[0]), ground.enlist(asStrategy(b), levels[1])];
  const starts = ground.startsFor(one, other);
  return finish(duelling(ground, [one, other], starts), (done) => options.onProgress?.(done, starts.count)).result;
}

export function* duelling(
  ground: DuelGround,
  [a, b]: readonly [Duellist, Duellist],
  starts: DuelStarts,
  tally?: Tally,
): Job<{ outcomes: Outcomes; result: DuelResult }> {
  const endings = noEndings();
  const outcomes = yield* ground.playing(a, b, starts, { tally, endings });
  return { outcomes, result: { ...resultOf(outcomes, starts.exact), endings } };
}

export function groundFor(options: DuelOptions): { ground: DuelGround; levels: readonly [number, number] } {
  const { field = defaultField(2), levels = [1, 1], seed = DEFAULT_SEED } = options;
  if (levels.length !== 2) {
    throw new InputError("level-count", { en: "a duel takes two levels", it: "un duello richiede due livelli" });
  }
  return { ground: new DuelGround(field, settingsFrom(options), seed), levels };
}

export function resultOf(outcomes: Outcomes, exact: boolean): Omit<DuelResult, "endings"> {
  const battles = outcomes.length;
  let wins = 0;
  let losses = 0;
  for (let battle = 0; battle < battles; battle++) {
    if (outcomes[battle] === 1) wins++;
    else if (outcomes[battle] === -1) losses++;
  }
  const result = { exact, battles, wins, draws: battles - wins - losses, losses };
  return exact ? result : { ...result, margin: marginOfSample(battles) };
}

/** A win is one point, and a draw half. */
export function pointsOf({ wins, draws }: Score): number {
  return wins + draws / 2;
}

/** Points as a share of all that could be had. */
export function shareOf(score: Score): number {
  return pointsOf(score) / (score.wins + score.draws + score.losses || 1);
}

export function sumScores(scores: readonly Score[]): Score {
  const sum = (key: keyof Score): number => scores.reduce((total, score) => total + score[key], 0);
  return { wins: sum("wins"), draws: sum("draws"), losses: sum("losses") };
}
