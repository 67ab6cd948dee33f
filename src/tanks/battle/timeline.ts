import { at } from "../../base/errors.ts";
import { Flood } from "../field/tide.ts";
import { START } from "../language/modes.ts";
import { type Rule, sameAction } from "../language/strategy.ts";
import type { Battle, Step, TankState } from "./record.ts";

/** A tank's mode after the first `played` steps. Undefined if its rules are secret. */
export function modeAfter(battle: Battle, tank: number, played: number): string | undefined {
  const last = battle.steps.findLast(
    (step, index) => index < played && step.tank === tank && outcomeOf(battle, step).switchTo,
  );
  return at(battle.tanks, tank).strategy && ((last && outcomeOf(battle, last).switchTo) ?? START);
}

export interface Rise {
  readonly turn: number;
  /** The index of that turn's first step. */
  readonly step: number;
  /** Of the squares that flood. */
  readonly depth: number;
}

/** Each time that the water rose during a battle. */
export function risesIn({ field, steps }: Battle): Rise[] {
  const flood = new Flood(field);
  return steps.flatMap(({ turn }, step) => {
    const depth = flood.lineAt(turn);
    return flood.turnOf(depth) === turn && depth <= flood.deepest && steps[step - 1]?.turn !== turn
      ? { turn, step, depth }
      : [];
  });
}

export function isHit({ effect }: Step): boolean {
  return effect.kind === "hit" || effect.kind === "blast";
}

export interface Repetition {
  /** The first turn that only repeats an earlier one. */
  readonly turn: number;
  /** The index of that turn's first step. */
  readonly step: number;
  /** In turns. */
  readonly period: number;
}

/** Enough rounds of the loop to rule out a coincidence at the very end. */
const LEAST_ROUNDS = 3;

/** From where a battle only goes round in circles, right up to the turn limit. It needs nobody's strategy. */
export function findRepetition({ steps, ending, turns }: Battle): Repetition | undefined {
  if (ending === "destroyed" || ending === "sunk") return undefined;
  const stepsPerTurn = steps.filter((step) => step.turn === turns).length;
  let best: Repetition | undefined;
  for (let period = 1; period * LEAST_ROUNDS <= turns; period++) {
    const span = period * stepsPerTurn;
    // A multiple of a period that was found repeats from a later turn, so it is never the better answer.
    if (best && period % best.period === 0) continue;
    let first = steps.length;
    while (first > span && isSameStep(at(steps, first - 1), at(steps, first - 1 - span))) first--;
    const rounds = 1 + (steps.length - first) / span;
    const step = first + ((steps.length - first) % stepsPerTurn);
    if (rounds >= LEAST_ROUNDS && (!best || step < best.step)) best = { turn: at(steps, step).turn, step, period };
  }
  return best;
}

function isSameStep(one: Step, other: Step): boolean {
  return (
    one.tank === other.tank &&
    sameAction(one.action, other.action) &&
    one.effect.kind === other.effect.kind &&
    one.tanks.every((state, index) => isSameState(state, at(other.tanks, index)))
  );
}

function isSameState(one: TankState, other: TankState): boolean {
  return (["x", "y", "heading", "life", "bombs", "ground"] as const).every((key) => one[key] === other[key]);
}

/** The index of the first step at which two battles from the same start part ways, or −1. */
export function firstDifference(one: Battle, other: Battle): number {
  return one.steps.findIndex((step, index) => {
    const twin = other.steps[index];
    return (
      !twin ||
      !step.tanks.every((state, tank) => isSameState(state, at(twin.tanks, tank))) ||
      !sameAction(step.action, twin.action)
    );
  });
}

/** In the battle that would have followed a turning point, the index of the changed action. Otherwise −1. */
export function changedStepOf({ steps, tanks }: Battle): number {
  return steps.findIndex(({ turn, tank }) => at(tanks, tank).changedTurn === turn);
}

/** A step's action with the switch of mode that came with it, if that is known. */
export function outcomeOf({ tanks }: Battle, { tank, rule, action }: Step): Pick<Rule, "action" | "switchTo"> {
  return { action, switchTo: at(tanks, tank).strategy?.rules[(rule ?? 0) - 1]?.switchTo };
}
