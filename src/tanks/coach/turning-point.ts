import { at } from "../../base/errors.ts";
import { type BattleOptions, type Entrant, recordBattle, type Setup, setUp } from "../battle/battle.ts";
import type { Battle, Step } from "../battle/record.ts";
import { playOut } from "../battle/simulation.ts";
import { finish, type Job } from "../duel/jobs.ts";
import { type Driver, deciding, decisionFor, Node } from "../engine/program.ts";
import { between, Register } from "../field/registers.ts";
import { RELATIVE_ACTIONS } from "../language/edits.ts";
import { printAction } from "../language/print.ts";
import type { Action } from "../language/strategy.ts";

export interface TurningPoint<Each = string> {
  /** Null if the tank wins already, or no one action would have made it. */
  readonly turn: number | null;
  /** Every action that wins from there, with relative directions, the most sensible first. */
  readonly actions: readonly Each[];
}

/** The last turn on which one different action would have won the battle for the first tank. */
export function turningPoint(entrants: readonly Entrant[], options: BattleOptions = {}): TurningPoint {
  const { turn, actions } = finish(findingTurningPoint(entrants, options, 0));
  return { turn, actions: actions.map((action) => printAction(action, "en")) };
}

export function* findingTurningPoint(
  entrants: readonly Entrant[],
  options: BattleOptions,
  tank: number,
): Job<TurningPoint<Action>> {
  const setup = setUp(entrants, options);
  const { winner, turns } = playOut(setup.begin(setup.drivers));
  for (let turn = winner === tank ? 0 : turns; turn > 0; turn--) {
    const winning = RELATIVE_ACTIONS.map((action) => ({ tank, turn, action })).filter(
      (change) => playOut(setup.begin(driversWith(setup, change))).winner === tank,
    );
    if (winning.length > 0) return { turn, actions: mostSensibleFirst(setup, winning) };
    yield RELATIVE_ACTIONS.length;
  }
  return { turn: null, actions: [] };
}

/** One action in the place of what a tank's rules would choose. */
export interface Change {
  readonly tank: number;
  readonly turn: number;
  readonly action: Action;
}

/** The battle that would have followed a change. Every tank keeps its own rules, and their numbers. */
export function playChanged(setup: Setup, change: Change): Battle {
  const tanks = setup.tanks.with(change.tank, { ...at(setup.tanks, change.tank), changedTurn: change.turn });
  return recordBattle({ ...setup, tanks, drivers: driversWith(setup, change) });
}

/** Among wins that are equally good: a bomb that nobody drives onto is only a way of waiting. */
const PLAINEST_FIRST: readonly Action["verb"][] = [
  "shoot",
  "wait",
  "turn",
  "move",
  "climb",
  "reverse",
  "step",
  "drop-bomb",
];

/** Actions that do what they say come first. Then a hit, the win with most life left, the quickest, the plainest. */
function mostSensibleFirst(setup: Setup, changes: readonly Change[]): Action[] {
  const ranked = changes.map((change) => {
    const { tank, turn, action } = change;
    const { steps, turns } = playChanged(setup, change);
    const step = at(
      steps,
      steps.findIndex((each) => each.turn === turn && each.tank === tank),
    );
    const { life } = at(at(steps, steps.length - 1).tanks, tank);
    const costs = [comesToNothing(step), step.effect.kind !== "hit", -life, turns, PLAINEST_FIRST.indexOf(action.verb)];
    return { action, costs: costs.map(Number) };
  });
  return ranked
    .sort((one, other) => one.costs.map((cost, index) => cost - at(other.costs, index)).find(Boolean) ?? 0)
    .map(({ action }) => action);
}

/** Whenever such an action wins, so does a plain `wait` or `turn`. */
function comesToNothing({ action, effect }: Step): boolean {
  if (effect.kind === "waited") return action.verb !== "wait";
  if (effect.kind === "turned") return action.direction === "ahead";
  return ["missed", "wasted", "blocked"].includes(effect.kind);
}

/** As if `if turn = T then ACTION` stood before the tank's rules, without compiling them thousands of times. */
function driversWith({ drivers }: Setup, { tank, turn, action }: Change): Driver[] {
  const driver = at(drivers, tank);
  return drivers.with(tank, {
    entry: new Node(between(Register.turn, turn, turn), deciding(decisionFor(action, null)), driver.entry),
    readsGround: driver.readsGround,
    steadyUntil: (from, settings) =>
      Math.min(driver.steadyUntil(from, settings), from > turn ? settings.turns : Math.max(from, turn - 1)),
  });
}
