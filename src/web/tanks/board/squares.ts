import { CELL } from "./tank-art.tsx";

/** One path that repeats a drawing in every square that `wanted` picks: far lighter than a node for each. */
export function inSquares(
  rows: readonly string[],
  drawing: string,
  wanted: (mark: string, x: number, y: number) => boolean,
): string {
  return rows
    .flatMap((row, y) => [...row].map((mark, x) => (wanted(mark, x, y) ? `M${x * CELL} ${y * CELL}${drawing}` : "")))
    .join("");
}

export const SQUARE = `h${CELL}v${CELL}h${-CELL}z`;
