import { type Heading, headingIn } from "./headings.ts";
import type { Layout } from "./layout.ts";
import { isWholeName, shapeOf, shareOf, wordsIn } from "./shapes.ts";

interface Column {
  readonly index: number;
  readonly title: string;
  /** Those of the typical rows. */
  readonly cells: readonly string[];
}

/** The columns that make a pupil's name, from left to right. */
export function nameColumns(layout: Layout): { names: number[]; isDoubtful: boolean } {
  const { rows, model, typical, headerAt, roleColumn } = layout;
  const all = model.map((_, index) => ({
    index,
    title: rows[headerAt]?.[index] ?? "",
    cells: typical.map((row) => row[index] ?? ""),
  }));
  const worded = pupilsOwn(
    all.filter(
      ({ index, cells }) => index !== roleColumn && shareOf(cells, (cell) => shapeOf(cell) === "words") >= 0.5,
    ),
    layout,
  );
  const headed = byHeadings(worded);
  const { chosen, isDoubtful } = headed ? { chosen: headed, isDoubtful: false } : byShape(worded);
  return { names: all.filter((column) => chosen.includes(column)).map(({ index }) => index), isDoubtful };
}

/** A heading that comes again is of somebody else's name, so the first of each kind counts. */
function byHeadings(columns: readonly Column[]): Column[] | undefined {
  const under = (...kinds: Heading[]): Column[] =>
    columns.filter(({ title }) => kinds.includes(headingIn(title) as Heading));
  const [[family, otherFamily], [given]] = [under("family"), under("given")];
  const [name] = preferring(under("name", "pupil"), isCapitalised);
  const part = family ?? given;
  const isFirst = name && part && name.index < Math.min(part.index, (given ?? part).index);
  if (isFirst && holdsWholeNames(name) && overlap(name, part)) return [name];
  // "Apellido 1" and "Apellido 2" are one part of the name. Beside both parts, a bare "name" is a login.
  if (family && given) return otherFamily?.title.endsWith("2") ? [family, otherFamily, given] : [family, given];
  return name && part && !overlap(name, part) ? [name, part] : undefined;
}

/** One column, which a heading may point to, and perhaps a neighbour that completes it. */
function byShape(columns: readonly Column[]): { chosen: Column[]; isDoubtful: boolean } {
  const [headed] = besidesLogins(columns.filter(({ title }) => headingIn(title)));
  const capitalised = preferring(columns, isCapitalised);
  const first = headed ?? preferring(capitalised, (column) => isVaried(column))[0];
  if (!first) return { chosen: [], isDoubtful: false };
  const others = capitalised.filter((column) => column !== first);
  const repeats = others.filter((column) => overlap(first, column));
  const [before, after] = [-1, 1].map((step) =>
    others.find((column) => column.index === first.index + step && !repeats.includes(column)),
  );
  if (holdsWholeNames(first)) {
    // After "García López" comes "María", and after "Riva Luca" a town. Towns repeat, once there are rows enough.
    const mayGoOn = after && repeats.length === 0 && !holdsWholeNames(after) && !(headed && after.title);
    const goesOn = mayGoOn && after.cells.length > 4 && isVaried(after, 0.7);
    return { chosen: goesOn ? [first, after] : [first], isDoubtful: Boolean(mayGoOn) };
  }
  const isMerged = headed && after && !after.title;
  const second = isMerged
    ? after
    : ([before, after, ...others].find((column) => column && !repeats.includes(column) && isVaried(column)) ?? after);
  const whole = repeats.find(holdsWholeNames);
  if (!second) return { chosen: [whole ?? first], isDoubtful: false };
  return {
    chosen: [first, second],
    isDoubtful:
      !isMerged && !whole && (others.length > 1 || !isVaried(second) || shareOf(first.cells, isWholeName) >= 0.5),
  };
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

/** A login may be headed "name" too: lriva, RivLuc or Luca.Riva. */
const besidesLogins = (columns: readonly Column[]): readonly Column[] =>
  preferring(preferring(columns, isCapitalised), holdsWholeNames);

const holdsWholeNames = ({ cells }: Column): boolean =>
  shareOf(cells, (cell) => isWholeName(cell) && /[ ,]/.test(cell)) > 0.6;

/** A class, a town or "present" fills its column with a few values. In a long list, given names repeat too. */
const isVaried = ({ cells }: Column, share = 0.4): boolean => new Set(cells).size > share * Math.min(cells.length, 30);

/** A login or a note is in small letters. */
const isCapitalised = ({ cells }: Column): boolean =>
  shareOf(cells, (cell) => /^\P{Lu}*\p{Ll}\P{Lu}*$/u.test(cell.slice(0, 40))) < 0.5;

/** Whether one column says again what the other says, or a part of it. */
function overlap(one: Column, other: Column): boolean {
  const isRepeated = (index: number): boolean => {
    const [these = [], those = []] = [one, other].map(({ cells }) => wordsIn(cells[index]?.toLowerCase()));
    return these.every((word) => those.includes(word)) || those.every((word) => these.includes(word));
  };
  return shareOf([...one.cells.keys()], isRepeated) > 0.6;
}
