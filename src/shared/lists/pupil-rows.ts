import { headingIn, isTestStudent, mentionsNames, roleIn, startsLikeTitle } from "./headings.ts";
import { isHeaderRow, type Layout } from "./layout.ts";
import { splitLead } from "./lines.ts";
import { isData, isHabit, isText, isWholeName, type Row, type Shape, shapeOf, shareOf, wordsIn } from "./shapes.ts";

export interface ListRow {
  /** The whole row, as text. */
  readonly text: string;
  /** For a row that holds no name, this is its text too. */
  readonly name: string;
  readonly isPupil: boolean;
  /** The guess could well be wrong, whichever way it went. */
  readonly isDoubtful: boolean;
}

// A row collects points for each way in which it differs from the typical ones. Titles and footers are expected
// before and after the pupils, so it takes fewer points to leave a row out there than among them.
const OUT_AT_AN_END = 2;
const OUT_ANYWHERE = 3;
const SURELY_OUT = 4;

/** Every row of the table, with the name that `columns` give it and a guess at whether it is a pupil's. */
export function pupilRows(layout: Layout, columns: readonly number[]): ListRow[] {
  const oddities = layout.rows.map(oddityMeter(layout, columns));
  const isOdd = (index: number): boolean => (oddities[index] ?? 0) >= OUT_AT_AN_END;
  const first = oddities.findIndex((oddity, index) => oddity === 0 || !(isOdd(index) || isOdd(index + 1)));
  const last = oddities.findLastIndex((oddity, index) => oddity === 0 || !(isOdd(index) || isOdd(index - 1)));
  const isPupil = oddities.map((oddity, index) =>
    first < 0 || last < 0 ? !isOdd(index) : index >= first && index <= last && oddity < OUT_ANYWHERE,
  );
  const arePupilsMarked = layout.typical.some((row) => roleIn(row[layout.roleColumn]) === "pupil");
  const rows = layout.rows.map((row, index): ListRow => {
    const oddity = oddities[index] ?? 0;
    const text = row.filter(Boolean).join(" ");
    const name = oddity < SURELY_OUT ? nameIn(row, columns) : text;
    const role = isTestStudent(name) ? "other" : oddity < SURELY_OUT && roleIn(row[layout.roleColumn]);
    if (role === "pupil" || role === "other") return { text, name, isPupil: role === "pupil", isDoubtful: false };
    if (arePupilsMarked && role === undefined && row[layout.roleColumn])
      return { text, name, isPupil: false, isDoubtful: true };
    return { text, name, isPupil: isPupil[index] === true, isDoubtful: oddity > 0 && oddity < SURELY_OUT };
  });
  return withoutRepeatedSections(rows, layout);
}

/**
 * A report may list the same people again under new headings, and a log gives them a row for each event or
 * parent. One repeated name is only a namesake, and many might be, so the teacher is asked about a log's.
 */
function withoutRepeatedSections(rows: readonly ListRow[], layout: Layout): ListRow[] {
  const header = layout.rows[layout.headerAt]?.join();
  const starts = layout.rows.flatMap((row, index) =>
    index === 0 || row.join() === header || isHeaderRow(row) ? index : [],
  );
  const seen = new Set<string>();
  return starts.flatMap((start, number) => {
    const section = rows.slice(start, starts[number + 1]);
    const listed = section.filter(({ isPupil }) => isPupil).map(({ name }) => name);
    const names = [...new Set(listed)];
    const repeated = names.filter((name) => seen.has(name)).length;
    const twice = names.filter((name) => isWholeName(name) && listed.indexOf(name) < listed.lastIndexOf(name)).length;
    const isListedAgain = repeated > 1 && 2 * repeated > names.length;
    const isLog = twice > 2 && 10 * twice > names.length;
    return section.map((row) => {
      if ((isListedAgain || isLog) && seen.has(row.name)) return { ...row, isPupil: false, isDoubtful: !isListedAgain };
      if (row.isPupil) seen.add(row.name);
      return row;
    });
  });
}

function nameIn(row: Row, columns: readonly number[]): string {
  const cells = columns.map((column) => splitLead(row[column] ?? "")[1]);
  return cells.filter(Boolean).join(" ");
}

