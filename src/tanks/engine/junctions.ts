import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";

// A point is a moment between two turns, in four numbers.
/** The point of the battle's latest change, which stands for all of them, and the last turn of the steady stretch. */
const WHEN = 0;
/** Both poses and modes. A change is a point too, with a negative number here and the change before it in `WHEN`. */
const WHERE = 1;
/** The latest battle that came by, and on which turn. */
const VISIT = 2;
/** Where a turn leads from here, if nothing changes in it. */
const NEXT = 3;
const POINT = 4;

const NONE = 0;
export const TURN_BITS = 14;
const TURN_MASK = (1 << TURN_BITS) - 1;
export const POSE_BITS = 12;
export const MODE_BITS = 3;
const STANCE_BITS = POSE_BITS + MODE_BITS;
const RESULT_BITS = 4;
const SLOT_BITS = 15;
const MOST_BATTLES = 1 << 14;
const ROOM = 1 << 16;
const ROOM_FOR_A_BATTLE = 512 * POINT;
const ROOM_FOR_A_TURN = 16 * POINT;

/**
 * Many battles of a duel run into one another: from different starts, the tanks come to the same poses after the same
 * changes. From there they go on alike while time changes nothing, and only the ground covered can tell them apart.
 * So this remembers the way that each battle took, for drivers that read neither ground nor luck.
 */
export class Junctions {
  /** A point that loses its slot to another is only forgotten. */
  private readonly slots = new Uint16Array(1 << SLOT_BITS);
  private readonly points = new Int32Array(ROOM);
  /** By battle: its last turn and its result, if that was settled. */
  private readonly fates = new Int32Array(MOST_BATTLES);
  private used = POINT;
  private battle = 0;
  private previous = NONE;
  private history = NONE;
  private changesSeen = 0;

  /** How the battle under way ends, as given to `settle`, once `follow` has said so. */
  get result(): number {
    return (this.fates[this.battle] as number) & ((1 << RESULT_BITS) - 1);
  }

  forget(): void {
    this.used = POINT;
    this.battle = 0;
  }

  /** Battles meet only those of the same `seating`. That is 0 or 1, which no point is, so it can start a history. */
  begin(arena: Arena, seating: number): void {
    if (this.used > ROOM - ROOM_FOR_A_BATTLE || this.battle === MOST_BATTLES - 1) this.forget();
    this.fates[++this.battle] = NONE;
    this.previous = NONE;
    this.history = seating;
    this.changesSeen = arena.changes;
  }

  /** At the end of each turn, takes the arena on as far as the way is known. True once the result is. */
  follow(arena: Arena, steadyUntil: number): boolean {
    if (this.used > ROOM - ROOM_FOR_A_TURN) return false;
    const { points, fates } = this;
    for (let point = this.arrive(arena, steadyUntil); ; point = this.goOn(arena, point)) {
      const visit = points[point + VISIT] as number;
      const visitor = visit >> TURN_BITS;
      const delay = arena.turn - (visit & TURN_MASK);
      const fate = fates[visitor] as number;
      // On the same turn, all that follows is the same. On another, both battles must end within this stretch.
      if (fate !== NONE && (delay === 0 || (fate >> RESULT_BITS) + Math.max(0, delay) <= steadyUntil)) {
        fates[this.battle] = fate + (delay << RESULT_BITS);
        return true;
      }
      if (visitor === this.battle) arena.turn += turnsInCircles(arena, delay, steadyUntil);
      else points[point + VISIT] = (this.battle << TURN_BITS) | arena.turn;
      this.previous = point;
      if (points[point + NEXT] === NONE || arena.turn === steadyUntil) return false;
    }
  }

  /** A number from 1 to 15, for a battle that has just been won. It must not depend on the ground covered. */
  settle({ turn }: Arena, result: number): void {
    this.fates[this.battle] = (turn << RESULT_BITS) | result;
  }

  private arrive(arena: Arena, steadyUntil: number): number {
    while (this.changesSeen < arena.changes) {
      this.history = this.pointAt(this.history, ~arena.changeAt(++this.changesSeen));
    }
    const when = (this.history << TURN_BITS) | steadyUntil;
    const point = this.pointAt(when, (stanceOf(arena, 0) << STANCE_BITS) | stanceOf(arena, 1));
    if (this.points[this.previous + WHEN] === when) this.points[this.previous + NEXT] = point;
    return point;
  }

  private goOn(arena: Arena, from: number): number {
    const point = this.points[from + NEXT] as number;
    const where = this.points[point + WHERE] as number;
    arena.turn++;
    takeStance(arena, 0, where >> STANCE_BITS);
    takeStance(arena, 1, where & ((1 << STANCE_BITS) - 1));
    return point;
  }

  private pointAt(when: number, where: number): number {
    const { points, slots } = this;
    const slot = (Math.imul(when, 0x85ebca6b) + Math.imul(where, 0x9e3779b1)) >>> (32 - SLOT_BITS);
    const known = slots[slot] as number;
    if (points[known + WHERE] === where && points[known + WHEN] === when && known < this.used) return known;
    const point = this.used;
    this.used += POINT;
    slots[slot] = point;
    points[point + WHEN] = when;
    points[point + WHERE] = where;
    points[point + VISIT] = NONE;
    points[point + NEXT] = NONE;
    return point;
  }
}

/** A tank's pose and mode, in one number. */
function stanceOf({ tanks }: Arena, seat: number): number {
  const { pose, mode } = tanks[seat] as Tank;
  return (pose << MODE_BITS) | mode;
}

function takeStance(arena: Arena, seat: number, stance: number): void {
  arena.glide(arena.tanks[seat] as Tank, stance >> MODE_BITS, stance & ((1 << MODE_BITS) - 1));
}

/** How many turns can be passed over, once a battle is known to repeat with this period. */
export function turnsInCircles({ turn, settings }: Arena, period: number, steadyUntil: number): number {
  const left = steadyUntil - turn;
  // Poses matter only if a different stretch of the battle is still to come.
  return steadyUntil === settings.turns ? left : left - (left % period);
}
