import { type Cause, fight, type Observer } from "../engine/fight.ts";
import type { Program } from "../engine/program.ts";
import { BattleState } from "../engine/state.ts";
import { lead, Tank } from "../engine/tank.ts";
import type { Settings } from "../field/settings.ts";
import { luckOf } from "../field/start.ts";
import type { Terrain } from "../field/terrain.ts";
import type { Job } from "./jobs.ts";
import type { Starts } from "./starts.ts";

/** A strategy at a level, ready to play. */
export interface Fighter {
  readonly program: Program;
  readonly level: number;
}

/** For each battle: 1 if the first tank won, 0 for a draw, −1 if it lost. */
export type Outcomes = Int8Array;

/** How many battles were ended by a shot or a bomb, by the tide, and by the turn limit. */
export type Endings = Record<Cause, number>;

export const noEndings = (): Endings => ({ fire: 0, water: 0, limit: 0 });

export interface Part {
  /** The battles to play, by their number; all by default. `to` is left out. */
  readonly from?: number;
  readonly to?: number;
  /** Is added to. */
  readonly endings?: Endings;
}

/** The indexes of a duel's tanks, seat by seat: in its first half, and in its second. */
const DUEL_SEATINGS = [0, 1, 1, 0];

/** On a dry field, few more battles stand alike after a second turn. */
const OPENING_TURNS = { dry: 1, tide: 2 };
const SLOT_BITS = 10;
const SLOTS = 1 << SLOT_BITS;
const MOST_BETWEEN_PAUSES = 256;
/** Long strategies play fewer battles between pauses. */
const TESTS_BETWEEN_PAUSES = 16_384;

/** The numbered battles of a duel, or of a sample of melees, from the first tank's side. They play in any order. */
export class Series {
  readonly starts: Starts;
  readonly state: BattleState;
  readonly own: Tank;
  /** What ended the latest battle. */
  cause: Cause = "limit";
  /** Whose places count against the first tank's: all the others', unless somebody narrows it. */
  rivals: readonly Tank[];
  readonly hasChance: boolean;
  readonly battlesBetweenPauses: number;
  private readonly openingTurns: number;
  private seating = -1;

  constructor(terrain: Terrain, settings: Settings, starts: Starts, fighters: readonly Fighter[]) {
    // `map` makes another kind of array once it is optimized, and the whole loop would be compiled again.
    const tanks = Array.from(fighters, ({ level, program }, index) => new Tank(index, level, program));
    this.starts = starts;
    this.state = new BattleState(terrain, settings, tanks);
    this.own = tanks[0] as Tank;
    this.state.watched = this.own;
    this.openingTurns = terrain.flood.deepest < 0 ? OPENING_TURNS.dry : OPENING_TURNS.tide;
    this.rivals = tanks.slice(1);
    this.hasChance = fighters.some(({ program }) => program.readsLuck);
    const tests = fighters.reduce((sum, { program }) => sum + program.tests, 1);
    this.battlesBetweenPauses = Math.min(MOST_BETWEEN_PAUSES, Math.ceil(TESTS_BETWEEN_PAUSES / tests));
  }

  /** 1 if the first tank wins, 0 for a draw, −1 if it loses. */
  play(battle: number, observer?: Observer): number {
    this.begin(battle);
    return this.end(fight(this.state, this.state.settings.turns, observer));
  }

  /** Plays on from a state that was saved in that battle, as the first tank was about to choose. Not with `chance`. */
  playFrom(battle: number, saved: Int32Array, at: number): number {
    const { state } = this;
    this.seat(battle);
    state.restore(saved, at);
    return this.end(fight(state, state.settings.turns, undefined, this.own));
  }

