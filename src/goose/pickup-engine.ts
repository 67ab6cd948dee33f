import { type BySquare, entriesOf, MAX_PICKUP, MAX_SQUARES, type PickupBoard } from "./board.ts";
import type { Engine, Log } from "./engine.ts";
import { hasGold, hasStrength, type Level } from "./level.ts";
import type { Pawn, Position, Status } from "./move.ts";

export const MAX_BOOST = 6;

const boostOf = (strength: number): number => Math.min(strength, MAX_BOOST);
export const dragOf = (gold: number, board: PickupBoard): number => Math.ceil(gold / board.goldPerStep);

interface MutablePawn {
  square: number;
  strength: number;
  gold: number;
  /** Kept beside the gold, to save a division at every throw. */
  drag: number;
  /** 0 until it arrives. */
  place: number;
}

/** The levels `base`, `strength`, `gold` and `strength-gold`. */
export class PickupEngine implements Engine {
  readonly dicePerThrow = 1;
  /** At this level nothing lies on the track. */
  readonly isBare: boolean;
  status: Status = "playing";
  winner = 0;
  turn = 0;
  stop = 0;
  overloads = 0;
  private arrived = 0;
  private readonly board: PickupBoard;
  private readonly scored: boolean;
  private readonly pawns: MutablePawn[];
  private readonly strengthLeft: Int32Array;
  private readonly goldLeft: Int32Array;

  constructor(level: Level, board: PickupBoard, players: number) {
    this.board = board;
    this.isBare = level === "base";
    this.scored = hasGold(level);
    this.pawns = Array.from({ length: players }, () => ({ square: 0, strength: 0, gold: 0, drag: 0, place: 0 }));
    this.strengthLeft = amountsBySquare(hasStrength(level) ? board.strength : {}, board.squares);
    this.goldLeft = amountsBySquare(hasGold(level) ? board.gold : {}, board.squares);
  }

  play(die: number, _second: number, log?: Log): void {
    const pawn = this.pawns[this.turn] as MutablePawn;
    const finish = this.board.squares;
    const boost = boostOf(pawn.strength);
    const steps = Math.max(1, die + boost - pawn.drag);
    const reach = pawn.square + steps;
    const stop = reach > finish ? 2 * finish - reach : reach;
    if (log) {
      log.events.push({ type: "steps", boost, drag: pawn.drag, steps });
      log.events.push({ type: "walk", from: pawn.square, to: Math.min(reach, finish) });
      if (reach > finish) log.events.push({ type: "bounce", from: finish, to: stop });
    }
    pawn.square = stop;
    this.stop = stop;
    if (stop === finish) this.arrive(pawn, log);
    else if (this.strengthLeft[stop] !== 0 || this.goldLeft[stop] !== 0) this.take(pawn, log);
    if (this.status !== "playing") return;
    do this.turn = this.turn + 1 === this.pawns.length ? 0 : this.turn + 1;
    while (this.pawns[this.turn]?.place !== 0);
  }

  /** Where a die would stop the pawn whose turn it is, before any overload. */
  stopOf(die: number): number {
    const pawn = this.pawns[this.turn] as MutablePawn;
    const reach = pawn.square + Math.max(1, die + boostOf(pawn.strength) - pawn.drag);
    return reach > this.board.squares ? 2 * this.board.squares - reach : reach;
  }

  /** Ranks a stop for the pawn whose turn it is: no overload, then home, then more gold, more strength, and further. */
  meritOf(stop: number): number {
    const gold = this.goldLeft[stop] ?? 0;
    const isSafe = (this.pawns[this.turn] as MutablePawn).gold + gold < this.board.overload;
    const outcome = stop === this.board.squares ? 2 : Number(isSafe);
    const pickups = (outcome * (MAX_PICKUP + 1) + gold) * (MAX_PICKUP + 1) + (this.strengthLeft[stop] ?? 0);
    return pickups * (MAX_SQUARES + 1) + stop;
  }

  pawn(player: number): Pawn {
    const { square, strength, gold, place } = this.pawns[player] as MutablePawn;
    const medal = this.medal(place);
    return { square, strength, gold, owed: 0, trapped: false, place: place || null, medal, score: gold + medal };
  }

  position(): Position {
    const pawns = this.pawns.map((_, player) => this.pawn(player));
    return {
      status: this.status,
      winner: this.status === "won" ? this.winner : null,
      turn: this.status === "playing" ? this.turn : null,
      pawns,
      strength: pickupsLeft(this.strengthLeft),
      gold: pickupsLeft(this.goldLeft),
    };
  }

  mark(): () => void {
    const { status, winner, turn, overloads } = this;
    const arrived = this.arrived;
    const pawns = this.pawns.map((pawn) => ({ ...pawn }));
    const strengthLeft = this.strengthLeft.slice();
    const goldLeft = this.goldLeft.slice();
    return () => {
      this.status = status;
      this.winner = winner;
      this.turn = turn;
      this.overloads = overloads;
      this.arrived = arrived;
      pawns.forEach(({ square, strength, gold, drag, place }, player) => {
        this.pawns[player] = { square, strength, gold, drag, place };
      });
      this.strengthLeft.set(strengthLeft);
      this.goldLeft.set(goldLeft);
    };
  }

  private take(pawn: MutablePawn, log?: Log): void {
    const { square } = pawn;
    const strength = this.strengthLeft[square] ?? 0;
    const gold = this.goldLeft[square] ?? 0;
    this.strengthLeft[square] = 0;
    this.goldLeft[square] = 0;
    pawn.strength += strength;
    pawn.gold += gold;
    log?.events.push({ type: "take", square, strength, gold });
    if (pawn.gold >= this.board.overload) {
      log?.events.push({ type: "overload", square, gold: pawn.gold });
      pawn.square = 0;
      pawn.gold = 0;
      this.overloads++;
    }
    pawn.drag = dragOf(pawn.gold, this.board);
  }

  private arrive(pawn: MutablePawn, log?: Log): void {
    pawn.place = ++this.arrived;
    log?.events.push({ type: "arrive", place: pawn.place, medal: this.medal(pawn.place) });
    const leader = this.pawns[this.winner] as MutablePawn;
    // Only a higher score takes the lead, so a tie stays with the earlier arrival.
    if (pawn.place === 1 || this.score(pawn) > this.score(leader)) this.winner = this.turn;
    if (!this.scored || this.arrived === this.pawns.length) this.status = "won";
  }

  private score(pawn: MutablePawn): number {
    return pawn.gold + this.medal(pawn.place);
  }

  private medal(place: number): number {
    return place === 0 ? 0 : (this.board.medals[place - 1] ?? 0);
  }
}

function amountsBySquare(pickups: BySquare, squares: number): Int32Array {
  const amounts = new Int32Array(squares + 1);
  for (const [square, amount] of entriesOf(pickups)) amounts[square] = amount;
  return amounts;
}

function pickupsLeft(amounts: Int32Array): BySquare {
  const pickups: Record<number, number> = {};
  amounts.forEach((amount, square) => {
    if (amount > 0) pickups[square] = amount;
  });
  return pickups;
}
