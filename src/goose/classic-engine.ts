import type { ClassicBoard } from "./board.ts";
import type { Engine, Log } from "./engine.ts";
import type { Pawn, Position, Status } from "./move.ts";
import { CANCELLED, targetOf } from "./track.ts";

/** A die shows 1 to 6, and a missing second die counts as 0. */
const DIE_VALUES = 7;
const NOT_WORKED_OUT = -2;

export class ClassicEngine implements Engine {
  readonly dicePerThrow: number;
  readonly overloads = 0;
  status: Status = "playing";
  winner = 0;
  turn = 0;
  stop = 0;
  private readonly board: ClassicBoard;
  private readonly blocking: boolean;
  private readonly swapping: boolean;
  private readonly squares: Int32Array;
  private readonly owed: Int32Array;
  private readonly isTrap: Uint8Array;
  private readonly innTurns: Uint8Array;
  /** By square and throw, filled in as they come up. */
  private readonly targets: Int16Array;

  constructor(board: ClassicBoard, players: number) {
    const length = board.squares + 1;
    this.dicePerThrow = board.dice;
    this.board = board;
    this.blocking = board.occupied === "block";
    this.swapping = board.occupied === "swap";
    this.squares = new Int32Array(players);
    this.owed = new Int32Array(players);
    this.isTrap = Uint8Array.from({ length }, (_, square) => Number(board.traps.includes(square)));
    this.innTurns = Uint8Array.from({ length }, (_, square) => board.inns[square] ?? 0);
    this.targets = new Int16Array(length * DIE_VALUES ** 2).fill(NOT_WORKED_OUT);
  }

  play(first: number, second: number, log?: Log): void {
    const player = this.turn;
    const from = this.squares[player] ?? 0;
    const slot = (from * DIE_VALUES + first) * DIE_VALUES + second;
    if (log || this.targets[slot] === NOT_WORKED_OUT) {
      this.targets[slot] = targetOf(this.board, from, second ? [first, second] : [first], log?.events);
    }
    const target = this.targets[slot] ?? CANCELLED;
    if (target !== CANCELLED) this.enter(player, target, log);
    this.stop = this.squares[player] ?? 0;
    if (this.status === "playing") this.passTurn(log);
  }

  pawn(player: number): Pawn {
    return {
      square: this.squares[player] ?? 0,
      strength: 0,
      gold: 0,
      owed: this.owed[player] ?? 0,
      trapped: this.isTrapped(player),
      place: this.status === "won" && player === this.winner ? 1 : null,
      medal: 0,
      score: 0,
    };
  }

  position(): Position {
    const winner = this.status === "won" ? this.winner : null;
    const pawns = Array.from(this.squares, (_, player) => this.pawn(player));
    const turn = this.status === "playing" ? this.turn : null;
    return { status: this.status, winner, turn, pawns, strength: {}, gold: {} };
  }

  mark(): () => void {
    const { status, turn } = this;
    const squares = this.squares.slice();
    const owed = this.owed.slice();
    return () => {
      this.status = status;
      this.turn = turn;
      this.squares.set(squares);
      this.owed.set(owed);
    };
  }

  private enter(player: number, square: number, log?: Log): void {
    if (this.swapping && square !== 0) this.displace(player, square, log);
    if (square === this.board.squares) {
      this.status = "won";
      this.winner = player;
      log?.events.push({ type: "arrive", place: 1, medal: 0 });
    } else if (this.isTrap[square]) {
      log?.events.push({ type: "trap", square, company: this.othersOn(square, player) });
    } else if (this.blocking && this.otherOn(square, player) >= 0) {
      log?.events.push({ type: "blocked", square, by: this.otherOn(square, player) });
      return;
    }
    const turns = this.innTurns[square] ?? 0;
    if (turns > 0) log?.events.push({ type: "inn", square, turns });
    this.squares[player] = square;
    this.owed[player] = turns;
  }

  /** Under `swap` only the start is ever shared, so there is one pawn to displace at most. */
  private displace(player: number, square: number, log?: Log): void {
    const displaced = this.otherOn(square, player);
    if (displaced < 0) return;
    const to = this.squares[player] ?? 0;
    this.squares[displaced] = to;
    this.owed[displaced] = 0;
    log?.events.push({ type: "swap", square, displaced, to });
  }

  /** Hands the dice to the next pawn that may throw. */
  private passTurn(log?: Log): void {
    if (this.isTrapped(this.turn) && this.squares.every((_, player) => this.isTrapped(player))) {
      this.status = "drawn";
      return;
    }
    for (;;) {
      const player = this.turn + 1 === this.squares.length ? 0 : this.turn + 1;
      this.turn = player;
      const owed = this.owed[player] ?? 0;
      const trapped = this.isTrapped(player);
      if (!trapped && owed === 0) return;
      if (!trapped) this.owed[player] = owed - 1;
      log?.passes.push({ player, square: this.squares[player] ?? 0, reason: trapped ? "trap" : "inn" });
    }
  }

  private isTrapped(player: number): boolean {
    const square = this.squares[player] ?? 0;
    return this.isTrap[square] === 1 && this.otherOn(square, player) < 0;
  }

  /** The first other player on a square, or −1. */
  private otherOn(square: number, player: number): number {
    for (let other = 0; other < this.squares.length; other++) {
      if (other !== player && this.squares[other] === square) return other;
    }
    return -1;
  }

  private othersOn(square: number, player: number): number[] {
    return [...this.squares.keys()].filter((other) => other !== player && this.squares[other] === square);
  }
}
