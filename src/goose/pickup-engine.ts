import { type BySquare, entriesOf, type PickupBoard } from "./board.ts";
import type { Engine, Log } from "./engine.ts";
import { hasGold, hasStrength, type Level } from "./level.ts";
import type { Pawn, Position, Status } from "./move.ts";

export const MAX_BOOST = 6;

export const boostOf = (strength: number): number => Math.min(strength, MAX_BOOST);
export const dragOf = (gold: number, board: PickupBoard): number => Math.ceil(gold / board.goldPerStep);

interface Runner {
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
  status: Status = "playing";
  winner = 0;
  turn = 0;
  stop = 0;
  overloads = 0;
  private arrived = 0;
  private readonly board: PickupBoard;
  private readonly scored: boolean;
  private readonly runners: Runner[];
  private readonly strengthLeft: Int32Array;
  private readonly goldLeft: Int32Array;

  constructor(level: Level, board: PickupBoard, players: number) {
    this.board = board;
    this.scored = hasGold(level);
    this.runners = Array.from({ length: players }, () => ({ square: 0, strength: 0, gold: 0, drag: 0, place: 0 }));
    this.strengthLeft = laidOut(hasStrength(level) ? board.strength : {}, board.squares);
    this.goldLeft = laidOut(hasGold(level) ? board.gold : {}, board.squares);
  }

  play(die: number, _second: number, log?: Log): void {
    const runner = this.runners[this.turn] as Runner;
    const finish = this.board.squares;
    const boost = boostOf(runner.strength);
    const steps = Math.max(1, die + boost - runner.drag);
    const reach = runner.square + steps;
    const stop = reach > finish ? 2 * finish - reach : reach;
    if (log) {
      log.events.push({ type: "steps", boost, drag: runner.drag, steps });
      log.events.push({ type: "walk", from: runner.square, to: Math.min(reach, finish) });
      if (reach > finish) log.events.push({ type: "bounce", from: finish, to: stop });
    }
    runner.square = stop;
    this.stop = stop;
    if (stop === finish) this.arrive(runner, log);
    else if (this.strengthLeft[stop] !== 0 || this.goldLeft[stop] !== 0) this.take(runner, log);
    if (this.status !== "playing") return;
    do this.turn = this.turn + 1 === this.runners.length ? 0 : this.turn + 1;
    while (this.runners[this.turn]?.place !== 0);
  }

  position(): Position {
    const pawns = this.runners.map(({ square, strength, gold, place }): Pawn => {
      const medal = this.medal(place);
      return { square, strength, gold, owed: 0, trapped: false, place: place || null, medal, score: gold + medal };
    });
    return {
      status: this.status,
      winner: this.status === "won" ? this.winner : null,
      turn: this.status === "playing" ? this.turn : null,
      pawns,
      strength: gathered(this.strengthLeft),
      gold: gathered(this.goldLeft),
    };
  }

  mark(): () => void {
    const { status, winner, turn, overloads } = this;
    const arrived = this.arrived;
    const runners = this.runners.map((runner) => ({ ...runner }));
    const strengthLeft = this.strengthLeft.slice();
    const goldLeft = this.goldLeft.slice();
    return () => {
      this.status = status;
      this.winner = winner;
      this.turn = turn;
      this.overloads = overloads;
      this.arrived = arrived;
      runners.forEach(({ square, strength, gold, drag, place }, player) => {
        this.runners[player] = { square, strength, gold, drag, place };
      });
      this.strengthLeft.set(strengthLeft);
      this.goldLeft.set(goldLeft);
    };
  }

  private take(runner: Runner, log?: Log): void {
    const { square } = runner;
    const strength = this.strengthLeft[square] ?? 0;
    const gold = this.goldLeft[square] ?? 0;
    this.strengthLeft[square] = 0;
    this.goldLeft[square] = 0;
    runner.strength += strength;
    runner.gold += gold;
    log?.events.push({ type: "take", square, strength, gold });
    if (runner.gold >= this.board.overload) {
      log?.events.push({ type: "overload", square, gold: runner.gold });
      runner.square = 0;
      runner.gold = 0;
      this.overloads++;
    }
    runner.drag = dragOf(runner.gold, this.board);
  }

  private arrive(runner: Runner, log?: Log): void {
    runner.place = ++this.arrived;
    log?.events.push({ type: "arrive", place: runner.place, medal: this.medal(runner.place) });
    const leader = this.runners[this.winner] as Runner;
    // Only a higher score takes the lead, so a tie stays with the earlier arrival.
    if (runner.place === 1 || this.score(runner) > this.score(leader)) this.winner = this.turn;
    if (!this.scored || this.arrived === this.runners.length) this.status = "won";
  }

  private score(runner: Runner): number {
    return runner.gold + this.medal(runner.place);
  }

  private medal(place: number): number {
    return place === 0 ? 0 : (this.board.medals[place - 1] ?? 0);
  }
}

function laidOut(pickups: BySquare, squares: number): Int32Array {
  const amounts = new Int32Array(squares + 1);
  for (const [square, amount] of entriesOf(pickups)) amounts[square] = amount;
  return amounts;
}

function gathered(amounts: Int32Array): BySquare {
  const pickups: Record<number, number> = {};
  amounts.forEach((amount, square) => {
    if (amount > 0) pickups[square] = amount;
  });
  return pickups;
}
