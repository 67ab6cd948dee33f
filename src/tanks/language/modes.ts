import type { Localized } from "../../base/language.ts";
import { normalized } from "../../base/unicode.ts";

/** The mode that every tank begins in, as strategies hold it. */
export const START = "start";
export const START_NAME: Localized = { en: START, it: "inizio" };

export const MOST_MODES = 8;
export const LONGEST_MODE_NAME = 20;

const RESERVED = "if then otherwise and or not se allora altrimenti e o non".split(" ");

/** The same for every way of writing one name. Only Latin letters lose their accents: elsewhere a mark makes a letter. */
function keyOf(name: string): string {
  if (/^[a-z\d]*$/.test(name)) return name;
  return normalized(name.toUpperCase().toLowerCase(), "NFD").replace(/(\p{Script=Latin})\p{M}+/gu, "$1");
}

export function isReserved(typed: string): boolean {
  return RESERVED.includes(keyOf(typed));
}

/** A name as strategies hold it, or undefined if no mode can be called so. */
export function modeNamed(typed: string): string | undefined {
  const shape = new RegExp(`^\\p{L}\\p{M}{0,4}(?:[\\p{L}\\p{Nd}]\\p{M}{0,4}){0,${LONGEST_MODE_NAME - 1}}$`, "u");
  if (!shape.test(typed) || isReserved(typed)) return undefined;
  return Object.values(START_NAME).includes(keyOf(typed)) ? START : typed.toLowerCase();
}

/** −1 if it is not among them, or there is no name. */
export function indexOfMode(modes: readonly string[], name: string | undefined): number {
  return name === undefined ? -1 : modes.map(keyOf).indexOf(keyOf(name));
}

/** `modes`, and then those of `names` that are new. */
export function withModes(modes: readonly string[], names: readonly string[]): readonly string[] {
  const byKey = new Map<string, string>();
  for (const name of [...modes, ...names]) if (!byKey.has(keyOf(name))) byKey.set(keyOf(name), name);
  return [...byKey.values()];
}
