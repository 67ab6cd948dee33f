import { at } from "../base/errors.ts";
import type { ClassicBoard } from "./board.ts";
import type { Position } from "./move.ts";
import { PawnStates } from "./pawn-states.ts";
import { CANCELLED, type Exit, exitsOf } from "./track.ts";

export const MAX_CHAIN_PLAYERS = 3;
export const MAX_CHAIN_STATES = 1_000_000;

export const WON = -1;
export const DRAWN = -2;

/** What can happen in one turn from a node. */
export interface Turn {
  readonly throws: boolean;
  /** Nodes, `WON` or `DRAWN`. */
  readonly next: number[];
  readonly chances: readonly number[];
}

/**
 * Every situation of a classic game, as a Markov chain.
 * A node lists the pawns starting from the one to move, so states that differ only by seat share one.
 */
export class Chain {
  readonly turns: Turn[] = [];
  readonly players: number;
  readonly #board: ClassicBoard;
  readonly #pawnStates: PawnStates;
  readonly #exits: readonly Exit[][];
  /** By square, shared between the nodes: a chain may have a million. */
  readonly #chances: readonly number[][];
  readonly #lineUps: number[][] = [];
  readonly #nodes = new Map<number, number>();

  constructor(board: ClassicBoard, players: number) {
    this.players = players;
    this.#board = board;
    this.#pawnStates = new PawnStates(board);
    this.#exits = exitsOf(board);
    this.#chances = this.#exits.map((exits) => exits.map(({ chance }) => chance));
    this.#nodeFor(new Array<number>(players).fill(0));
    for (const lineUp of this.#lineUps) {
      if (this.states > MAX_CHAIN_STATES) break;
      this.turns.push(this.#turnFrom(lineUp));
    }
  }

  /** It stops growing just past the limit, and `turns` is then incomplete. */
  get states(): number {
    return this.#lineUps.length;
  }

  nodeOf({ pawns, turn }: Position): number {
    const seatOf = (offset: number): number => ((turn ?? 0) + offset) % pawns.length;
    return this.#nodeFor(pawns.map((_, offset) => this.#pawnStates.stateOf(at(pawns, seatOf(offset)))));
  }

  /** How far along the track a node's pawns are, all together. */
  progressOf(node: number): number {
    return at(this.#lineUps, node).reduce((sum, state) => sum + at(this.#pawnStates.squares, state), 0);
  }

  /** How many turns are missed from a node before somebody throws. */
  passesFrom(node: number): number {
    let passes = 0;
    for (let turn = at(this.turns, node); !turn.throws; turn = at(this.turns, at(turn.next, 0))) passes++;
    return passes;
  }

  #nodeFor(lineUp: number[]): number {
    let key = 0;
    for (const state of lineUp) key = key * this.#pawnStates.squares.length + state;
    const known = this.#nodes.get(key);
    if (known !== undefined) return known;
    this.#nodes.set(key, this.#lineUps.length);
    return this.#lineUps.push(lineUp) - 1;
  }

  #turnFrom([mover = 0, ...others]: number[]): Turn {
    const { squares: finish, traps, occupied } = this.#board;
    const { squares, afterPaying, onEntering } = this.#pawnStates;
    const taken = others.map((state) => at(squares, state));
    const becoming = (state: number): number => this.#nodeFor([...others, state]);
    if (traps.includes(mover) && !taken.includes(mover))
      return { throws: false, next: [becoming(mover)], chances: [1] };
    if (mover >= finish) return { throws: false, next: [becoming(at(afterPaying, mover))], chances: [1] };
    const othersTrapped = taken.every((square, index) => traps.includes(square) && taken.indexOf(square) === index);
    const exits = at(this.#exits, mover);
    const next = exits.map(({ target }) => {
      if (target === finish) return WON;
      if (traps.includes(target)) return othersTrapped && !taken.includes(target) ? DRAWN : becoming(target);
      const cancelled = target === CANCELLED || (occupied === "block" && taken.includes(target));
      return becoming(cancelled ? mover : at(onEntering, target));
    });
    return { throws: true, next, chances: at(this.#chances, mover) };
  }
}
