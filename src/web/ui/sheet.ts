import Papa from "papaparse";
import type { Language } from "../../base/language.ts";

export type Cell = string | number | Date | null | undefined;

function italianTime(moment: Date): string {
  const two = (part: number): string => String(part).padStart(2, "0");
  const day = `${two(moment.getDate())}/${two(moment.getMonth() + 1)}/${moment.getFullYear()}`;
  return `${day} ${two(moment.getHours())}:${two(moment.getMinutes())}`;
}

/** CSV as that language's Excel opens it. The mark at the start says that it is UTF-8, and no text becomes a formula. */
export function printSheet(rows: readonly (readonly Cell[])[], language: Language): string {
  const isItalian = language === "it";
  const write = (cell: Cell): Cell => {
    if (cell instanceof Date) return isItalian ? italianTime(cell) : cell.toISOString();
    return typeof cell === "number" && isItalian ? String(cell).replace(".", ",") : cell;
  };
  const options = { delimiter: isItalian ? ";" : ",", escapeFormulae: /^[=+\-@\t\r]/ };
  return `\ufeff${Papa.unparse(
    rows.map((row) => row.map(write)),
    options,
  )}\r\n`;
}
