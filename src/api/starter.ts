import type { Language, Localized } from "../base/language.ts";
import { parseStrategy } from "../tanks/language/parse.ts";
import { printStrategy } from "../tanks/language/print.ts";

export const STARTER_NAME: Localized = { en: "First strategy", it: "Prima strategia" };

const STARTER_RULES = `if enemy in line of fire then shoot
if enemy ahead and not obstacle ahead then move forward
otherwise move right`;

/** The strategy that a new account begins with. */
export function starterSource(language: Language): string {
  return printStrategy(parseStrategy(STARTER_RULES), language);
}
