import { normalized } from "../../base/unicode.ts";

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
  /** What follows `#`, if the line has one. */
  readonly comment: string | undefined;
}

const TOKEN = /(\p{L}[\p{L}\p{M}]*['’‘`´ʼ]?)|(\d+(?:[.,]\d+)?)|[<>=!]=|<>|\S/gu;
const SIGNS: Readonly<Record<string, string>> = { "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "==": "=" };

export function splitLine(line: string): Line {
  const hash = line.indexOf("#");
  const tokens = [...(hash < 0 ? line : line.slice(0, hash)).matchAll(TOKEN)].map((match): Token => {
    const [typed, word, number] = match;
    if (word) return { kind: "word", text: plainWord(word), typed, start: match.index };
    if (number) return { kind: "number", text: number.replace(",", "."), typed, start: match.index };
    return { kind: "sign", text: SIGNS[typed] ?? typed, typed, start: match.index };
  });
  if (tokens.length > 1 && tokens.at(-1)?.text === ".") tokens.pop();
  return { tokens, comment: hash < 0 ? undefined : line.slice(hash + 1).trimEnd() };
}

/** `Probabilità`, `probabilita'` and `PROBABILITA` are one word. */
export function plainWord(word: string): string {
  return normalized(word, "NFD")
    .replace(/[\p{M}'’‘`´ʼ]/gu, "")
    .toLowerCase();
}
