import { eastward, southward } from "./directions.ts";
import { type Field, isOpen, type Square } from "./field.ts";

/**
 * A field as tables. A square is `y * width + x`, and a pose is a square and a heading in one number.
 */
export interface Terrain {
  readonly width: number;
  readonly squares: number;
  /** By pose: the square ahead, or `BLOCKED`. */
  readonly ahead: Int16Array;
}

const BLOCKED = -1;

export const poseOf = (square: number, heading: number): number => square * 4 + heading;

export function poseAt(field: Pick<Field, "width">, { x, y }: Square, heading: number): number {
  return poseOf(y * field.width + x, heading);
}

export function terrainOf({ width, height, rows }: Field): Terrain {
  const ahead = new Int16Array(width * height * 4);
  for (let pose = 0; pose < ahead.length; pose++) {
    const x = ((pose >> 2) % width) + eastward(pose & 3);
    const y = Math.floor((pose >> 2) / width) + southward(pose & 3);
    ahead[pose] = isOpen(rows, x, y) ? y * width + x : BLOCKED;
  }
  return { width, squares: width * height, ahead };
}
