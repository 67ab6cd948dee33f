import { at } from "../base/errors.ts";
import type { ClassicBoard } from "./board.ts";
import type { Position } from "./move.ts";
import { CANCELLED, type Exit, exitsOf, PawnStates } from "./track.ts";

export const MAX_CHAIN_PLAYERS = 3;
export const MAX_CHAIN_STATES = 1_000_000;

export const WON = -1;
export const DRAWN = -2;

/** What can happen in one turn from a node. */
export interface Turn {
  readonly throws: boolean;
  /** Nodes, `WON` or `DRAWN`. */
  readonly next: Int32Array;
  readonly chances: readonly number[];
}

const CERTAIN = [1];

/**
 * Every situation of a classic game, as a Markov chain.
 * A node lists the pawns starting from the one to move, so states that differ only by seat share one.
 * There may be a million nodes, so none is an object: a line-up is packed into one number.
 */
export class Chain {
  readonly players: number;
  private readonly board: ClassicBoard;
  private readonly pawnStates: PawnStates;
  private readonly exits: readonly Exit[][];
  /** By square. */
  private readonly chances: readonly number[][];
  private readonly lineUps: number[] = [];
  private readonly nodes = new Map<number, number>();
  /** By node: the square that the mover throws from, or -1, and where its part of `next` ends. */
  private readonly throwsFrom: number[] = [];
  private readonly ends: number[] = [];
  private next = new Int32Array(1024);

  constructor(board: ClassicBoard, players: number) {
    this.players = players;
    this.board = board;
    this.pawnStates = new PawnStates(board);
    this.exits = exitsOf(board);
    this.chances = this.exits.map((exits) => exits.map(({ chance }) => chance));
    this.nodeFor(new Array<number>(players).fill(0));
    for (const lineUp of this.lineUps) {
      if (this.states > MAX_CHAIN_STATES) break;
      this.addTurn(this.unpack(lineUp));
    }
  }

  /** It stops growing just past the limit, and some nodes then have no turn. */
  get states(): number {
    return this.lineUps.length;
  }

  get transitions(): number {
    return this.ends.at(-1) ?? 0;
  }

  turnAt(node: number): Turn {
    const square = at(this.throwsFrom, node);
    const next = this.next.subarray(this.ends[node - 1] ?? 0, at(this.ends, node));
    return { throws: square >= 0, next, chances: square >= 0 ? at(this.chances, square) : CERTAIN };
  }

  nodeOf({ pawns, turn }: Position): number {
    const seatOf = (offset: number): number => ((turn ?? 0) + offset) % pawns.length;
    return this.nodeFor(pawns.map((_, offset) => this.pawnStates.stateOf(at(pawns, seatOf(offset)))));
  }

  /** How far along the track a node's pawns are, all together. */
  progressOf(node: number): number {
    return this.unpack(at(this.lineUps, node)).reduce((sum, state) => sum + at(this.pawnStates.squares, state), 0);
  }

  /** How many turns are missed from a node before somebody throws. */
  passesFrom(node: number): number {
    let passes = 0;
    for (let here = node; at(this.throwsFrom, here) < 0; here = at(this.turnAt(here).next, 0)) passes++;
    return passes;
  }

  private nodeFor(lineUp: number[]): number {
    let key = 0;
    for (const state of lineUp) key = key * this.pawnStates.squares.length + state;
    const known = this.nodes.get(key);
    if (known !== undefined) return known;
    this.nodes.set(key, this.lineUps.length);
    return this.lineUps.push(key) - 1;
  }

  private unpack(lineUp: number): number[] {
    const base = this.pawnStates.squares.length;
    const states = new Array<number>(this.players);
    for (let place = this.players - 1, rest = lineUp; place >= 0; place--, rest = Math.floor(rest / base)) {
      states[place] = rest % base;
    }
    return states;
  }

  private addTurn([mover = 0, ...others]: number[]): void {
    const { squares: finish, traps, occupied } = this.board;
    const { squares, afterPaying, onEntering } = this.pawnStates;
    const taken = others.map((state) => at(squares, state));
    const becoming = (state: number): number => this.nodeFor([...others, state]);
    const owes = mover >= finish;
    if (owes || (traps.includes(mover) && !taken.includes(mover))) {
      this.store(-1, [becoming(owes ? at(afterPaying, mover) : mover)]);
      return;
    }
    const othersTrapped = taken.every((square, index) => traps.includes(square) && taken.indexOf(square) === index);
    const next = at(this.exits, mover).map(({ target }) => {
      if (target === finish) return WON;
      if (occupied === "swap" && target > 0 && taken.includes(target)) {
        return this.nodeFor([...others.with(taken.indexOf(target), mover), at(onEntering, target)]);
      }
      if (traps.includes(target)) return othersTrapped && !taken.includes(target) ? DRAWN : becoming(target);
      const cancelled = target === CANCELLED || (occupied === "block" && taken.includes(target));
      return becoming(cancelled ? mover : at(onEntering, target));
    });
    this.store(mover, next);
  }

  private store(throwsFrom: number, next: readonly number[]): void {
    const start = this.transitions;
    if (start + next.length > this.next.length) {
      const larger = new Int32Array(2 * this.next.length);
      larger.set(this.next);
      this.next = larger;
    }
    this.next.set(next, start);
    this.throwsFrom.push(throwsFrom);
    this.ends.push(start + next.length);
  }
}
