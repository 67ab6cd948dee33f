import { getBOMEncoding, TextDecoder, TextEncoder } from "@exodus/bytes/encoding-browser.js";
import { InputError, type Place, START_OF_FILE } from "./errors.ts";
import { normalized } from "./unicode.ts";

/** A file's bytes, or its text. */
export type Source = string | Uint8Array;

export const KIB = 1024;

/** The most bytes that a text of `limit` can take on disk: UTF-16 with CRLF and a byte-order mark. */
export function bytesToRead(limit: number): number {
  return limit * 4 + 4;
}

/**
 * Reads a text however it was saved: UTF-8, UTF-16 or Windows-1252, with any line ending and any kind of space.
 * `limit` counts the UTF-8 bytes of the clean text, so that the way of saving never decides whether a file fits.
 */
export function readText(source: Source, limit: number): string {
  if (source.length > bytesToRead(limit)) throw tooLarge(limit);
  const plain = (typeof source === "string" ? source : decode(source))
    .replace(/\r+\n?|[\u0085\u2028\u2029]/g, (ending) => "\n".repeat(ending.endsWith("\n") ? 1 : ending.length))
    .replace(/[\ufeff\u200b\u2060]/g, "")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000\f\v]/g, " ");
  const text = normalized(plain, "NFC");
  if (new TextEncoder().encode(text).length > limit) throw tooLarge(limit);
  const binary = text.search(/[^\P{Cc}\n\t]/u);
  if (binary < 0) return text;
  const cause = {
    en: "this is not a plain text file: it holds a control character",
    it: "questo non è un file di testo semplice: contiene un carattere di controllo",
  };
  throw new InputError("not-text", cause, placeAt(text, binary, 1));
}

export function placeAt(text: string, offset: number, length: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, length };
}

export function describeSize(bytes: number): string {
  return bytes >= KIB * KIB ? `${bytes / KIB / KIB} MiB` : `${bytes / KIB} KiB`;
}

function tooLarge(limit: number): InputError {
  const size = describeSize(limit);
  const cause = { en: `the file is larger than the limit of ${size}`, it: `il file supera il limite di ${size}` };
  return new InputError("too-large", cause, START_OF_FILE);
}

/** The rule books promise UTF-16 and Windows-1252, and no library tells those from UTF-8 when there is no mark. */
export function decode(bytes: Uint8Array): string {
  // In UTF-16, Latin letters leave a zero byte on one side of each pair.
  const lean = bytes.reduce((sum, byte, index) => (byte === 0 ? sum + (index % 2) * 2 - 1 : sum), 0);
  const unmarked = Math.abs(lean) * 8 <= bytes.length ? "utf-8" : lean > 0 ? "utf-16le" : "utf-16be";
  const encoding = getBOMEncoding(bytes) ?? unmarked;
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes).replace(/^ï»¿/, "");
  }
}
