import { at } from "../../base/errors.ts";
import { type Random, seededRandom, shuffled } from "../../base/random.ts";
import { HEADINGS } from "../field/directions.ts";
import type { Field } from "../field/field.ts";
import { requireSeats, type Start } from "../field/start.ts";
import { poseAt } from "../field/terrain.ts";

export const MOST_EXACT_STARTS = 100_000;
export const SAMPLE_SIZE = 4096;

export const pairsAmong = (count: number): number => (count * (count - 1)) / 2;

/** The battles of a duel, in whose first half A has seat 1 and in whose second seat 2; or a sample of melees. */
export interface Starts {
  readonly exact: boolean;
  readonly count: number;
  /** For each battle, a pose for each seat. */
  readonly poses: Int16Array;
  /** Only for melees: likewise, the index of each seat's tank. */
  readonly seats?: Uint8Array;
  /** In a sample, each battle's seed for `chance`. */
  readonly seeds: Uint32Array | undefined;
}

export function countStarts(field: Field): number {
  return 2 * at(field.zones, 0).length * at(field.zones, 1).length * 16;
}

/**
 * Whether a league has both exact duels and duels with `chance`. Its standings add up battles, so there a sample
 * would outweigh an exact duel, and one idle `chance` could double a tank's points.
 */
export function isMixed(chances: readonly boolean[]): boolean {
  return chances.includes(true) && chances.filter((hasChance) => !hasChance).length >= 2;
}

/** In a mixed league a duel with `chance` plays every start once, like the others, with seeded luck. */
export function duelStarts(field: Field, hasChance: boolean, seed: number, inMixedLeague = false): Starts {
  const [first, second] = [posesIn(field, 0), posesIn(field, 1)];
  const playsAll = (!hasChance || inMixedLeague) && countStarts(field) <= MOST_EXACT_STARTS;
  const exact = playsAll && !hasChance;
  const count = playsAll ? countStarts(field) : SAMPLE_SIZE;
  const poses = new Int16Array(2 * count);
  const seeds = exact ? undefined : new Uint32Array(count);
  const random = seededRandom(seed);
  for (let battle = 0; battle < count; battle++) {
    const one = playsAll ? Math.floor(battle / second.length) % first.length : random.below(first.length);
    const other = playsAll ? battle % second.length : random.below(second.length);
    poses[2 * battle] = at(first, one);
    poses[2 * battle + 1] = at(second, other);
    if (seeds) seeds[battle] = random.below(2 ** 32);
  }
  return { exact, count, poses, seeds };
}

export function meleeStarts(field: Field, tanks: number, count: number, random: Random): Starts {
  requireSeats(field, tanks);
  const indexes = Array.from({ length: tanks }, (_, index) => index);
  const zones = indexes.map((seat) => posesIn(field, seat));
  const [poses, seats, seeds] = [new Int16Array(count * tanks), new Uint8Array(count * tanks), new Uint32Array(count)];
  for (let battle = 0; battle < count; battle++) {
    seats.set(shuffled(indexes, random), battle * tanks);
    poses.set(
      zones.map((zone) => at(zone, random.below(zone.length))),
      battle * tanks,
    );
    seeds[battle] = random.below(2 ** 32);
  }
  return { exact: false, count, poses, seats, seeds };
}

function posesIn(field: Field, seat: number): number[] {
  return at(field.zones, seat).flatMap((square) => HEADINGS.map((_, heading) => poseAt(field, square, heading)));
}

/** What `playBattle` needs to play one of these battles again, with A given first. */
export interface BattleStart {
  readonly starts: readonly Start[];
  readonly seed?: number;
}

export function battleStart(
  { width }: Pick<Field, "width">,
  { count, poses, seats, seeds }: Starts,
  battle: number,
): BattleStart {
  const tanks = poses.length / count;
  const seated = seats
    ? [...seats.subarray(tanks * battle, tanks * (battle + 1))]
    : battle < count / 2
      ? [0, 1]
      : [1, 0];
  const starts = seated.map((_, tank) => {
    const seat = seated.indexOf(tank) + 1;
    const pose = at(poses, tanks * battle + seat - 1);
    return { seat, x: (pose >> 2) % width, y: Math.floor((pose >> 2) / width), heading: at(HEADINGS, pose & 3) };
  });
  return seeds ? { starts, seed: at(seeds, battle) } : { starts };
}
