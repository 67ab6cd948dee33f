import Papa from "papaparse";
import { InputError, START_OF_FILE } from "../../base/errors.ts";
import { KIB } from "../../base/text.ts";
import { headingIn } from "./headings.ts";
import { columnsOfLines, oneNumberALine, recipientsIn, refolded, splitLead } from "./lines.ts";
import { isWholeName, type Row, shapeOf, shareOf } from "./shapes.ts";

export const MAX_LIST_BYTES = 256 * KIB;
const MOST_ROWS = 2000;
/** Further ones are passed over: a spreadsheet may save thousands of empty ones. */
export const MOST_COLUMNS = 256;

/** The rows of a text that hold anything, all equally long, without the columns that are empty throughout. */
export function cellsIn(text: string): Row[] {
  const table = recipientsIn(text) ?? tableIn(oneNumberALine(text.replace(/^\s*"?sep=."?\n/i, "")));
  if (table.length > MOST_ROWS) {
    const cause = {
      en: `this list has more than ${MOST_ROWS} rows: keep only those of one class`,
      it: `questo elenco ha più di ${MOST_ROWS} righe: tieni solo quelle di una classe`,
    };
    throw new InputError("too-large", cause, START_OF_FILE);
  }
  return squared(stacked(squared(table)));
}

/** What a spreadsheet saves for a formula that failed: #REF!, #NOME?, #N/A. */
const FORMULA_ERROR = /^#(?:[A-Z/0]{3,12}[!?]|N\/[AD])$/;

function squared(rows: readonly Row[]): Row[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map((row) => row.length)));
  const used = [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
  return rows.map((row) => used.map((column) => (row[column] ?? "").replace(FORMULA_ERROR, "").replace(/\s+/g, " ")));
}

function tableIn(text: string): Row[] {
  const splits = ["\t", ";", ",", "|"].map((delimiter) => ({ delimiter, rows: split(text, delimiter) }));
  const { delimiter, rows } = splits.reduce((one, other) => (fitOf(other.rows) > fitOf(one.rows) ? other : one));
  const running = runningNames(rows, delimiter);
  if (running) return columnsOfLines(running);
  const filled = rows.map((row) => row.filter(Boolean));
  if (filled.every((row) => row.length === 1)) return linesIn(filled.flat(), text);
  // A comma in a title alone does not make a table.
  const isTable = delimiter === "\t" || shareOf(rows, (row) => row.length > 1) >= 0.5;
  if (!isTable) return linesIn(split(text, "\t").map(lineOf), text);
  return withLeadsApart(rows);
}

function withLeadsApart(rows: readonly Row[]): Row[] {
  const led = rows.map(([first = "", ...others]) => [...splitLead(first), ...others]);
  // A line that was typed without the table's separator has its number in the same cell as its name.
  const isNumberedApart = rows.some(([first]) => shapeOf(first) === "number") && !hasMostlyLeads(led);
  return isNumberedApart ? led.map((row, index) => (row[0] ? row : (rows[index] ?? []))) : led;
}

const lineOf = (row: Row): string => row.join(" ").trim();
const hasMostlyLeads = (rows: readonly Row[]): boolean => shareOf(rows, ([lead]) => lead) > 0.5;

function split(text: string, delimiter: string): Row[] {
  // Papa takes a quote after an indent as part of the text.
  const { data, errors } = Papa.parse<string[]>(text.replace(delimiter === "\t" ? /^ +"/gm : /^[ \t]+"/gm, '"'), {
    delimiter,
  });
  // A quote that never closes would swallow every pupil after it.
  const rows =
    errors.length > 0
      ? text.split("\n").map((line) => line.split(delimiter).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")))
      : data;
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

/** How many rows a separator splits. An indent splits nothing. */
function fitOf(rows: readonly Row[]): number {
  return rows.filter((row) => row.length - row.findIndex(Boolean) > 1).length;
}

function linesIn(lines: readonly string[], text: string): Row[] {
  // A spreadsheet that opened a CSV file in one column saves each line as one cell.
  const inner = lines.join("\n");
  if (inner.length < text.trim().length && shareOf(lines, (line) => /[;,]\S/.test(line)) > 0.5) return tableIn(inner);
  return refolded(lines) ?? aligned(lines) ?? columnsOfLines(lines);
}

/** Columns that are lined up with spaces. */
function aligned(lines: readonly string[]): Row[] | undefined {
  const rows = lines.map((line) => line.split(/ {2,}/));
  const width = rows[rows.length >> 1]?.length ?? 0;
  const isAligned = width > 2 && shareOf(rows, (row) => row.length === width) > 0.5;
  return isAligned && rows.some((row) => row.some((cell) => cell.includes(" "))) ? withLeadsApart(rows) : undefined;
}

/** To fit one page, a list may go on in a second block beside the first. Its numbers give that away. */
function stacked(rows: readonly Row[]): readonly Row[] {
  const numbersIn = (column: number): number[] =>
    rows.map((row) => Number.parseInt(row[column] ?? "", 10)).filter(Boolean);
  const left = numbersIn(0);
  const second = (rows[0] ?? []).findIndex((_, column) => {
    const numbers = column > 1 && left.length > 1 ? [...left, ...numbersIn(column)] : [];
    const hasNames = rows.some((row) => Number.parseInt(row[column] ?? "", 10) && shapeOf(row[column + 1]) === "words");
    return numbers.length > left.length + 1 && numbers.every((number, index) => number === index + 1) && hasNames;
  });
  if (second < 0) return rows;
  const blocks = [rows.map((row) => row.slice(0, second)), rows.map((row) => row.slice(second))];
  return blocks.flat().filter((row) => row.some(Boolean));
}

/** Names that follow each other along the line, as in a sentence. */
function runningNames(rows: readonly Row[], delimiter: string): string[] | undefined {
  const [first = [], ...others] = rows;
  const cells = rows.flat().filter(Boolean);
  const last = cells.pop() ?? "";
  const names = [...cells, ...last.replace(/(\p{Ll}{2})\.$/u, "$1").split(/(?:^| )(?:e|and) (?=\p{Lu})/u)].filter(
    Boolean,
  );
  const bare = names.map((name) => splitLead(name)[1]);
  if (cells.length === 0 || bare.some((name) => shapeOf(name) !== "words") || first.some(headingIn)) return undefined;
  const areWhole = shareOf(bare, isWholeName) > 0.7;
  // Two cells are more likely one pupil's surname and name, and a third may be a town.
  if (others.length === 0) return areWhole || names.length > (delimiter === "," ? 2 : 3) ? names : undefined;
  const isWrapped = delimiter === "," && first.length > 2 && others.some((row) => row.length !== first.length);
  return areWhole && isWrapped ? names : undefined;
}
