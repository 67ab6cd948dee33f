import type { Localized } from "../base/language.ts";
import { unknownWord } from "../base/suggest.ts";

export const LEVELS = ["base", "strength", "gold", "strength-gold", "classic"] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, Localized>> = {
  base: { en: "Base", it: "Base" },
  strength: { en: "Strength", it: "Forza" },
  gold: { en: "Gold", it: "Oro" },
  "strength-gold": { en: "Strength+Gold", it: "Forza+Oro" },
  classic: { en: "Classic", it: "Classico" },
};

export const CHOICE_NAME: Localized = { en: "Two dice, keep one", it: "Due dadi, tienine uno" };

export const hasStrength = (level: Level): boolean => level === "strength" || level === "strength-gold";
export const hasGold = (level: Level): boolean => level === "gold" || level === "strength-gold";

/** The level that a word stands for: its key, or its name in either language, in any letter case. */
export function levelNamed(word: string): Level {
  const plain = (text: string): string => text.trim().toLowerCase().replace("+", "-");
  const typed = String(word);
  const level = LEVELS.find((each) => [each, LEVEL_NAMES[each].it].some((name) => plain(name) === plain(typed)));
  if (level) return level;
  throw unknownWord("unknown-level", { en: "unknown level", it: "livello sconosciuto" }, typed, LEVELS);
}
