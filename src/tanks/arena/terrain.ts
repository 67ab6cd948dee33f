import { eastward, southward } from "./directions.ts";
import { type Field, isOpen, type Square } from "./field.ts";
import { Flood } from "./tide.ts";

/**
 * A field as tables. A square is `y * width + x`, and a pose is a square and a heading in one number.
 */
export interface Terrain {
  readonly width: number;
  readonly squares: number;
  /** By pose: the square ahead, or `BLOCKED`. */
  readonly ahead: Int16Array;
  readonly flood: Flood;
}

const BLOCKED = -1;

export const poseOf = (square: number, heading: number): number => square * 4 + heading;

export function poseAt(field: Pick<Field, "width">, { x, y }: Square, heading: number): number {
  return poseOf(y * field.width + x, heading);
}

export function terrainOf({ width, height, rows, tide }: Field): Terrain {
  const ahead = new Int16Array(width * height * 4);
  for (let pose = 0; pose < ahead.length; pose++) {
    const x = ((pose >> 2) % width) + eastward(pose & 3);
    const y = Math.floor((pose >> 2) / width) + southward(pose & 3);
    ahead[pose] = isOpen(rows, x, y) ? y * width + x : BLOCKED;
  }
  return { width, squares: width * height, ahead, flood: new Flood({ rows, tide }) };
}

/** Whether the square ahead of a pose is nearer to high ground than its own. */
export function isUphill({ ahead, flood: { depths } }: Terrain, pose: number): boolean {
  const next = ahead[pose] as number;
  return next >= 0 && (depths[next] as number) < (depths[pose >> 2] as number);
}

/** Ahead, right, left, behind. */
const CLIMBING_ORDER = [0, 1, 3, 2];

/** The heading that `climb` takes from a pose, if any way is uphill. */
export function wayUp(terrain: Terrain, pose: number): number | undefined {
  for (const side of CLIMBING_ORDER) {
    const heading = (pose + side) & 3;
    if (isUphill(terrain, poseOf(pose >> 2, heading))) return heading;
  }
  return undefined;
}
