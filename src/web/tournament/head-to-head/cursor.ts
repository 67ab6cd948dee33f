/** A square of the heat map, by positions in the standings. */
export interface Cursor {
  readonly row: number;
  readonly column: number;
}

/** The most rows, and columns, that are drawn at once: a whole class, but not the 250,000 squares of 500 tanks. */
export const SHEET = 32;

export const sheetOf = (position: number): number => position - (position % SHEET);

/** Where a key leads, as in a spreadsheet; undefined for a key that is not ours. */
export function moved(from: Cursor, key: string, hasControl: boolean, count: number): Cursor | undefined {
  const { row, column } = from;
  const targets: Record<string, readonly [number, number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - SHEET, column],
    PageDown: [row + SHEET, column],
    Home: [hasControl ? 0 : row, 0],
    End: [hasControl ? count : row, count],
  };
  const target = targets[key];
  const within = (position: number): number => Math.max(0, Math.min(position, count - 1));
  return target && { row: within(target[0]), column: within(target[1]) };
}
