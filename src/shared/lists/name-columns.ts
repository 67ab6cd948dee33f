import { headingIn } from "./headings.ts";
import type { Layout } from "./layout.ts";
import { isWholeName, shapeOf, shareOf, wordsIn } from "./shapes.ts";

interface Column {
  readonly index: number;
  readonly title: string;
  /** Those of the typical rows. */
  readonly cells: readonly string[];
}

/** The columns that make a pupil's name, from left to right. */
export function nameColumns(layout: Layout): number[] {
  const { rows, model, typical, headerAt } = layout;
  const all = model.map((_, index) => ({
    index,
    title: rows[headerAt]?.[index] ?? "",
    cells: typical.map((row) => row[index] ?? ""),
  }));
  const worded = pupilsOwn(
    all.filter(({ cells }) => shareOf(cells, (cell) => shapeOf(cell) === "words") >= 0.5),
    layout,
  );
  const known = worded.filter(({ title }) => (headingIn(title) ?? "abroad") !== "abroad");
  const varied = preferring(worded, (column) => known.includes(column) || isVaried(column));
  const likely = preferring(varied, (column) => known.includes(column) || isCapitalised(column));
  const headed = likely.filter(({ title }) => headingIn(title));
  const first = known[0] ?? headed[0] ?? likely[0];
  if (!first) return [];

  const others = likely.filter((column) => column !== first);
  const isWhole = holdsWholeNames(first);
  const repeats = others.filter((column) => overlap(first, column));
  if (isWhole && repeats.some((column) => headed.includes(column) || !holdsWholeNames(column))) return [first.index];

  // A heading that comes again begins somebody else's name.
  const end = others.find(({ title }) => title && title === first.title)?.index ?? model.length;
  const parts = others.filter((column) => column.index < end && !repeats.includes(column));
  const named = parts.find((column) => known.includes(column)) ?? parts.find((column) => headed.includes(column));
  const beside = parts.filter((column) =>
    isWhole ? isGivenNames(column, first) : column.index === first.index + 1 || !holdsWholeNames(column),
  );
  const merged = beside.find(({ index, title }) => index === first.index + 1 && !title);
  const second = named ?? merged ?? beside.findLast(({ index }) => index === first.index - 1) ?? beside[0];
  // "Apellido 1" and "Apellido 2" are one part of the name.
  const stemOf = ({ title }: Column): string => title.replace(/\d/, "");
  const twin = second && parts.find((column) => column.title !== second.title && stemOf(column) === stemOf(second));
  if (second) return all.filter((column) => [first, second, twin].includes(column)).map(({ index }) => index);
  if (isWhole) return [first.index];
  const whole = repeats.find(holdsWholeNames);
  const next = parts.find(({ index }) => Math.abs(index - first.index) === 1);
  return whole ? [whole.index] : all.filter((column) => column === first || column === next).map(({ index }) => index);
}

/** Under a header of two levels, only the columns below "Pupil", and not those below "Parent". */
function pupilsOwn(columns: readonly Column[], { rows, headerAt }: Layout): readonly Column[] {
  const upper = rows[headerAt - 1] ?? [];
  const start = upper.findIndex((cell) => wordsIn(cell).some((word) => headingIn(word) === "pupil"));
  const groups = upper.flatMap((cell, index) => (shapeOf(cell) === "words" && cell !== upper[start] ? index : []));
  if (start < 0 || groups.length === 0) return columns;
  const end = groups.find((index) => index > start) ?? upper.length;
  const own = columns.filter(({ index }) => index >= start && index < end);
  return own.length > 1 || own.some(holdsWholeNames) ? own : columns;
}

function preferring(columns: readonly Column[], test: (column: Column) => boolean): readonly Column[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

const holdsWholeNames = ({ cells }: Column): boolean => shareOf(cells, isWholeName) > 0.6;
const varietyOf = ({ cells }: Column): number => new Set(cells).size / cells.length;

/** A class, a town or "present" fills its column with a few values. */
const isVaried = (column: Column): boolean => varietyOf(column) > 0.4;

/** A login or a note is in small letters. */
const isCapitalised = ({ cells }: Column): boolean =>
  shareOf(cells, (cell) => /^\P{Lu}*\p{Ll}\P{Lu}*$/u.test(cell.slice(0, 40))) < 0.5;

/** After "García López" comes "María", and after "Riva Luca" a town. Towns repeat, once there are rows enough. */
function isGivenNames(column: Column, surnames: Column): boolean {
  const isNext = column.index === surnames.index + 1 && !holdsWholeNames(column);
  return isNext && !headingIn(surnames.title) && column.cells.length > 4 && varietyOf(column) > 0.7;
}

/** Whether one column says again what the other says, or a part of it. */
function overlap(one: Column, other: Column): boolean {
  const isRepeated = (index: number): boolean => {
    const [these = [], those = []] = [one, other].map(({ cells }) => wordsIn(cells[index]?.toLowerCase()));
    return these.every((word) => those.includes(word)) || those.every((word) => these.includes(word));
  };
  return shareOf([...one.cells.keys()], isRepeated) > 0.6;
}
