import { InputError } from "../../base/errors.ts";
import { marginOfSample } from "../../base/random.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { DEFAULT_SEED } from "../battle/battle.ts";
import { CAUSES } from "../engine/fight.ts";
import type { Field } from "../field/field.ts";
import { SETTING_KEYS, type Settings, settingsFrom } from "../field/settings.ts";
import { defaultField } from "../house/fields.ts";
import { asStrategy } from "../language/parse.ts";
import type { Strategy } from "../language/strategy.ts";
import { Duels, fighterOf } from "./duels.ts";
import { finish, type Job, type OnProgress } from "./jobs.ts";
import { type Endings, noEndings, type Outcomes, type Series } from "./series.ts";
import { SAMPLE_SIZE } from "./starts.ts";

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
  const { field = defaultField(2), seed = DEFAULT_SEED } = options;
  const levels = levelsIn(options);
  const fighters = [fighterOf(asStrategy(a), levels[0]), fighterOf(asStrategy(b), levels[1])];
  const series = new Duels(field, settingsFrom(options), seed).series(fighters);
  return finish(playingAll(series), (done) => options.onProgress?.(done, series.starts.count)).result;
}

export function* playingAll(series: Series): Job<{ outcomes: Outcomes; result: DuelResult }> {
  const endings = noEndings();
  const outcomes = yield* series.playing({ endings });
  return { outcomes, result: { ...resultOf(outcomes, series.starts.exact), endings } };
}

export function levelsIn({ levels = [1, 1] }: DuelOptions): readonly [number, number] {
  if (levels.length === 2) return levels;
  throw new InputError("level-count", { en: "a duel takes two levels", it: "un duello richiede due livelli" });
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

/** Several duels as one. Every field's samples have the same size in all, which gives the margin. */
export function sumResults(results: readonly DuelResult[]): DuelResult {
  const sum = (read: (result: DuelResult) => number): number => results.reduce((total, each) => total + read(each), 0);
  const margin = results.every(({ exact }) => exact) ? 0 : marginOfSample(SAMPLE_SIZE);
  const [fire = 0, water = 0, limit = 0] = CAUSES.map((cause) => sum(({ endings }) => endings[cause]));
  const counts = { exact: margin === 0, battles: sum(({ battles }) => battles), ...sumScores(results) };
  return { ...counts, ...(margin > 0 && { margin }), endings: { fire, water, limit } };
}
