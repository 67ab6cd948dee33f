// Lists with no columns of their own: typed, or pasted from a mail or a PDF.
import { isHabit, type Row, wordsIn } from "./shapes.ts";

const ADDRESS = /([<([]?[^\s<>()[\],;@]{1,64}@[^\s<>()[\],;@]{1,255}[>)\]]?)/;

/** The recipients of a mail, a row each. Undefined for any other text, a table with addresses in it included. */
export function recipientsIn(text: string): Row[] | undefined {
  const isOneLine = !text.trim().includes("\n") && text.split("@").length > 2;
  if (!isOneLine && !/@[^\s@>]{1,255}>/.test(text)) return undefined;
  const parts = text.split(ADDRESS);
  const rows: Row[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [before = "", address = ""] = parts.slice(index, index + 2);
    // A line that ends after a comma or an address was wrapped by the mail, perhaps in the middle of a name.
    const isWrapped = index > 0 && /^ *[,;] *[^\s:][^\n:]*\n[^\n:]*$/.test(before.slice(0, 200));
    const lines = (isWrapped ? before.replace("\n", " ") : before).split("\n");
    const cells = lines.map((line) => line.replace(/^[\s,;]+/, "").trim());
    const name = cells.pop() ?? "";
    if (/[\t;]|,$/.test(name)) return undefined;
    const [, label = "", rest = ""] = /^(\p{L}+:)?\s*(.*)/u.exec(name) ?? [];
    // The sender is told from the recipients by a label that is kept.
    const kept = /^(?:from|da):/i.test(label) ? name : rest.replace(/^["'](.*)["']$/, "$1");
    rows.push(...cells.map((cell) => [cell]), [kept, address]);
  }
  return rows.filter((row) => row.some(Boolean));
}

const NUMBER_BEFORE_NAME = /(?:^|[ ,;]{1,9})(\d{1,3})(?:([.)]) ?(?=\p{L})| (?=\p{Lu}))(?!\p{L}{3,10}\.? \d{4})/gu;

/** Gives each of "1. Mario Rossi 2. Anna Bianchi" a line. Numbers with no dot or bracket must count up by one. */
export function oneNumberALine(text: string): string {
  return text.replace(/^[^\t\n]+$/gm, (line) => {
    const marks = [...line.matchAll(NUMBER_BEFORE_NAME)];
    const isRun = marks.slice(1).every(([, number, dot], index) => {
      const step = Number(number) - Number(marks[index]?.[1]);
      return step === 1 || (step > 1 && dot && marks[index]?.[2]);
    });
    return marks.length > 1 && isRun ? line.replace(NUMBER_BEFORE_NAME, "\n$1. ") : line;
  });
}

/** A table copied with each cell on a line of its own gets its rows back, from the numbers 1, 2, 3 that start them. */
export function refolded(lines: readonly string[]): Row[] | undefined {
  const starts: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (/^\d+[.)]?$/.test(line) && Number.parseInt(line, 10) === starts.length + 1) starts.push(index);
  }
  const [first = 0, second = 0] = starts;
  const width = second - first;
  if (width < 2 || width > 20 || 2 * starts.length * width < lines.length) return undefined;
  const end = (starts.at(-1) ?? 0) + width;
  const alone = (line: string): Row => ["", line];
  return [
    ...lines.slice(0, first).map(alone),
    ...starts.map((start, index) => lines.slice(start, starts[index + 1] ?? end)),
    ...lines.slice(end).map(alone),
  ];
}

/** A number or a bullet that touches the name: "1.Riva", "1Riva", "-Riva". */
const TIGHT = /\d{1,4}[.):°–-]+(?=\p{L}[\p{L}'’])|\d{1,3}(?=\p{Lu}\p{Ll}{2})|[-–•*·](?=\p{L})/u.source;
/** A number, a code or a bullet that stands apart: "12)", "S10423", "•", "a)". */
const APART = /[^\s@]{0,20}\d[^\s@]{0,20}|[^\s\p{L}]{1,3}|[a-z]\)/u.source;
const LEAD = new RegExp(`^(?:(?!${TIGHT})(?:${APART})\\s+(?=\\S)){0,4}(?:${TIGHT})?`, "u");

export function splitLead(cell: string): [lead: string, rest: string] {
  const lead = LEAD.exec(cell)?.[0] ?? "";
  const rest = cell.slice(lead.length);
  return /^\P{L}{0,2}\p{L}/u.test(rest) ? [lead.trim(), rest] : ["", cell];
}

/** A date, an address or a long number is never part of a name. */
const SURE_TAIL =
  /\s(?:[-–—] )?(?=[^\s@]{1,64}@|\S{0,20}\d[-/.]\d|\S{0,20}\d{4}|\p{L}{6}\d\d\p{L}|\d\d? \p{L}{3,10}\.? \d{4})/u;
/** A class, a mark or a note is cut off only if the other lines have one too. */
const LIKELY_TAIL = /\s(?:[-–—] |(?=\S{0,20}\d|\(|[^\s@]{1,64}@))/;
const LAST_LETTER = / (?=\p{Lu}$)/u;

/** Cuts each line into what leads the name, the name, and what follows it. */
export function columnsOfLines(lines: readonly string[]): Row[] {
  const led = lines.map(splitLead);
  const texts = led.map(([, text]) => text);
  const tail = isHabit(texts.map((text) => LIKELY_TAIL.test(text))) ? LIKELY_TAIL : SURE_TAIL;
  const halves = texts.map((text) => cutAt(text, tail));
  const letters = halves.map(([name]) => (wordsIn(name).length > 2 ? cutAt(name, LAST_LETTER)[1] : ""));
  // Many different letters are initials. Two or so are a column: M and F.
  const hasLetters = isHabit(letters.map(Boolean)) && new Set(letters.filter(Boolean)).size <= 2;
  return halves.map(([name, rest], index) => {
    const named = hasLetters ? cutAt(name, LAST_LETTER) : [name];
    return [led[index]?.[0] ?? "", ...named, ...cutAt(rest, / /)];
  });
}

function cutAt(text: string, gap: RegExp): [string, string] {
  const found = gap.exec(text);
  return found ? [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()] : [text, ""];
}
