import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";

const SLOT_BITS = 12;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
const SPREAD = 0x9e3779b1;
/** Battles that have not met by now hardly ever do. */
const LAST_TURN = 16;
const UNKNOWN = 0;

/**
 * Many battles of a duel run into one another: from different starts, the tanks come to the same poses on the same turn.
 * If nothing else has happened yet, they go on alike, and only the ground covered can tell them apart.
 */
export class Junctions {
  /** How the battle under way is known to end, as given to `settle`; 0 if it is not. */
  known = UNKNOWN;
  /** Two numbers a slot: both poses and modes, and the battle that came by. The slot itself tells the turn. */
  private readonly slots = new Int32Array(2 << SLOT_BITS);
  /** By battle. */
  private readonly results: Uint8Array;
  private battle = 0;
  /** Is added to the battles in the slots, so that those of an earlier duel are less. */
  private first: number;

  constructor(battles: number) {
    this.results = new Uint8Array(battles);
    this.first = battles;
  }

  forget(): void {
    this.first += this.results.length;
    if (this.first < 2 ** 29) return;
    this.first = this.results.length;
    this.slots.fill(0);
  }

  begin(battle: number): void {
    this.battle = battle;
    this.known = UNKNOWN;
    this.results[battle] = UNKNOWN;
  }

  /** At the end of a turn, in a battle in which nothing has happened but driving. */
  isKnown({ turn, tanks }: Arena): boolean {
    if (turn > LAST_TURN) return false;
    const { slots } = this;
    const one = tanks[0] as Tank;
    const other = tanks[1] as Tank;
    const key = (one.pose << 18) | (other.pose << 6) | (one.mode << 3) | other.mode;
    const slot = 2 * (((Math.imul(key, SPREAD) >>> (32 - SLOT_BITS)) + turn) & SLOT_MASK);
    const earlier = (slots[slot + 1] as number) - this.first;
    if (slots[slot] === key && earlier >= 0) this.known = this.results[earlier] as number;
    if (this.known !== UNKNOWN) return true;
    slots[slot] = key;
    slots[slot + 1] = this.first + this.battle;
    return false;
  }

  /** A number from 1 to 255, which holds for any battle that joins this one. */
  settle(result: number): void {
    this.results[this.battle] = result;
  }
}
