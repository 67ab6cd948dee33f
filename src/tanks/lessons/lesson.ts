import type { Localized } from "../../base/language.ts";
import { seededRandom } from "../../base/random.ts";
import { DEFAULT_SEED } from "../battle/battle.ts";
import { playOut, stateFor } from "../battle/simulation.ts";
import type { Job } from "../duel/jobs.ts";
import { type BattleStart, battleStart, duelStarts, meleeStarts } from "../duel/starts.ts";
import { Program } from "../engine/program.ts";
import type { BattleState } from "../engine/state.ts";
import type { Field } from "../field/field.ts";
import { type Settings, settingsFrom } from "../field/settings.ts";
import { luckOf } from "../field/start.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";
import { type WordList, wordsBeyond } from "./words.ts";

/** The starts of a lesson with more than two tanks. */
const MELEES = 500;

export const GOAL_KINDS = ["win", "destroy", "unhit"] as const;

export interface Goal {
  /** Only a win by a shot or a bomb counts for `destroy`. `unhit` asks that neither ever hurts, whoever wins. */
  readonly kind: (typeof GOAL_KINDS)[number];
  /** Of all the starts. */
  readonly percent: number;
  /** The last turn in which a win counts. */
  readonly byTurn?: number | undefined;
  readonly mostRules?: number | undefined;
  /** By default, all. */
  readonly words?: WordList | undefined;
}

/** A built-in lesson, or a teacher's exercise. */
export interface Lesson {
  /** Progress is stored under it, so it never changes. */
  readonly id: string;
  readonly title: Localized;
  /** Words of the strategy language are in `backticks`. */
  readonly brief: Localized;
  /** Shown one at a time. */
  readonly hints: readonly Localized[];
  readonly field: Field;
  readonly settings?: Partial<Settings> | undefined;
  /** Everybody's; 1 by default. */
  readonly level?: number | undefined;
  /** With more than two, all the others have the opponent's rules, and the starts are a fixed sample. */
  readonly tanks?: number | undefined;
  readonly opponent: { readonly title: Localized; readonly strategy: Strategy };
  readonly starter: Strategy;
  readonly goal: Goal;
}

/** All that a judgement depends on. */
export type Terms = Pick<Lesson, "field" | "settings" | "level" | "tanks" | "goal"> & {
  readonly opponent: Pick<Lesson["opponent"], "strategy">;
};

export type Objection = "too-many-rules" | "chance" | "other-words";

export interface Judgement {
  readonly passed: boolean;
  readonly battles: number;
  readonly achieved: number;
  /** Why the result cannot count, however good it is. */
  readonly objection: Objection | undefined;
  /** A start that missed the goal, and one that met it. */
  readonly failure: BattleStart | undefined;
  readonly success: BattleStart | undefined;
}

export function objectionTo({ mostRules, words }: Goal, strategy: Strategy): Objection | undefined {
  if (mostRules !== undefined && strategy.rules.length > mostRules) return "too-many-rules";
  if (usesChance(strategy)) return "chance";
  return wordsBeyond(words, strategy).length > 0 ? "other-words" : undefined;
}

/** Plays the battle, for the goal of its first tank. */
function meets({ kind, byTurn = Number.POSITIVE_INFINITY }: Goal, state: BattleState): boolean {
  if (kind !== "unhit") {
    const { winner, ending, turns } = playOut(state);
    return winner === 0 && turns <= byTurn && (kind === "win" || ending === "destroyed");
  }
  let isHit = false;
  state.report = (event) => {
    isHit ||= (event.kind === "hit" && event.target === 0) || (event.kind === "blast" && event.owner !== 0);
  };
  playOut(state);
  return !isHit;
}

/** Plays every start, and counts them in `tally`. With that of a job that was stopped, it goes on from there. */
export function* judging(
  { field, settings, level = 1, tanks = 2, opponent, goal }: Terms,
  strategy: Strategy,
  tally = { played: 0, achieved: 0 },
): Job<Judgement> {
  const starts =
    tanks > 2 ? meleeStarts(field, tanks, MELEES, seededRandom(DEFAULT_SEED)) : duelStarts(field, false, 0);
  const allSettings = settingsFrom(settings ?? {});
  const [own, rival] = [new Program(strategy), new Program(opponent.strategy)];
  const earlier = tally.achieved;
  const successes: BattleStart[] = [];
  const failures: BattleStart[] = [];
  for (let index = tally.played; index < starts.count; index++) {
    const battle = battleStart(field, starts, index);
    const participants = battle.starts.map((start, tank) => {
      return { level, start, driver: tank === 0 ? own : rival, luck: luckOf(DEFAULT_SEED, start.seat) };
    });
    (meets(goal, stateFor(field, allSettings, participants)) ? successes : failures).push(battle);
    Object.assign(tally, { played: index + 1, achieved: earlier + successes.length });
    yield 1;
  }
  const needed = Math.ceil((goal.percent * starts.count) / 100);
  const objection = objectionTo(goal, strategy);
  const typical = (battles: readonly BattleStart[]): BattleStart | undefined => battles[Math.floor(battles.length / 3)];
  return {
    passed: tally.achieved >= needed && objection === undefined,
    battles: starts.count,
    achieved: tally.achieved,
    objection,
    failure: typical(failures),
    success: typical(successes),
  };
}
