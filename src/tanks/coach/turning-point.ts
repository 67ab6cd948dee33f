import { at } from "../../base/errors.ts";
import { type BattleOptions, type Entrant, setUp } from "../battle/battle.ts";
import { finish, type Job } from "../duel/jobs.ts";
import { type Driver, decisionFor } from "../engine/driver.ts";
import { printAction } from "../language/print.ts";
import type { Action, Strategy } from "../language/strategy.ts";
import { RELATIVE_ACTIONS } from "./words.ts";

export interface TurningPoint<Each = string> {
  /** Null if the tank wins already, or no one action would have made it. */
  readonly turn: number | null;
  /** Every action that wins from there, with relative directions. */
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
  const { stageFor, drivers } = setUp(entrants, options);
  const { winner, turns } = stageFor(drivers).play();
  for (let turn = winner === tank ? 0 : turns; turn > 0; turn--) {
    const actions = RELATIVE_ACTIONS.filter((action) => {
      const steered = drivers.with(tank, steer(at(drivers, tank), turn, action));
      return stageFor(steered).play().winner === tank;
    });
    if (actions.length > 0) return { turn, actions };
    yield RELATIVE_ACTIONS.length;
  }
  return { turn: null, actions: [] };
}

/** The strategy with `if turn = T then ACTION` before its rules. */
export function withOverride(strategy: Strategy, turn: number, action: Action): Strategy {
  const condition = { kind: "comparison", left: "turn", operator: "=", right: turn } as const;
  return { ...strategy, rules: [{ condition, action, notes: [] }, ...strategy.rules] };
}

/** The same for a driver, which saves compiling the rules thousands of times. */
function steer(driver: Driver, turn: number, action: Action): Driver {
  const decision = decisionFor(action, 0);
  return {
    readsGround: driver.readsGround,
    readsLuck: driver.readsLuck,
    decide: (arena, tank) => (arena.turn === turn ? decision : driver.decide(arena, tank)),
    steadyUntil: (arena) =>
      arena.turn > turn
        ? driver.steadyUntil(arena)
        : Math.min(driver.steadyUntil(arena), Math.max(arena.turn, turn - 1)),
  };
}
