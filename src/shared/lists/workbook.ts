// Only the cells that hold something are read. Libraries fill the whole grid, which a tiny file can make enormous.
/// <reference path="./saxen.d.ts" />
import { strFromU8, type Unzipped, unzipSync } from "fflate";
import Papa from "papaparse";
import { Parser } from "saxen";
import { InputError } from "../../base/errors.ts";
import { KIB } from "../../base/text.ts";
import { MAX_LIST_BYTES, MOST_COLUMNS } from "./cells.ts";
import { unreadable } from "./unreadable.ts";

const MAX_PACKED_BYTES = 4 * KIB * KIB;
const MAX_UNPACKED_BYTES = 16 * KIB * KIB;
const LONGEST_CELL = 200;

/** The sheets of an .xlsx file that are shown and hold anything, each as text with tabs. @throws InputError */
export function sheetsIn(bytes: Uint8Array): { name: string; text: string }[] {
  try {
    const parts = unpack(bytes);
    if (parts.mimetype) throw unreadable("ods");
    if (!parts["xl/workbook.xml"]) throw unreadable("document");
    const paths = new Map<string | undefined, string>();
    readXml(parts["xl/_rels/workbook.xml.rels"], (_, { Id, Type = "", Target = "" }) => {
      const path = Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`;
      paths.set(Id, path).set(Type.split("/").at(-1), path);
    });
    const partOf = (idOrType?: string): Uint8Array | undefined => parts[paths.get(idOrType) ?? ""];
    const shared = { strings: stringsIn(partOf("sharedStrings")), isDate: dateStylesIn(partOf("styles")) };
    const sheets: { name: string; text: string }[] = [];
    let room = MAX_UNPACKED_BYTES;
    readXml(parts["xl/workbook.xml"], (tag, { name = "", id, state = "visible" }) => {
      if (tag !== "sheet" || state !== "visible") return;
      const part = partOf(id);
      if (!part) throw unreadable("damaged");
      const text = textIn(part, shared);
      room -= Math.max(part.length, text.length);
      if (room < 0) throw unreadable("large");
      if (text) sheets.push({ name, text });
    });
    return sheets;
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

type Attributes = Readonly<Record<string, string | undefined>>;

/** Names come without their prefixes. `onText` hears of values and texts, but not of formulas or pronunciations. */
function readXml(
  part: Uint8Array | undefined,
  onOpen: (tag: string, attributes: Attributes) => void,
  onText?: (text: string) => void,
): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  const open: string[] = [];
  const hear = (text: string): void => {
    if (/^[vt]$/.test(open.at(-1) ?? "") && open.at(-2) !== "rPh") onText?.(text);
  };
  const parser = new Parser();
  parser.on("openTag", (name, attributes, decode) => {
    open.push(local(name));
    onOpen(
      local(name),
      Object.fromEntries(Object.entries(attributes()).map(([key, value]) => [local(key), decode(value)])),
    );
  });
  parser.on("closeTag", () => open.pop());
  parser.on("text", (text, decode) => hear(decode(text)));
  parser.on("cdata", hear);
  if (part) parser.parse(strFromU8(part));
}

function stringsIn(part: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  readXml(
    part,
    (tag) => tag === "si" && strings.push(""),
    (text) => strings.push((strings.pop() ?? "") + text),
  );
  return strings.map(tidy);
}

/** By style. A date is stored as a number of days, and only its style tells it from a pupil's number. */
function dateStylesIn(part: Uint8Array | undefined): boolean[] {
  const dateFormats = new Set(["14", "15", "16", "17", "22"]);
  const styles: boolean[] = [];
  readXml(part, (tag, { numFmtId = "", formatCode = "" }) => {
    if (tag === "numFmt" && /yy/i.test(formatCode)) dateFormats.add(numFmtId);
    // The styles before this list are not those that cells refer to.
    if (tag === "cellXfs") styles.length = 0;
    if (tag === "xf") styles.push(dateFormats.has(numFmtId));
  });
  return styles;
}

/** Hidden rows and columns are left out. A text that grows too long for a list is cut short, and is refused when it is read. */
function textIn(part: Uint8Array, { strings, isDate }: { strings: string[]; isDate: boolean[] }): string {
  let text = "";
  let row: { readonly attributes: Attributes; value: string }[] = [];
  let [column, isShown] = [-1, true];
  const hiddenColumns: boolean[] = Array(MOST_COLUMNS).fill(false);
  const endRow = (): void => {
    const cells = Array.from(row, (cell) => {
      const { t: type = "n", s: style } = cell?.attributes ?? {};
      const value = cell?.value ?? "";
      if (value === "" || type === "e") return "";
      if (type === "s") return strings[Number(value)] ?? "";
      return (type === "n" && isDate[Number(style)] && dateOf(Number(value))) || tidy(value);
    });
    const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
    if (filled.length > 0) text += `${Papa.unparse([filled], { delimiter: "\t" })}\n`;
    [row, column] = [[], -1];
  };
  let current: Attributes = {};
  readXml(
    part,
    (tag, attributes) => {
      const isHidden = ["1", "true"].includes(attributes.hidden ?? "");
      if (tag === "col" && isHidden) hiddenColumns.fill(true, Number(attributes.min) - 1, Number(attributes.max));
      if (tag === "row") {
        endRow();
        isShown = !isHidden;
      }
      if (tag !== "c") return;
      const letters = /^[A-Z]{1,3}/.exec(attributes.r ?? "")?.[0];
      column = letters
        ? [...letters].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0) - 1
        : column + 1;
      current = attributes;
    },
    (value) => {
      if (isShown && hiddenColumns[column] === false && text.length <= MAX_LIST_BYTES)
        row[column] = { attributes: current, value: (row[column]?.value ?? "") + value };
    },
  );
  endRow();
  return text;
}

const dateOf = (days: number): string | undefined => new Date(Date.UTC(1899, 11, 30 + days)).toJSON()?.slice(0, 10);

/** `_x000D_` is how a workbook spells a character that XML cannot hold. */
function tidy(cell: string): string {
  return cell
    .replace(/(?:[\s\p{Cc}]|_x00[01][\dA-F]_)+/gu, " ")
    .trim()
    .slice(0, LONGEST_CELL);
}