function oddityMeter(layout: Layout, columns: readonly number[]): (row: Row, index: number) => number {
  const { rows, model, typical, headerAt } = layout;
  const header = rows[headerAt]?.join();
  const hasName = (row: Row): boolean => columns.every((column) => shapeOf(nameIn(row, [column])) === "words");
  const span = rows.slice(rows.indexOf(typical[0] ?? []), rows.indexOf(typical.at(-1) ?? []) + 1);
  const named = span.filter((row) => hasName(row) && row.join() !== header);
  const others = [...model.keys()].filter((column) => !columns.includes(column) && model[column] !== "empty");
  const leads = (column: number): boolean => columns.every((name) => column < name);
  const key =
    others.find((column) =>
      isKey(
        named.map((row) => row[column] ?? ""),
        model[column],
        leads(column),
      ),
    ) ?? -1;
  const usual = others.filter((column) => column !== key && shareOf(named, (row) => row[column]) > 0.7);
  const oddityOfName = nameMeter(typical.map((row) => nameIn(row, columns)));
  const plain = typical.filter((row) => oddityOfName(nameIn(row, columns), "middle") === 0);
  const [top, bottom] = [rows.indexOf(plain[0] ?? typical[0] ?? []), rows.indexOf(plain.at(-1) ?? [])];
  // Only a table of figures has a last row for their sum.
  const hasSums = others.some((column) => column !== key && model[column] === "number");
  const keyIn = (row: Row | undefined): string => row?.[key]?.replace(/\W/g, "") ?? "";

  return (row, index) => {
    const name = nameIn(row, columns);
    const isHeader = row.join() === header || (shapeOf(row[key]) !== "number" && mentionsNames(name));
    const parts = columns.map((column) => shapeOf(nameIn(row, [column])));
    if (isHeader || !parts.includes("words") || shapeOf(name) !== "words") return SURELY_OUT;

    const place = index <= top ? "top" : index > bottom && hasSums ? "sums" : "middle";
    const hasFigures = parts.some((shape) => shape === "number" || shape === "date");
    const own = (hasFigures ? OUT_ANYWHERE : 2 * Number(parts.includes("empty"))) + oddityOfName(name, place);
    const hasKey = isData(shapeOf(row[key])) && (model[key] === "sign" || keyIn(row) !== keyIn(rows[index - 1]));
    // A pupil's number vouches for the row, even if the surname is Scuola.
    if (hasKey && index > headerAt) return Math.min(own, OUT_ANYWHERE, Math.max(1, own - 1));

    const missing = usual.filter((column) => !row[column]).length;
    const clashes = usual.filter((column) => isClash(model[column] ?? "empty", shapeOf(row[column]))).length;
    const isAlone = place === "top" && (missing > 0 || key >= 0) && row.filter(Boolean).length === 1;
    const isTitle = index < headerAt || startsLikeTitle(name) || headingIn(name) !== undefined;
    // Two cells that both look like names are seldom anything else, and a newcomer may have no number yet.
    const isPair = columns.length > 1;
    const unlike = Math.min(missing + clashes + Number(isAlone), isPair ? 1 : 2);
    const keyless = key < 0 ? 0 : isPair && !leads(key) ? 1 : 2;
    return own + unlike + keyless + (isTitle ? 2 : 0);
  };
}

/** Text where the others have figures, or anything else where they have a date. */
function isClash(expected: Shape, found: Shape): boolean {
  return expected === "date" ? found !== "date" && found !== "empty" : isData(expected) && isText(found);
}

/** A column that numbers the pupils, or marks each with a bullet. Marks, dates and classes may be missing. */
function isKey(column: readonly string[], shape: Shape | undefined, leads: boolean): boolean {
  const cells = column.filter(Boolean);
  if (cells.length < column.length && !isHabit(column.map(Boolean))) return false;
  if (shape === "sign") return leads && !/\p{L}/u.test(cells[0] ?? "");
  const isDistinct = new Set(cells).size > Math.max(0.4 * cells.length, Math.min(1, cells.length - 1));
  return (
    (shape === "number" || shape === "code") && isDistinct && (leads || cells.every((cell) => /^\w{3,8}$/.test(cell)))
  );
}

type Place = "top" | "middle" | "sums";

/** Points for a name that is written unlike the others. Some count twice where a title or a sum is expected. */
function nameMeter(names: readonly string[]): (name: string, place: Place) => number {
  const usualLength =
    names.map((name) => wordsIn(name).length).sort((one, other) => one - other)[names.length >> 1] ?? 0;
  const unusual = (test: (name: string) => boolean): ((name: string) => boolean) =>
    shareOf(names, test) < (names.length === 2 ? 1 : 0.5) ? test : () => false;
  const hasDigits = unusual((name) => /\d/.test(name));
  const hasSigns = unusual((name) => /[^\p{L}\p{M}\d '’.,-]/u.test(name));
  const endsSmall = unusual((name) => /^\p{Ll}+$/u.test(lettered(name).at(-1) ?? ""));
  const isOneWord = unusual((name) => lettered(name).length === 1 && /^[\p{Lu}\p{Ll}]/u.test(name));
  const isInCapitals = unusual((name) => !/\p{Ll}/u.test(name) && /\p{Lu}/u.test(name));
  const isInSmall = unusual((name) => /\p{Ll}{2}/u.test(name));
  return (name, place) => {
    const isSentence = endsSmall(name) && /^\p{Lu}/u.test(name) && !name.endsWith(")");
    const isAbbreviated = /\p{L}{3}\..|^(?:\p{Lu}\.){2}/u.test(name);
    const isLong = wordsIn(name).length > usualLength + 2;
    return [
      hasDigits(name),
      hasSigns(name) || endsSmall(name),
      isSentence,
      isLong,
      ...[isAbbreviated, isAbbreviated],
      ...[isOneWord(name), isOneWord(name) && place !== "middle"],
      place === "top" && (isInCapitals(name) || isInSmall(name)),
    ].filter(Boolean).length;
  };
}

/** The words of a name, without a number or a class among them. */
const lettered = (name: string): string[] => wordsIn(name).filter((word) => !/\d/.test(word));
