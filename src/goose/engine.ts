import { requireWhole } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";
import type { MoveEvent, Pass, Pawn, Position, Status } from "./move.ts";

/** Where an engine writes what happened. Sampled games pass none. */
export interface Log {
  readonly events: MoveEvent[];
  readonly passes: Pass[];
}

/** Applies the rules. It is mutable and checks no input, so that it can also play millions of sampled games. */
export interface Engine {
  /** How many dice move a pawn. */
  readonly dicePerThrow: number;
  readonly status: Status;
  /** Meaningful once the game is won. */
  readonly winner: number;
  /** Meaningful while the game is on. Missed turns are already skipped. */
  readonly turn: number;
  /** Where the last throw stopped, before any overload. */
  readonly stop: number;
  readonly overloads: number;
  /** `second` counts only where two dice move a pawn. */
  play(first: number, second: number, log?: Log): void;
  pawn(player: number): Pawn;
  position(): Position;
  /** Returns a function that brings the engine back to this moment. */
  mark(): () => void;
}

/** Replays and tables store it. It rises whenever the same dice would give another game. */
export const RULES_VERSION = 1;

/** On some legal boards a game almost never ends. Games stop after this many throws, still "playing". */
export const MAX_THROWS = 100_000;

/** The most dice whose combinations fit a 31-bit number. */
const DICE_PER_DRAW = 11;
const COMBINATIONS = 6 ** DICE_PER_DRAW;

/** A fair die. The same seed always gives the same throws. */
export function seededDie(seed: number, stream = 0): () => number {
  const random = seededRandom(seed, stream);
  let digits = 0;
  let left = 0;
  return () => {
    if (left === 0) {
      digits = random.below(COMBINATIONS) | 0;
      left = DICE_PER_DRAW;
    }
    left--;
    const face = digits % 6;
    digits = (digits / 6) | 0;
    return face + 1;
  };
}

export function requireDie(face: number): number {
  return requireWhole(face, 1, 6, { en: "a die", it: "un dado" });
}
