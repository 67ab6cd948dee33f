import { InputError, type Place, START_OF_FILE } from "./errors.ts";
import { normalized } from "./unicode.ts";

// Every JavaScript host has these two, but the language's own types do not.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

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

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return decodeWindows1252(bytes.subarray(hasMark ? 3 : 0));
  }
}

/** By the byte-order mark, or else by the zero bytes that Latin letters leave on one side of each pair. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  let lead = 0;
  bytes.forEach((byte, index) => {
    if (byte === 0) lead += index % 2 === 1 ? 1 : -1;
  });
  if (Math.abs(lead) * 8 <= bytes.length) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

// Some Node releases decode "windows-1252" as Latin-1, which loses these 32 characters.
const WINDOWS_1252_FROM_0X80 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

function decodeWindows1252(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_1252_FROM_0X80[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}
