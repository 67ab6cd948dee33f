import { at } from "../../base/errors.ts";
import type { Effect, Soaking } from "../engine/state.ts";
import type { Field, Square } from "../field/field.ts";
import { figuresAt } from "../field/figures.ts";
import type { Settings } from "../field/settings.ts";
import type { Pose, Start } from "../field/start.ts";
import type { Action, Strategy } from "../language/strategy.ts";

/** A tank's state. A destroyed tank keeps its last. */
export interface TankState extends Pose {
  readonly life: number;
  readonly bombs: number;
  /** Distinct squares covered so far. */
  readonly ground: number;
}

export interface Bomb extends Square {
  /** The index of the tank that laid it. */
  readonly owner: number;
}

/** One action. Tanks are named by their index, in the order that they were given. */
export interface Step {
  readonly turn: number;
  readonly tank: number;
  /** From 1; 0 when no rule held; null for a changed action, and in a replay that lacks this tank's strategy. */
  readonly rule: number | null;
  readonly action: Action;
  readonly effect: Effect;
  /** On a turn's last step: the tanks that the water then hurt, if any. */
  readonly soaked?: readonly Soaking[];
  /** Every tank, after the action and any soaking. */
  readonly tanks: readonly TankState[];
  /** The bombs on the field, after the action. */
  readonly bombs: readonly Bomb[];
}

export interface RecordedTank {
  readonly name: string;
  readonly level: number;
  readonly start: Start;
  /** Absent in a replay that keeps it secret. */
  readonly strategy?: Strategy | undefined;
  /** In the battle that would have followed a turning point: the turn in which its rules were not asked. */
  readonly changedTurn?: number | undefined;
  /** Its `chance` draws in order, in hundredths of a percent. */
  readonly draws: readonly number[];
  /** `draws.length`, without making the list. */
  readonly drawCount: number;
}

/** What settled first place: the last rival was destroyed or sank, or at the turn limit life, then ground, or nothing. */
export type Ending = "destroyed" | "sunk" | "life" | "ground" | "tie";

export interface BattleResult {
  /** The index of the tank that holds first place alone, or null for a draw. */
  readonly winner: number | null;
  /** The last turn played. */
  readonly turns: number;
  /** By tank, from 1. */
  readonly places: readonly number[];
  /** By tank. */
  readonly ground: readonly number[];
  readonly ending: Ending;
}

/** A whole battle, action by action. */
export interface Battle extends BattleResult {
  readonly field: Field;
  readonly settings: Settings;
  readonly tanks: readonly RecordedTank[];
  readonly steps: readonly Step[];
}

/** Every tank after the first `played` steps. */
export function statesAfter(battle: Battle, played: number): readonly TankState[] {
  if (played > 0) return at(battle.steps, played - 1).tanks;
  return battle.tanks.map(({ level, start: { x, y, heading } }) => {
    return { x, y, heading, life: figuresAt(level).life, bombs: battle.settings.bombs, ground: 1 };
  });
}

/** A tank's life after a step's action, before the water had its share. */
export function lifeAfterAction({ tanks, soaked }: Step, tank: number): number {
  return at(tanks, tank).life + (soaked?.find((each) => each.tank === tank)?.damage ?? 0);
}
