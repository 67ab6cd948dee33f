import { LANGUAGES, type Language, type Localized } from "../base/language.ts";
import { parseStrategy } from "../tanks/language/parse.ts";
import { printStrategy } from "../tanks/language/print.ts";

export const STARTER_NAME: Localized = { en: "First strategy", it: "Prima strategia" };

/** Today's, and then the one that accounts and browsers of version 0.1 began with. */
const STARTERS = [
  `if enemy in line of fire then shoot
   if field has tide then climb
   if enemy ahead then move forward
   otherwise move right`,
  `if enemy in line of fire then shoot
   if enemy ahead and not obstacle ahead then move forward
   otherwise move right`,
] as const;

/** The strategy that a new account begins with. */
export function starterSource(language: Language): string {
  return printStrategy(parseStrategy(STARTERS[0]), language);
}

/** Whether a text is a starter, exactly as it was given. */
export function isStarter(source: string): boolean {
  return STARTERS.some((rules) =>
    LANGUAGES.some((language) => printStrategy(parseStrategy(rules), language) === source),
  );
}
