import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../../base/errors.ts";
import { KIB } from "../../base/text.ts";
import { unreadable } from "./unreadable.ts";

const MAX_PACKED_BYTES = 4 * KIB * KIB;
const MAX_UNPACKED_BYTES = 16 * KIB * KIB;
const MAX_CELLS = 1_000_000;
const LAST_ROW = 2 ** 20;

/** The sheets of an .xlsx file that hold anything, each as text with tabs. @throws InputError */
export async function sheetsIn(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  try {
    const parts = unpack(bytes);
    if (parts.mimetype) throw unreadable("ods");
    if (!parts["xl/workbook.xml"]) throw unreadable("document");
    if (Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0) > MAX_CELLS) throw unreadable("large");
    // The library has no limit of its own, and would unpack in a worker that the pages' security policy forbids.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
    return sheets.flatMap(({ sheet, data }) => {
      const rows = data.map((row) => row.map(textOf)).filter((row) => row.some(Boolean));
      return rows.length > 0 ? { name: sheet, text: Papa.unparse(rows, { delimiter: "\t", newline: "\n" }) } : [];
    });
  } catch (error) {
    throw error instanceof InputError ? error : unreadable("damaged");
  }
}

function unpack(bytes: Uint8Array): Unzipped {
  if (bytes.length > MAX_PACKED_BYTES) throw unreadable("large");
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.xml$|\.rels$|^mimetype$/.test(name)) return false;
      // No part grows past the size that it declares.
      total += Math.max(size, originalSize);
      if (total > MAX_UNPACKED_BYTES) throw unreadable("large");
      return true;
    },
  });
}

/** The library fills the whole rectangle out to the furthest value, however few values there are. */
function cellsSpanned(part: Uint8Array): number {
  let [width, height] = [0, 0];
  for (const [, letters = "", row, end] of strFromU8(part).matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]{0,500}?(\/?)>/g)) {
    if (Number(row) > LAST_ROW) return Number.POSITIVE_INFINITY;
    if (letters === "" || end === "/") continue;
    const column = [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
  }
  return width * height;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? "";
  return String(cell ?? "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
