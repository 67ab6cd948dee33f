import { centreOf, type Point, pondScale, type Spiral } from "./spiral.ts";

/** A pawn's size at scale 1. */
export const PAWN = { width: 56, height: 78 } as const;

interface Spot extends Point {
  readonly scale: number;
}

/** Where each pawn stands. Those on one square shrink into a grid, so that none hides another. */
export function spotsOf(spiral: Spiral, squares: readonly number[]): Spot[] {
  return squares.map((square, player) => {
    const count = squares.filter((other) => other === square).length;
    const index = squares.slice(0, player).filter((other) => other === square).length;
    const floor = floorOf(spiral, square);
    const scaleWith = (rows: number): number =>
      Math.min(1.08, floor.width / Math.ceil(count / rows) / PAWN.width, floor.height / rows / PAWN.height);
    const rows = [1, 2, 3].reduce((best, each) => (scaleWith(each) > scaleWith(best) ? each : best));
    const [scale, columns] = [scaleWith(rows), Math.ceil(count / rows)];
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: floor.x + ((index % columns) - (inRow - 1) / 2) * PAWN.width * scale,
      y: floor.y + (row - (rows - 1) / 2) * PAWN.height * scale,
      scale,
    };
  });
}

function floorOf(spiral: Spiral, square: number): Point & { width: number; height: number } {
  const { x, y } = centreOf(spiral, square);
  if (square < spiral.cells.length) return { x, y, width: square === 0 ? 196 : 90, height: 86 };
  const { width, height } = spiral.clearing;
  const below = Math.min(height / 2 - 36, 82 * pondScale(spiral));
  return { x, y: y + below, width: width - 24, height: 72 };
}
