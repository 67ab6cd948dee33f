import type { Localized } from "../../base/language.ts";
import type { Field } from "../arena/field.ts";
import type { Settings } from "../arena/settings.ts";
import { battleResult } from "../battle/battle.ts";
import type { Job } from "../duel/jobs.ts";
import { type DuelBattle, duelBattle, duelStarts } from "../duel/starts.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";

export interface Goal {
  /** Winning at the turn limit does not count for `destroy`. */
  readonly kind: "win" | "destroy";
  /** Of all the starts. */
  readonly percent: number;
  readonly mostRules?: number;
}

export interface Lesson {
  /** Progress is stored under it, so it never changes. */
  readonly id: string;
  readonly title: Localized;
  /** Words of the strategy language are in `backticks`. */
  readonly brief: Localized;
  readonly hint: Localized;
  readonly field: Field;
  readonly settings?: Partial<Settings>;
  readonly opponent: { readonly title: Localized; readonly strategy: Strategy };
  readonly starter: Strategy;
  readonly goal: Goal;
}

export interface Judgement {
  readonly passed: boolean;
  readonly battles: number;
  readonly achieved: number;
  readonly needed: number;
  /** Why the result cannot count, however good it is. */
  readonly objection: "too-many-rules" | "chance" | undefined;
  /** A start that missed the goal, and one that met it. */
  readonly failure: DuelBattle | undefined;
  readonly success: DuelBattle | undefined;
}

/** Plays every start. */
export function* judging(lesson: Lesson, strategy: Strategy): Job<Judgement> {
  const { field, settings, opponent, goal } = lesson;
  const starts = duelStarts(field, false, 0);
  const successes: DuelBattle[] = [];
  const failures: DuelBattle[] = [];
  for (let index = 0; index < starts.count; index++) {
    const battle = duelBattle(field, starts, index);
    const { winner, ending } = battleResult([{ strategy }, { strategy: opponent.strategy }], {
      field,
      ...settings,
      ...battle,
    });
    (winner === 0 && (goal.kind === "win" || ending === "destroyed") ? successes : failures).push(battle);
    yield 1;
  }
  const needed = Math.ceil((goal.percent * starts.count) / 100);
  const hasTooMany = strategy.rules.length > (goal.mostRules ?? Number.POSITIVE_INFINITY);
  const objection = hasTooMany ? "too-many-rules" : usesChance(strategy) ? "chance" : undefined;
  const typical = (battles: readonly DuelBattle[]): DuelBattle | undefined => battles[Math.floor(battles.length / 3)];
  return {
    passed: successes.length >= needed && objection === undefined,
    battles: starts.count,
    achieved: successes.length,
    needed,
    objection,
    failure: typical(failures),
    success: typical(successes),
  };
}
