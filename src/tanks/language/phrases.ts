import { LANGUAGES, type Language, type Localized, localized } from "../../base/language.ts";
import { DIRECTIONS, type Direction, HEADINGS } from "../field/directions.ts";
import type { Cursor } from "./cursor.ts";
import { isReserved, LONGEST_MODE_NAME, modeNamed } from "./modes.ts";
import { STRATEGY_LIMITS } from "./strategy.ts";
import { plainWord } from "./tokens.ts";
import { BEFORE_DIRECTION, DIRECTION_WORDS, KEYWORDS, type Slot, type Word } from "./word.ts";

/** What filled a phrase's slots. */
export interface Slots {
  direction?: Direction;
  amount?: number;
  mode?: string;
}

type Part = Slot | { readonly words: readonly string[]; readonly optional: boolean };

/** One way to write `meaning`. `language` is set on the spellings that are printed, the only ones that hints offer. */
export interface Phrase<Meaning> {
  readonly meaning: Meaning;
  readonly parts: readonly Part[];
  readonly language: Language | undefined;
}

export function phrase<Meaning>(meaning: Meaning, spelling: string, language?: Language): Phrase<Meaning> {
  const parts = spelling.split(/[ ']/).map((part): Part => {
    if (/^[A-Z]+$/.test(part)) return part as Slot;
    return { words: part.replace(/[[\]]/g, "").split("|").map(plainWord), optional: part.startsWith("[") };
  });
  return { meaning, parts, language };
}

export function phrasesOf<Meaning>(meaning: Meaning, word: Word): Phrase<Meaning>[] {
  return [
    ...LANGUAGES.map((language) => phrase(meaning, word.spelling[language], language)),
    ...(word.also ?? []).map((spelling) => phrase(meaning, spelling)),
  ];
}

/** The words that can come first. */
function openingsOf([first, ...rest]: readonly Part[]): readonly string[] {
  if (typeof first !== "object") throw new Error("A phrase must begin with a word");
  return first.optional ? [...first.words, ...openingsOf(rest)] : first.words;
}

/** Phrases that may stand in the same place, filed by the words that they begin with. */
export class Phrasebook<Meaning> {
  private readonly byOpening = new Map<string | undefined, Phrase<Meaning>[]>();
  private readonly openings: readonly string[];

  constructor(phrases: readonly Phrase<Meaning>[]) {
    for (const each of phrases) {
      for (const word of openingsOf(each.parts)) this.byOpening.set(word, [...(this.byOpening.get(word) ?? []), each]);
    }
    this.openings = [...this.byOpening.keys()] as string[];
  }

  /** Takes the longest of those that stand at the cursor. */
  take(cursor: Cursor): { meaning: Meaning; slots: Slots } | undefined {
    const start = cursor.position;
    const candidates = this.byOpening.get(cursor.next?.text) ?? [];
    // This fails, and so leaves the words for an error's hint.
    if (candidates.length === 0) cursor.take(this.openings);
    let best: { meaning: Meaning; slots: Slots } | undefined;
    let end = start;
    for (const candidate of candidates) {
      const slots: Slots = {};
      cursor.position = start;
      const matches = candidate.parts.every((part) => {
        if (typeof part === "string") return SLOT_READERS[part](cursor, slots);
        if (cursor.take(part.words) !== undefined || part.optional) return true;
        if (cursor.position > start && candidate.language === cursor.language) {
          cursor.expect(localized(() => `"${part.words[0]}"`));
        }
        return false;
      });
      if (matches && cursor.position > end) [best, end] = [{ meaning: candidate.meaning, slots }, cursor.position];
    }
    cursor.position = end;
    return best;
  }
}

const DIRECTION_BY_WORD = new Map(
  DIRECTIONS.flatMap((direction) => {
    const { where, whither, also = [] } = DIRECTION_WORDS[direction];
    const spellings = [where.en, whither.en, where.it, whither.it, ...also];
    return spellings.map((spelling) => [spelling.replace(/^a /, ""), direction] as const);
  }),
);

function directionReader(allowed: readonly Direction[], what: Localized): (cursor: Cursor, slots: Slots) => boolean {
  const words = [...DIRECTION_BY_WORD].filter(([, direction]) => allowed.includes(direction)).map(([word]) => word);
  return (cursor, slots) => {
    for (const fillers of BEFORE_DIRECTION) if (fillers.includes(cursor.next?.text ?? "")) cursor.position++;
    const direction = DIRECTION_BY_WORD.get(cursor.take(words) ?? "");
    if (direction) slots.direction = direction;
    else cursor.expect(what);
    return direction !== undefined;
  };
}

const SLOT_READERS: Readonly<Record<Slot, (cursor: Cursor, slots: Slots) => boolean>> = {
  DIR: directionReader(DIRECTIONS, {
    en: "a direction (ahead, right, behind, left, north…)",
    it: "una direzione (avanti, destra, dietro, sinistra, nord…)",
  }),
  HEADING: directionReader(HEADINGS, {
    en: "a compass point (north, east, south, west)",
    it: "un punto cardinale (nord, est, sud, ovest)",
  }),
  WITHIN(cursor, slots) {
    if (cursor.take([...KEYWORDS.within.en, ...KEYWORDS.within.it]) === undefined) return true;
    slots.amount = takeWhole(cursor, 1);
    if (slots.amount === undefined) throw cursor.stuck();
    cursor.take(["square", "squares", "casella", "caselle"]);
    return true;
  },
  PERCENT(cursor, slots) {
    const token = cursor.next;
    if (token?.kind !== "number") {
      cursor.expect({ en: "a percentage, such as 30%", it: "una percentuale, come 30%" });
      return false;
    }
    if (Number(token.text) > 100 || /\.\d\d0*[1-9]/.test(token.text)) {
      throw cursor.error("out-of-range", {
        en: "a chance goes from 0% to 100%, with at most two decimals",
        it: "una probabilità va da 0% a 100%, con al massimo due decimali",
      });
    }
    slots.amount = Number(token.text);
    cursor.position++;
    cursor.take(["%"]);
    return true;
  },
  NAME(cursor, slots) {
    const start = cursor.position;
    const typed = cursor.takeName();
    slots.mode = modeNamed(typed);
    if (slots.mode !== undefined) return true;
    cursor.position = start;
    if (typed !== "" && !isReserved(typed)) {
      throw cursor.error("bad-mode", {
        en: `a mode's name is a letter and then up to ${LONGEST_MODE_NAME - 1} letters or digits`,
        it: `il nome di un modo è una lettera seguita al massimo da ${LONGEST_MODE_NAME - 1} lettere o cifre`,
      });
    }
    cursor.expect({ en: "a mode's name, such as flee", it: "il nome di un modo, come fuga" });
    return false;
  },
};

export function takeWhole(cursor: Cursor, least: number): number | undefined {
  const token = cursor.next;
  if (token?.kind !== "number") {
    cursor.expect({ en: "a number", it: "un numero" });
    return undefined;
  }
  const value = Number(token.text);
  if (!/^\d+$/.test(token.text) || value < least || value > STRATEGY_LIMITS.number) {
    throw cursor.error("out-of-range", {
      en: `expected a whole number from ${least} to ${STRATEGY_LIMITS.number}`,
      it: `qui serve un numero intero da ${least} a ${STRATEGY_LIMITS.number}`,
    });
  }
  cursor.position++;
  return value;
}
