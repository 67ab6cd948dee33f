import { at } from "../../../base/errors.ts";
import type { Square } from "../../../tanks/field/field.ts";
import { GROUND, sizeOf } from "./sketch.ts";

export const SYMMETRIES = ["none", "turn", "across", "down", "four"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

interface Reflection {
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** XORed with a zone's index, so that zone 1 is answered by zone 2, and 3 by 4. */
  readonly partner: number;
}

const HALF_TURN: Reflection = { flipX: true, flipY: true, partner: 1 };
const REFLECTIONS: Readonly<Record<Symmetry, readonly Reflection[]>> = {
  none: [],
  turn: [HALF_TURN],
  across: [{ flipX: true, partner: 1 }],
  down: [{ flipY: true, partner: 1 }],
  four: [{ flipX: true, partner: 2 }, { flipY: true, partner: 3 }, HALF_TURN],
};

export interface PaintedSquare extends Square {
  readonly mark: string;
}

/** What a symmetry adds to one touch of the brush. */
export function mirrorImagesOf(
  rows: readonly string[],
  { x, y, mark }: PaintedSquare,
  symmetry: Symmetry,
): PaintedSquare[] {
  const { width, height } = sizeOf(rows);
  const zone = Number(mark);
  return REFLECTIONS[symmetry].map(({ flipX, flipY, partner }) => ({
    x: flipX ? width - 1 - x : x,
    y: flipY ? height - 1 - y : y,
    mark: zone ? String(((zone - 1) ^ partner) + 1) : mark,
  }));
}

export function painted(
  rows: readonly string[],
  squares: readonly Square[],
  mark: string,
  symmetry: Symmetry,
): string[] {
  const grid = rows.map((row) => [...row]);
  const painted = squares.map((square) => ({ ...square, mark }));
  // The brush goes last: on an axis, a square is its own mirror image.
  for (const square of [...painted.flatMap((each) => mirrorImagesOf(rows, each, symmetry)), ...painted])
    at(grid, square.y)[square.x] = square.mark;
  return grid.map((row) => row.join(""));
}

/** The squares after `from`, up to `to`: a fast hand leaves no gaps. */
export function lineTo(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + Math.round(((to.x - from.x) * (step + 1)) / steps),
    y: from.y + Math.round(((to.y - from.y) * (step + 1)) / steps),
  }));
}

/** Grows and shrinks in the middle, so that start zones stay at their edges. */
export function resized(rows: readonly string[], width: number, height: number): string[] {
  const widened = rows.map((row) => stretched([...row], width, GROUND).join(""));
  return stretched(widened, height, GROUND.repeat(width));
}

function stretched(items: readonly string[], length: number, filler: string): string[] {
  const kept = Math.min(items.length, length);
  const head = Math.ceil(kept / 2);
  return [...items.slice(0, head), ...Array<string>(length - kept).fill(filler), ...items.slice(head - kept)];
}
