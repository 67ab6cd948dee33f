import type { Arena } from "../arena/arena.ts";
import { DIRECTIONS } from "../arena/directions.ts";
import type { Tank } from "../arena/tank.ts";
import { VERBS, type Verb } from "../language/actions.ts";
import type { Action } from "../language/strategy.ts";
import { hasSlot } from "../language/word.ts";

/** An action, ready to be carried out, and the rule that chose it. */
export interface Decision {
  /** From 1; 0 when no rule held, and null when the rules are not known. */
  readonly rule: number | null;
  readonly action: Action;
  /** The mode that it switches to, or −1. */
  readonly mode: number;
  readonly direction: number;
  readonly advance: number;
  readonly deed: Verb["deed"];
}

/** Whatever chooses a tank's actions: a strategy, or a replay's script. */
export interface Driver {
  decide(arena: Arena, tank: Tank): Decision;
  /** The last turn, from this one on, up to which the passing of time changes none of its decisions. */
  steadyUntil(arena: Arena): number;
  /** Whether the ground covered can change a decision, and whether a draw can. */
  readonly readsGround: boolean;
  readonly readsLuck: boolean;
}

/** For a driver that promises nothing, so that none of its turns is passed over. */
export const RESTLESS: Omit<Driver, "decide"> = {
  steadyUntil: (arena) => arena.turn,
  readsGround: true,
  readsLuck: true,
};

export function decisionFor(action: Action, rule: number | null, mode = -1): Decision {
  const verb = VERBS[action.verb];
  const direction = DIRECTIONS.indexOf((hasSlot(verb, "DIR") && action.direction) || "ahead");
  return { rule, action, mode, direction, advance: verb.advance ?? 0, deed: verb.deed };
}
