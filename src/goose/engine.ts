import type { MoveEvent, Pass, Position, Status } from "./move.ts";

/** Where an engine writes what happened, when somebody is watching. */
export interface Log {
  readonly events: MoveEvent[];
  readonly passes: Pass[];
}

/** The rules at work. One mutable engine serves a watched game and a million sampled ones; it checks no input. */
export interface Engine {
  readonly dicePerThrow: number;
  readonly status: Status;
  /** Meaningful once the game is won. */
  readonly winner: number;
  /** Meaningful while the game is on. Missed turns are already skipped. */
  readonly turn: number;
  /** Where the last throw stopped, before any overload. */
  readonly stop: number;
  readonly overloads: number;
  /** `second` is 0 when there is one die. */
  play(first: number, second: number, log?: Log): void;
  position(): Position;
  /** Returns a function that brings the engine back to this moment. */
  mark(): () => void;
}

/** Replays and tables store it. It rises whenever the same dice would give another game. */
export const RULES_VERSION = 1;

/** A board may be so hard that no game on it would end in a lifetime. Games stop here, still "playing". */
export const MAX_THROWS = 100_000;
