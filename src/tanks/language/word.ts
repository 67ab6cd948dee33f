import type { Localized } from "../../base/language.ts";
import type { Direction } from "../field/directions.ts";

/**
 * One entry of the vocabulary. The parser, the printer, the editor and the reference page all work from these.
 *
 * In a spelling, `a|b` is either word and `[a]` may be left out. Capitals are slots: DIR is any direction,
 * HEADING a compass one, WITHIN an optional "within N", PERCENT a percentage, and NAME a mode's name.
 */
export interface Word {
  /** How it is printed. */
  readonly spelling: Localized;
  /** Other ways to write it, in either language, without accents. */
  readonly also?: readonly string[];
  readonly help: Localized;
  /** The original game had it, so the palette offers it first. */
  readonly isOriginal?: boolean;
  /** The first rule book that has it; 1 by default. A replay that holds it says so. */
  readonly since?: number;
  /** It is about the tide, and tells nothing new if every field is dry. */
  readonly needsTide?: boolean;
}

export type Slot = "DIR" | "HEADING" | "WITHIN" | "PERCENT" | "NAME";

export function hasSlot(word: Word, slot: Slot): boolean {
  return word.spelling.en.includes(slot);
}

/** The first of each is printed in its language; all are read. */
export const KEYWORDS = {
  if: {
    en: ["if", "when", "else|otherwise [,] if", "elif|elsif|elseif"],
    it: ["se", "quando", "altrimenti|senno [,] se", "se invece"],
  },
  action: { en: ["then", ", then", "→|⇒", "-|= >"], it: ["allora", ", allora"] },
  otherwise: {
    en: ["otherwise", "otherwise|else [,|:]"],
    it: ["altrimenti", "altrimenti|senno [,|:]", "[se] condizione di default"],
  },
  not: { en: ["not", "no"], it: ["non", "nessun", "non e vero che"] },
  and: { en: ["and"], it: ["e", "ed"] },
  or: { en: ["or"], it: ["o", "oppure"] },
  switch: {
    en: ["and switch to", "and|, switch|change [mode] to"],
    it: ["e passa a", "e|ed|, passa a|ad|al|in"],
  },
  within: { en: ["within"], it: ["entro"] },
} as const;

/** Signs that programmers type, and what they stand for. */
export const SYMBOLS: Readonly<Record<string, string>> = {
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "<>": "!=",
  "==": "=",
  "&&": "and",
  "&": "and",
  "||": "or",
  "|": "or",
  "!": "not",
};

export type Keyword = keyof typeof KEYWORDS;

interface DirectionWords {
  /** Printed after a sensor. */
  readonly where: Localized;
  /** Printed after an action. */
  readonly whither: Localized;
  readonly also?: readonly string[];
}

const both = (en: string, it: string): DirectionWords => ({ where: { en, it }, whither: { en, it } });

export const DIRECTION_WORDS: Readonly<Record<Direction, DirectionWords>> = {
  ahead: {
    where: { en: "ahead", it: "davanti" },
    whither: { en: "forward", it: "avanti" },
    also: ["forwards", "front", "straight", "fronte", "dritto", "diritto"],
  },
  right: { ...both("right", "a destra"), also: ["dx"] },
  behind: {
    where: { en: "behind", it: "dietro" },
    whither: { en: "back", it: "indietro" },
    also: ["backward", "backwards"],
  },
  left: { ...both("left", "a sinistra"), also: ["sx"] },
  north: both("north", "a nord"),
  east: both("east", "a est"),
  south: both("south", "a sud"),
  west: both("west", "a ovest"),
};

/** What may stand before a direction, as in "on my left" or "alla mia destra": one of each list, in order. */
export const BEFORE_DIRECTION = [
  ["on", "to", "a", "ad", "in", "all", "al", "alla", "sulla", "verso", "di"],
  ["the", "my", "mia"],
];
