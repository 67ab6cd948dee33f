import { at } from "../base/errors.ts";
import type { ClassicBoard } from "./board.ts";
import type { Position } from "./move.ts";
import { CANCELLED, type Exit, exitsOf, PawnStates } from "./track.ts";

export interface Chances {
  /** Each player's chance to win, by seat. */
  readonly wins: readonly number[];
  readonly draw: number;
  /** The mean number of throws still to come, by all players together. */
  readonly meanThrows: number;
}

const NEGLIGIBLE = 1e-17;
/** A prime, so that a pace that goes round in a cycle is not taken for a steady one. */
const ROUNDS_BETWEEN_CHECKS = 997;
const MAX_ROUNDS = 200 * ROUNDS_BETWEEN_CHECKS;

/**
 * Exact odds when pawns cannot affect each other: each runs its own race, and the first home wins.
 * Undefined if the sum has neither run out nor settled within `MAX_ROUNDS`.
 */
export function raceOdds(board: ClassicBoard, position: Position): Chances | undefined {
  const states = new PawnStates(board);
  const exits = exitsOf(board);
  const { pawns, turn } = position;
  const seats = pawns.map((_, offset) => ((turn ?? 0) + offset) % pawns.length);
  const lonePawns = seats.map((seat) => new LonePawn(states, exits, states.stateOf(at(pawns, seat))));
  const wins = pawns.map(() => 0);
  let meanThrows = 0;
  let stillOn = 1;
  let earlierPace: number[] = [];
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    for (const pawn of lonePawns) pawn.takeTurn();
    let steady = false;
    if (round % ROUNDS_BETWEEN_CHECKS === 0) {
      const pace = lonePawns.map((pawn) => pawn.finishes);
      steady = pace.every((now, index) => Math.abs(now - (earlierPace[index] ?? 0)) < now * 1e-12);
      earlierPace = pace;
    }
    // Once every round is like the last, the rest of the sum is a geometric series.
    if (steady) stillOn /= -Math.expm1(lonePawns.reduce((sum, pawn) => sum + Math.log1p(-pawn.finishes), 0));
    lonePawns.forEach((pawn, index) => {
      const seat = at(seats, index);
      wins[seat] = at(wins, seat) + stillOn * pawn.finishes;
      meanThrows += stillOn * pawn.throws;
      stillOn *= pawn.staysOn;
    });
    if (steady || stillOn < NEGLIGIBLE) return { wins, draw: 0, meanThrows };
  }
  return undefined;
}

/** Where one pawn may be, given that it has not finished. */
class LonePawn {
  /** The chances that its latest turn was a throw, took it home, or did not. */
  throws = 0;
  finishes = 0;
  staysOn = 1;
  private chances: Float64Array;
  private spare: Float64Array;
  private readonly states: PawnStates;
  private readonly exits: readonly Exit[][];

  constructor(states: PawnStates, exits: readonly Exit[][], start: number) {
    this.states = states;
    this.exits = exits;
    this.chances = new Float64Array(states.squares.length);
    this.spare = this.chances.slice();
    this.chances[start] = 1;
  }

  takeTurn(): void {
    const [now, next] = [this.chances, this.spare.fill(0)];
    const { afterPaying, onEntering } = this.states;
    const finish = this.exits.length;
    let [throws, finishes, staysOn] = [0, 0, 0];
    for (let state = 0; state < now.length; state++) {
      const here = now[state] ?? 0;
      if (here === 0) continue;
      if (state >= finish) {
        const paid = afterPaying[state] ?? 0;
        next[paid] = (next[paid] ?? 0) + here;
        continue;
      }
      throws += here;
      for (const { target, chance } of this.exits[state] ?? []) {
        const reached = target === CANCELLED ? state : onEntering[target];
        if (reached === undefined) finishes += here * chance;
        else next[reached] = (next[reached] ?? 0) + here * chance;
      }
    }
    for (let state = 0; state < next.length; state++) staysOn += next[state] ?? 0;
    for (let state = 0; state < next.length && staysOn > 0; state++) next[state] = (next[state] ?? 0) / staysOn;
    [this.throws, this.finishes, this.staysOn] = [throws, finishes, staysOn];
    [this.chances, this.spare] = [next, now];
  }
}
