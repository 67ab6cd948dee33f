import Papa from "papaparse";
import type { Language } from "../base/language.ts";

export type Cell = string | number | Date | null | undefined;
type Rows = readonly (readonly Cell[])[];

/** What a spreadsheet takes for the start of a formula, the full-width signs included. */
const FORMULA = /^[=+\-@\t\r\uff1d\uff0b\uff0d\uff20]/;

/** Tells Excel that a file is UTF-8. */
export const BYTE_ORDER_MARK = "\ufeff";

/** CSV in which no text becomes a formula: such text gets an apostrophe before it. */
export function printCsv(rows: Rows, { delimiter = ",", newline = "\n" } = {}): string {
  const cells = rows.map((row) => [...row]);
  return Papa.unparse(cells, { delimiter, newline, escapeFormulae: FORMULA }) + newline;
}

function italianTime(moment: Date): string {
  const two = (part: number): string => String(part).padStart(2, "0");
  const day = `${two(moment.getDate())}/${two(moment.getMonth() + 1)}/${moment.getFullYear()}`;
  return `${day} ${two(moment.getHours())}:${two(moment.getMinutes())}`;
}

/** CSV as that language's Excel opens it. */
export function printSheet(rows: Rows, language: Language): string {
  const isItalian = language === "it";
  const write = (cell: Cell): Cell => {
    if (cell instanceof Date) return isItalian ? italianTime(cell) : cell.toISOString();
    return typeof cell === "number" && isItalian ? String(cell).replace(".", ",") : cell;
  };
  const cells = rows.map((row) => row.map(write));
  return BYTE_ORDER_MARK + printCsv(cells, { delimiter: isItalian ? ";" : ",", newline: "\r\n" });
}
