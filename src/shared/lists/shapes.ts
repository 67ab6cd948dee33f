export type Row = readonly string[];

/** What a cell looks like, in any language. `words` could be a name; `remark` is text that could not. */
export type Shape = "empty" | "words" | "remark" | "number" | "date" | "address" | "code" | "sign";

/** No more of a cell is judged, which keeps every pattern quick on a cell of any length. */
const JUDGED_LENGTH = 200;

const SHAPES: readonly (readonly [Shape, RegExp])[] = [
  ["empty", /^$/],
  ["address", /\S@\S/],
  ["date", /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?!\d)/],
  ["number", /^\P{L}*\d\P{L}*$/u],
  ["code", /^\S*\d/],
  ["remark", /:|\d{4}/],
  // Digits may follow: "Anna Rossi 2" tells two pupils apart.
  ["words", /^\D*\p{L}\D*\p{L}|\p{Script=Han}/u],
];

export function shapeOf(cell = ""): Shape {
  const judged = cell.slice(0, JUDGED_LENGTH);
  return SHAPES.find(([, pattern]) => pattern.test(judged))?.[0] ?? "sign";
}

export const isText = (shape: Shape): boolean => shape === "words" || shape === "remark";
export const isData = (shape: Shape): boolean => shape !== "empty" && !isText(shape);

export function wordsIn(cell = ""): string[] {
  return cell.slice(0, JUDGED_LENGTH).match(/[\p{L}\d][\p{L}\p{M}\d'’-]*/gu) ?? [];
}

const PARTICLE = /^(?:\p{L}{1,2}|d[ae]l\p{L}{0,2}|v[ao]n)$/iu;

/** "Riva Luca" is a whole name, and "De Luca" is only a surname. */
export function isWholeName(cell: string): boolean {
  const [first = "", ...others] = wordsIn(cell);
  return others.length > (PARTICLE.test(first) ? 1 : 0);
}

/** The part of `items`, from 0 to 1, that passes the test. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** Whether a run of rows, half of the list or more, nearly all have something. */
export function isHabit(has: readonly boolean[]): boolean {
  const run = has.slice(has.indexOf(true), has.lastIndexOf(true) + 1);
  return run.length > 1 && 2 * run.length >= has.length && shareOf(run, Boolean) >= 0.75;
}
