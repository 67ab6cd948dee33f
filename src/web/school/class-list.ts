import Papa from "papaparse";
import { InputError, START_OF_FILE } from "../../base/errors.ts";
import { KIB, readText, type Source } from "../../base/text.ts";

export const MAX_LIST_BYTES = 256 * KIB;
const MOST_ROWS = 2000;
/** Further ones are passed over: a spreadsheet may save thousands of empty ones. */
const MOST_COLUMNS = 256;

/** A spreadsheet's cells, with a guess at which rows are pupils and which columns hold their names. */
export interface ClassList {
  readonly columns: readonly { readonly title: string; readonly isName: boolean }[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly isPupil: boolean }[];
}

type Row = readonly string[];

const PERSON = "(?:alunn[oaie]|student(?:essa|[eis])?|pupils?|alliev[oaie])";
const NAME = "(?:(?:first|last|given|family|full) ?names?|(?:sur|fore)?names?|(?:cog)?nom[ei]|nominativ[oi])";
/** A cell made only of such words: "Cognome e nome", "Pupil's name", "First name". */
const NAME_HEADING = new RegExp(`^(?:(?:${NAME}|${PERSON}|legal|preferred|e|and|s|a|dell|dello|del)(?: |$))+$`);
const LEADING_NUMBER = /^(?:\d+\s*[.)°-]?|[-•*])\s+/;
/** Two letters before any digit, and no address or year: "Anna Rossi 2" is a name, and a tax code is not. */
const NAME_LIKE = /^(?=[^\d]*\p{L}[^\d]*\p{L}|\p{Script=Han})(?!\S*\d|.*(?:[@:]|\d{4}))/u;
const TITLE_OR_FOOTER =
  /^(?:classe?|elenco|list of|register|registro|totale?|docente|insegnante|teacher|prof|liceo|istituto|scuola|school)\b/i;

/** Reads a list as a spreadsheet saves or copies it. @throws InputError */
export function readClassList(source: Source): ClassList {
  refuseWorkbook(source);
  const table = tableIn(readText(source, MAX_LIST_BYTES));
  const width = Math.max(0, ...table.map((row) => row.length));
  const headings = table.slice(0, 10).map((row) => row.filter(isNameHeading).length);
  const headerAt = headings.indexOf(Math.max(1, ...headings));
  const header = table[headerAt];
  const body = table.slice(headerAt + 1);
  const indexes = Array.from({ length: width }, (_, column) => column);
  const named = header
    ? indexes.filter((column) => isNameHeading(header[column] ?? ""))
    : guessNameColumns(body, indexes);
  const isPupil = (row: Row, index: number): boolean => {
    const name = nameIn(row, named);
    const isTitle = !header && index === 0 && row.filter(Boolean).length === 1 && named.length > 1;
    return NAME_LIKE.test(name) && !TITLE_OR_FOOTER.test(name) && !isTitle && !row.some(isNameHeading);
  };
  return {
    columns: indexes.map((column) => ({
      title: header?.[column] || body.at(-1)?.[column] || "",
      isName: named.includes(column),
    })),
    rows: body.map((cells, index) => ({ cells, isPupil: isPupil(cells, index) })),
  };
}

export function nameIn(cells: Row, columns: readonly number[]): string {
  return columns
    .map((column) => (cells[column] ?? "").replace(LEADING_NUMBER, ""))
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
}

function refuseWorkbook(source: Source): void {
  const start = typeof source === "string" ? "" : String.fromCharCode(...source.slice(0, 4));
  if (start !== "PK\u0003\u0004" && start !== "\u00d0\u00cf\u0011\u00e0") return;
  const cause = {
    en: "this is a whole workbook: save it as CSV, or copy its cells and paste them here",
    it: "questa è un'intera cartella di lavoro: salvala come CSV, oppure copia le celle e incollale qui",
  };
  throw new InputError("not-text", cause, START_OF_FILE);
}

function tableIn(text: string): Row[] {
  const table = upright(cellsOf(text.replace(/^\s*"?sep=."?\n/i, "")));
  if (table.length <= MOST_ROWS) return table.map((row) => row.slice(0, MOST_COLUMNS));
  const cause = {
    en: `this list has more than ${MOST_ROWS} rows: keep only those of one class`,
    it: `questo elenco ha più di ${MOST_ROWS} righe: tieni solo quelle di una classe`,
  };
  throw new InputError("too-large", cause, START_OF_FILE);
}

/** Of the three separators, the one that splits most rows. A comma in a title alone does not make a table. */
function cellsOf(text: string): Row[] {
  const split = (delimiter: string): Row[] => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter });
    // A quote that never closes would swallow every pupil after it.
    const rows =
      errors.length > 0
        ? text.split("\n").map((line) => line.split(delimiter).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1")))
        : data;
    return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
  };
  const splitRows = (rows: readonly Row[]): number =>
    rows.filter((row) => row.slice(row.findIndex(Boolean)).length > 1).length;
  const best = ["\t", ";", ","].map(split).reduce((one, other) => (splitRows(other) > splitRows(one) ? other : one));
  const lines = split("\t");
  const isTable = 2 * best.filter((row) => row.length > 1).length >= best.length;
  return isTable ? best : lines;
}

/** Names typed along one line are a list too. Two cells are more likely one pupil's surname and name. */
function upright(table: Row[]): Row[] {
  const [only = [], ...others] = table;
  const names = only.filter(Boolean);
  const isList = others.length === 0 && names.length > 2 && names.every((name) => NAME_LIKE.test(name));
  return isList ? names.map((name) => [name]) : table;
}

function isNameHeading(cell: string): boolean {
  const words = cell
    .toLowerCase()
    .replace(/\P{L}+/gu, " ")
    .trim();
  return words.length > 3 && NAME_HEADING.test(words);
}

/** The first two columns that look like names. One that repeats a single value is the class, or the like. */
function guessNameColumns(rows: readonly Row[], indexes: readonly number[]): number[] {
  const likely = indexes.filter((column) => {
    const names = rows.map((row) => nameIn(row, [column])).filter((name) => NAME_LIKE.test(name));
    return 2 * names.length >= rows.length && (rows.length < 5 || new Set(names).size > 2);
  });
  const [first = 0] = likely;
  // If the first already holds whole names, the next is a town or a note.
  const isWhole = rows.filter((row) => nameIn(row, [first]).includes(" ")).length > 0.8 * rows.length;
  return isWhole || likely.length === 0 ? [first] : likely.slice(0, 2);
}
