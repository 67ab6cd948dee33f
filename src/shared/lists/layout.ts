import { headingIn, isRoleHeading, roleIn } from "./headings.ts";
import { isData, isText, isWholeName, type Row, type Shape, shapeOf, shareOf } from "./shapes.ts";

/** How a table is built: most of its rows look alike, and those are the pupils'. */
export interface Layout {
  readonly rows: readonly Row[];
  /** The shapes of the most typical row's cells. */
  readonly model: readonly Shape[];
  /** The rows that are much like it. */
  readonly typical: readonly Row[];
  /** The index of the row of headings, or -1. */
  readonly headerAt: number;
  /** The column that says who is a pupil and who a teacher or a parent, or -1. */
  readonly roleColumn: number;
}

const HEADER_WITHIN = 30;

export function layoutOf(rows: readonly Row[]): Layout {
  const shapes = rows.map((row) => row.map(shapeOf));
  const worded = wordedHeader(rows, shapes);
  const header = rows[worded]?.join();
  // Other headings begin another table, which says nothing of this one's shape.
  const next = rows.findIndex(
    (row, index) => worded >= 0 && index > worded + 1 && isHeaderRow(row) && row.join() !== header,
  );
  const body = shapes
    .slice(0, next < 0 ? undefined : next)
    .filter((row, index) => index > worded && rows[index]?.join() !== header && row.includes("words"));

  const counts = new Map<string, number>();
  for (const row of body) {
    for (const key of row.map((shape, column) => shape + column)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  // Titles and headings are words too, so a number or a date in its place says more.
  const weightOf = (shape: Shape, column: number): number =>
    shape === "empty" ? 0 : ((counts.get(shape + column) ?? 0) - 0.9) * (isData(shape) ? 1.5 : 1);
  const likeness = (row: readonly Shape[], other: readonly Shape[]): number =>
    row.reduce((sum, shape, column) => sum + (shape === other[column] ? weightOf(shape, column) : 0), 0);
  const model = body.reduce((best, row) => (likeness(row, row) >= likeness(best, best) ? row : best), []);

  const isHeaderLike = (row: readonly Shape[]): boolean => {
    // "N." and "#" head a column of numbers.
    const read = row.map((shape, column) =>
      column === 0 && shape === "sign" && model[0] === "number" ? "words" : shape,
    );
    const clashes = model.filter((shape, column) => isData(shape) && isText(read[column] ?? "empty"));
    return 2 * clashes.length > read.filter(isData).length;
  };
  const least = 0.7 * likeness(model, model);
  const alike = new Set(body.filter((row) => likeness(row, model) >= least && !isHeaderLike(row)));
  const isTypical = shapes.map((row) => alike.has(row));
  const above = shapes.slice(0, Math.max(0, isTypical.indexOf(true)));
  const shaped = above.findLastIndex((row) => isHeaderLike(row) && row.filter(isText).length > 1);
  const typical = rows.filter((_, index) => isTypical[index]);
  const roleColumn = model.findIndex((_, column) => {
    const roles = typical.map((row) => roleIn(row[column]));
    // Where no row is a pupil's, it describes somebody beside the pupil, such as the parent to call.
    if (isRoleHeading(rows[worded]?.[column])) return roles.some((role) => role !== "other");
    return shareOf(roles, Boolean) > 0.7 && roles.some((role) => role && role !== "other");
  });
  return { rows, model, typical, headerAt: worded < 0 ? shaped : worded, roleColumn };
}

export const isHeaderRow = (row: Row): boolean => row.some((cell) => (headingIn(cell) ?? "pupil") !== "pupil");

/** The early row with the most headings of names. */
function wordedHeader(rows: readonly Row[], shapes: readonly (readonly Shape[])[]): number {
  const scores = rows.slice(0, HEADER_WITHIN).map((row, index) => {
    const below = rows.slice(index + 1);
    const headings = row.filter((cell, column) => {
      const heading = headingIn(cell);
      if (heading !== "pupil") return heading;
      // Among surnames, or beside a pupil's number, it is a surname.
      const isNumbered = shapes[index]?.slice(0, column).some((shape) => shape === "number");
      return !isNumbered && shareOf(below, (other) => isWholeName(other[column] ?? "")) > 0.5;
    });
    return headings.length === 0 ? 0 : headings.length + shareOf(row, Boolean);
  });
  return scores.indexOf(Math.max(0.5, ...scores));
}
