import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { attempt } from "../../base/errors.ts";
import { KIB } from "../../base/text.ts";
import { listText, namesIn, readClassList } from "./class-list.ts";
import { roleIn } from "./headings.ts";
import { unreadable } from "./unreadable.ts";

/** As a reader's limit, this lets four times as many bytes be loaded, which a workbook with a logo may need. */
export const LIST_FILE_LIMIT = KIB * KIB;

export interface Sheet {
  /** Empty for a text file. */
  readonly name: string;
  /** As if its cells had been copied and pasted. */
  readonly text: string;
}

/** A text file's text, or a workbook's sheets, the likeliest first. @throws InputError */
export async function openListFile(bytes: Uint8Array): Promise<Sheet[]> {
  const start = new TextDecoder("windows-1252").decode(bytes.subarray(0, 5));
  if (start.startsWith("PK\u0003\u0004")) {
    const sheets = (await import("./workbook.ts")).sheetsIn(bytes);
    // A cover, a page of notes or the teachers may come before the list.
    const listAt = sheets.findIndex((sheet) => roleIn(sheet.name) !== "other" && holdsList(sheet));
    return [...sheets.splice(Math.max(0, listAt), 1), ...sheets];
  }
  if (start.startsWith("ÐÏ\u0011à")) throw unreadable("xls");
  if (start === "%PDF-" || start === "{\\rtf") throw unreadable("document");
  if (isWebPage(bytes)) throw unreadable("html");

  const isLegacy = !bytes.includes(0) && new TextDecoder().decode(bytes).includes("\ufffd");
  if (isLegacy && bytes.some((byte) => UNUSED_ON_WINDOWS.includes(byte))) throw unreadable("encoding");
  const text = listText(bytes);
  // A name that is spoilt may look too odd to be ticked.
  const names = readClassList(text).rows.flatMap(({ name, isPupil, isDoubtful }) =>
    isPupil || isDoubtful ? name : [],
  );
  if (isLegacy && names.some((name) => MISREAD_ACCENT.test(name))) throw unreadable("encoding");
  return [{ name: "", text }];
}

function holdsList({ text }: Sheet): boolean {
  const [names = []] = attempt(() => namesIn(readClassList(text)));
  return names.length > 2;
}

const UNUSED_ON_WINDOWS = [0x81, 0x8d, 0x8f, 0x90, 0x9d];
/** What the accents of a Mac or of DOS become when they are read as Windows's. */
const MISREAD_ACCENT = new RegExp(
  [
    // A sign in a word: Cant—, Niccol•, Mu–oz, K”nig.
    /\p{L}[‚„…†‡‰‹•—˜™›¡¢£¤§·]|[ƒˆ]|\p{Ll}–\p{Ll}|\p{Ll}[“‘](?!\S)|^[^“]*\p{L}”/u,
    // A letter of the wrong case, or one that ends no name: NoŽ, MŸller, DÕAngelo, CANTë, NOÔ.
    /\p{Ll}[À-ÖØ-ÞŠŽŸŒ]|\p{Lu}[ŠŽŸŒ]\p{Ll}|\p{L}Õ\p{L}\p{Ll}|\p{Lu}{2}[ëãôñíÔÞ](?!\S)/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "u",
);

/** Many registers export a web page, and name it .xls. */
function isWebPage(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, KIB)).replace(/[\0\ufffd]/g, "");
  return /^\s*(?:<(?:[!?]|(?:html|head|meta|style|body|div|table)\b)|MIME-Version:)/i.test(start);
}
