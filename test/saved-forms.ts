import { InputError } from "../src/base/errors.ts";

const WINDOWS_1252 = { "–": "\x96", "“": "\x93", "”": "\x94", "’": "\x92" };

/** One text, as editors really save it. */
export function savedForms(text: string): [string, Uint8Array][] {
  const outsideComments = (change: (part: string) => string) => text.replace(/^[^#\n]+/gm, change);
  return [
    ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["a lone CR", Buffer.from(text.replaceAll("\n", "\r"))],
    ["a byte-order mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    [
      "Windows-1252",
      Buffer.from(
        text.replace(/[–“”’]/g, (character) => WINDOWS_1252[character]),
        "latin1",
      ),
    ],
    ["decomposed accents", Buffer.from(text.normalize("NFD"))],
    ["non-breaking spaces", Buffer.from(text.replaceAll(" ", "\u00a0"))],
    ["indents and blank lines", Buffer.from(`\n \t${text.replaceAll("\n", "  \n\n\t ")}\n\n`)],
    ["extra spaces", Buffer.from(outsideComments((part) => part.replaceAll(" ", "   ")))],
  ];
}

/** A refusal, as `line:column: cause`. */
export function faultIn(read: () => unknown): string {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return `${error.line}:${error.column}: ${error.message}`;
    throw error;
  }
  return "it was accepted";
}
