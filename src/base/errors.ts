import type { Localized } from "./language.ts";

/** A stretch of one line of a text. Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

export const START_OF_FILE: Place = { line: 1, column: 1, length: 0 };

/** Something that a user wrote or asked for cannot be used. `message` is the English cause. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** A stable name for the kind of fault, such as `"unknown-key"`. */
  readonly code: string;
  /** The cause, in every language. */
  readonly text: Localized;
  /** Where the fault is, when it is in a text. */
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly length: number | undefined;

  constructor(code: string, text: Localized, place?: Place) {
    super(text.en);
    this.code = code;
    this.text = text;
    this.line = place?.line;
    this.column = place?.column;
    this.length = place?.length;
  }
}

/** What `read` gives, or else the `InputError` that it throws. Any other error is a bug, and is thrown on. */
export function attempt<Value>(read: () => Value): [Value, undefined] | [undefined, InputError] {
  try {
    return [read(), undefined];
  } catch (error) {
    if (error instanceof InputError) return [undefined, error];
    throw error;
  }
}

const LONGEST_QUOTE = 40;

/** Quotes a user's words for a message: shortened, and with invisible characters spelled out. */
export function quote(words: string): string {
  const characters = [...words.slice(0, LONGEST_QUOTE * 2 + 1)];
  const shown = characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join("")}…` : words;
  const spell = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return `"${shown.replace(/[\p{Cc}\p{Cf}]/gu, spell)}"`;
}

export function requireWhole(value: number, least: number, most: number, subject: Localized): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError("out-of-range", {
    en: `${subject.en} must be a whole number from ${least} to ${most}, not ${value}`,
    it: `${subject.it} deve essere un numero intero da ${least} a ${most}, non ${value}`,
  });
}

/** An element that the program knows to be there; a miss is a bug, not bad input. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no element ${index} among ${items.length}`);
  return item;
}
