import { normalized } from "../../base/unicode.ts";
import { SYMBOLS } from "./word.ts";

export interface Token {
  readonly kind: "word" | "number" | "sign";
  /** In lower case and without accents, with one spelling for each operator. */
  readonly text: string;
  /** As it was typed. */
  readonly typed: string;
  /** From 0, within its line. */
  readonly start: number;
}

export interface Line {
  readonly tokens: readonly Token[];
  /** What follows `#` or `//`, if the line has one. */
  readonly comment: string | undefined;
}

export const COMMENT_MARK = /#|\/\//;
const TOKEN = /(\p{L}[\p{L}\p{M}]*['’‘`´ʼ]?)|(\d+(?:[.,]\d+)?)|[<>=!]=|<>|&&|\|\||\S/gu;

export function splitLine(line: string): Line {
  const mark = COMMENT_MARK.exec(line);
  const tokens = [...line.slice(0, mark?.index).matchAll(TOKEN)].map((match): Token => {
    const [typed, word, number] = match;
    if (word) return { kind: "word", text: plainWord(word), typed, start: match.index };
    if (number) return { kind: "number", text: number.replace(",", "."), typed, start: match.index };
    return { kind: "sign", text: SYMBOLS[typed] ?? typed, typed, start: match.index };
  });
  if (tokens.length > 1 && /^[.;]$/.test(tokens.at(-1)?.text ?? "")) tokens.pop();
  return { tokens, comment: mark ? line.slice(mark.index + mark[0].length).trimEnd() : undefined };
}

/** `Probabilità`, `probabilita'` and `PROBABILITA` are one word. */
export function plainWord(word: string): string {
  return normalized(word, "NFD")
    .replace(/[\p{M}'’‘`´ʼ]/gu, "")
    .toLowerCase();
}