  /** Plays many, with pauses. */
  *playing({ from: first = 0, to: end = this.starts.count, endings = noEndings() }: Part = {}): Job<Outcomes> {
    const outcomes = new Int8Array(end - first);
    const mayShare = !this.hasChance && !this.starts.seats && this.state.settings.turns >= this.openingTurns;
    // Not in the generator itself, which is compiled less well.
    const playStretch = (from: number, to: number): void => {
      if (mayShare) openings.clear(this.state.savedLength);
      for (let battle = from; battle < to; battle++) {
        outcomes[battle - first] = mayShare ? this.playUnlessKnown(battle) : this.play(battle);
        if (this.cause === "fire") endings.fire++;
        else if (this.cause === "limit") endings.limit++;
        else endings.water++;
      }
    };
    for (let from = first; from < end; from += this.battlesBetweenPauses) {
      const to = Math.min(from + this.battlesBetweenPauses, end);
      playStretch(from, to);
      yield to - from;
    }
    return outcomes;
  }

  /** Duels from the same two squares often stand alike after a turn or two, whatever the headings were. Those are played once. */
  private playUnlessKnown(battle: number): number {
    const { state } = this;
    this.begin(battle);
    const { first } = state;
    const squares = (first.square << 10) | first.next.square;
    const cause = fight(state, this.openingTurns);
    if (cause !== "limit") return this.end(cause);
    const slot = openings.slotOf(state, squares);
    if (openings.causes[slot] === "unplayed") {
      openings.outcomes[slot] = this.end(fight(state, state.settings.turns));
      openings.causes[slot] = this.cause;
    }
    this.cause = openings.causes[slot] as Cause;
    return openings.outcomes[slot] as number;
  }

  private seat(battle: number): void {
    const { seats, count } = this.starts;
    const seating = seats ? battle * this.state.tanks.length : 2 * battle < count ? 0 : 2;
    if (seating !== this.seating) this.state.seat(seats ?? DUEL_SEATINGS, seating);
    this.seating = seating;
  }

  private begin(battle: number): void {
    const { state } = this;
    const { poses, seeds } = this.starts;
    this.seat(battle);
    state.reset(poses, battle * state.tanks.length);
    if (!this.hasChance || !seeds) return;
    for (let seat = 1, tank = state.first; seat <= state.tanks.length; seat++, tank = tank.next) {
      tank.luck = luckOf(seeds[battle] as number, seat);
    }
  }

  /** As on the ladder: first place alone is a win, last place alone a defeat, and any other a draw. */
  private end(cause: Cause): number {
    const { own, rivals } = this;
    this.cause = cause;
    let sum = 0;
    for (let index = 0; index < rivals.length; index++) sum += Math.sign(lead(own, rivals[index] as Tank));
    return (sum / rivals.length) | 0;
  }
}

/** How battles ended, by their state after the first turns. One that loses its slot to another is only forgotten. */
class Openings {
  readonly outcomes = new Int8Array(SLOTS);
  readonly causes = new Array<Cause | "unplayed">(SLOTS).fill("unplayed");
  /** Of the start squares and the stances. A match is only a reason to compare the whole states. */
  private readonly hashes = new Int32Array(SLOTS);
  private readonly seats = new Int8Array(SLOTS);
  /** One for each slot, and one to spare. */
  private states = new Int32Array();
  private length = 0;

  clear(savedLength: number): void {
    this.hashes.fill(0);
    this.length = savedLength;
    if (this.states.length < (SLOTS + 1) * savedLength) this.states = new Int32Array((SLOTS + 1) * savedLength);
  }

  /** `squares` tells where the battle began. */
  slotOf(state: BattleState, squares: number): number {
    const { states, length } = this;
    const stances = (state.first.stance << 16) | state.first.next.stance;
    const hash = Math.imul(Math.imul(squares, 0x85ebca6b) + stances, 0x9e3779b1) | 1;
    const slot = hash >>> (32 - SLOT_BITS);
    let index = 0;
    if (this.hashes[slot] === hash && this.seats[slot] === state.first.index) {
      state.save(states, SLOTS * length);
      while (index < length && states[slot * length + index] === states[SLOTS * length + index]) index++;
    }
    if (index === length) return slot;
    state.save(states, slot * length);
    this.hashes[slot] = hash;
    this.seats[slot] = state.first.index;
    this.causes[slot] = "unplayed";
    return slot;
  }
}

/** It is cleared after every pause, so all the duels of a thread can share it. */
const openings = new Openings();
