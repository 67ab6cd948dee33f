import type { Language, Localized } from "../base/language.ts";

/** The built-in boards, by the name in their files. */
const TITLES = new Map<string, Localized>([
  ["Meadow", { en: "Meadow", it: "Il prato" }],
  ["Family", { en: "Family", it: "In famiglia" }],
  ["Gioco dell'Oca", { en: "Italian", it: "Tradizionale" }],
  ["Old Dutch", { en: "Old Dutch", it: "Antica Olanda" }],
  ["Snakes and Ladders", { en: "Snakes and Ladders", it: "Scale e serpenti" }],
  ["", { en: "My board", it: "Il mio tabellone" }],
]);

export function boardTitle({ name = "" }: { readonly name?: string }, language: Language): string {
  return TITLES.get(name)?.[language] ?? name;
}
