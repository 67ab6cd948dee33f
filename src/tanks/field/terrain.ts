import { eastward, southward } from "./directions.ts";
import { type Field, isOpen, type Square } from "./field.ts";
import { GAP_SQUARES, GAP_WIDTH, TIDE_BIT, TWICE_OVER, WAY_BITS } from "./registers.ts";
import { Flood } from "./tide.ts";

/** A field as tables. A square is `y * width + x`, and a pose is a square and a heading in one number. */
export interface Terrain {
  readonly width: number;
  readonly squares: number;
  /** By square: its x, y and depth, in 8, 8 and 16 bits. */
  readonly places: Int32Array;
  /** By square: the four gaps to a wall or the edge, as in `Register.compassGaps`. */
  readonly walls: Int32Array;
  /** By `slopeIndex`: which ways are uphill and which are water, as in `Register.compass`. */
  readonly slopes: Int32Array;
  readonly flood: Flood;
}

export const poseOf = (square: number, heading: number): number => square * 4 + heading;

export function poseAt(field: Pick<Field, "width">, { x, y }: Square, heading: number): number {
  return poseOf(y * field.width + x, heading);
}

/**
 * Neighbours differ in depth by one at most, so around a square the water has four stages: none, on the lower
 * neighbours, on the level ones too, and on all. `under` is the square's depth less the water line.
 */
export function slopeIndex(square: number, under: number): number {
  return ((square << 2) + 3 + ((under + 1) >> 31) + (under >> 31) + ((under - 1) >> 31)) | 0;
}

const terrains = new WeakMap<Field, Terrain>();

/** Making one takes longer than a battle, so each field keeps its own. */
export function terrainOf(field: Field): Terrain {
  const terrain = terrains.get(field) ?? tablesOf(field);
  terrains.set(field, terrain);
  return terrain;
}

function tablesOf({ width, height, rows, tide }: Field): Terrain {
  const flood = new Flood({ rows, tide });
  const places = new Int32Array(width * height);
  const walls = new Int32Array(width * height);
  const slopes = new Int32Array(width * height * 4).fill(Number(flood.deepest >= 0) << TIDE_BIT);
  for (let square = 0; square < walls.length; square++) {
    const [x, y, depth] = [square % width, Math.floor(square / width), flood.depths[square] as number];
    places[square] = x | (y << 8) | (depth << 16);
    for (let heading = 0; heading < 4; heading++) {
      const [dx, dy] = [eastward(heading), southward(heading)];
      let gap = 1;
      while (isOpen(rows, x + gap * dx, y + gap * dy)) gap++;
      (walls[square] as number) |= gap << (GAP_WIDTH * heading);
      if (gap === 1 || depth < 0) continue;
      const fall = (flood.depths[square + dy * width + dx] as number) - depth;
      for (let stage = 0; stage < 4; stage++) {
        const bits = (Number(fall < 0) << WAY_BITS.uphill) | (Number(fall + stage >= 2) << WAY_BITS.water);
        (slopes[square * 4 + stage] as number) |= (bits * TWICE_OVER) << heading;
      }
    }
  }
  return { width, squares: walls.length, places, walls, slopes, flood };
}

/** The open squares straight ahead of a pose, up to `most`. */
export function lineFrom({ walls, width }: Terrain, pose: number, most: number): number[] {
  const [square, heading] = [pose >> 2, pose & 3];
  const length = Math.min(most, (((walls[square] as number) >> (GAP_WIDTH * heading)) & GAP_SQUARES) - 1);
  return Array.from({ length }, (_, index) => square + (index + 1) * (southward(heading) * width + eastward(heading)));
}

/** Whether the square ahead of a pose is nearer to high ground than its own. */
export function isUphill({ slopes }: Terrain, pose: number): boolean {
  return (((slopes[pose & ~3] as number) >> (WAY_BITS.uphill + (pose & 3))) & 1) === 1;
}

/** By the four bits of the sides that are uphill: the one that `climb` takes, of ahead, right, left and behind. */
const SIDES_CLIMBED = Int8Array.from(
  { length: 16 },
  (_, sides) => [0, 1, 3, 2].find((side) => (sides >> side) & 1) ?? -1,
);

/** The heading that `climb` takes from a pose, or −1 if no way is uphill. */
export function wayUp({ slopes }: Terrain, pose: number): number {
  const side = SIDES_CLIMBED[((slopes[pose & ~3] as number) >> (WAY_BITS.uphill + (pose & 3))) & 0b1111] as number;
  return side < 0 ? side : (pose + side) & 3;
}
