import { at } from "../../base/errors.ts";
import { seededRandom } from "../../base/random.ts";
import { HEADINGS } from "../arena/directions.ts";
import type { Field } from "../arena/field.ts";
import type { Start } from "../arena/start.ts";
import { poseAt } from "../arena/terrain.ts";

export const MOST_EXACT_STARTS = 100_000;
export const SAMPLE_SIZE = 4096;

/** The battles of a duel. In the first half A has seat 1; in the second half, seat 2. */
export interface DuelStarts {
  readonly exact: boolean;
  readonly count: number;
  /** Two for each battle: seat 1's pose, then seat 2's. */
  readonly poses: Int16Array;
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
export function duelStarts(field: Field, hasChance: boolean, seed: number, inMixedLeague = false): DuelStarts {
  const posesIn = (seat: number): number[] =>
    at(field.zones, seat).flatMap((square) => HEADINGS.map((_, heading) => poseAt(field, square, heading)));
  const [first, second] = [posesIn(0), posesIn(1)];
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

/** What `playBattle` needs to play one battle of a duel again, with A given first. */
export interface DuelBattle {
  readonly starts: readonly Start[];
  readonly seed?: number;
}

export function duelBattle({ width }: Field, { count, poses, seeds }: DuelStarts, battle: number): DuelBattle {
  const seats = battle < count / 2 ? [1, 2] : [2, 1];
  const starts = seats.map((seat) => {
    const pose = at(poses, 2 * battle + seat - 1);
    return { seat, x: (pose >> 2) % width, y: Math.floor((pose >> 2) / width), heading: at(HEADINGS, pose & 3) };
  });
  return seeds ? { starts, seed: at(seeds, battle) } : { starts };
}
