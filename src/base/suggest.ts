import { distance } from "fastest-levenshtein";
import { InputError, type Place, quote } from "./errors.ts";
import { type Localized, listOf, localized } from "./language.ts";

const sortLetters = (word: string): string => [...word].sort().join("");

/** The known word that `typed` most likely means, if any is close. The earlier of equals wins. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  let best: string | undefined;
  let bestDistance = (word.length <= 4 ? 1 : 2) + 1;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    if (Math.abs(lower.length - word.length) > 2) continue;
    const edits = distance(word, lower);
    // Two swapped letters are one slip of the fingers, though they count as two edits.
    const slips = edits === 2 && sortLetters(word) === sortLetters(lower) ? 1 : edits;
    if (slips < bestDistance && slips < lower.length) [best, bestDistance] = [candidate, slips];
  }
  return best;
}

export function didYouMean(word: string): Localized {
  return { en: `did you mean "${word}"?`, it: `forse intendevi "${word}"?` };
}

/** The likely word if there is one, otherwise all the choices. */
export function hintFor(typed: string, known: readonly string[]): Localized {
  const likely = nearestWord(typed, known);
  if (likely) return didYouMean(likely);
  return localized((language) => `${language === "en" ? "use" : "usa"} ${listOf(known, "or", language)}`);
}

/** Refuses a word that is not on a list. `problem` reads like "unknown key". */
export function unknownWord(
  code: string,
  problem: Localized,
  typed: string,
  known: readonly string[],
  place?: Place,
): InputError {
  const hint = hintFor(typed, known);
  const text = localized((language) => `${problem[language]} ${quote(typed)}; ${hint[language]}`);
  return new InputError(code, text, place);
}

export const UNKNOWN_KEY: Localized = { en: "unknown key", it: "chiave sconosciuta" };

/** A misspelt option would otherwise be ignored, and give a wrong answer in silence. */
export function refuseUnknownKeys(options: object, known: readonly string[]): void {
  const stranger = Object.keys(options).find((key) => !known.includes(key));
  if (stranger !== undefined) throw unknownWord("unknown-key", UNKNOWN_KEY, stranger, known);
}
