import { InputError, requireWhole } from "../../base/errors.ts";

export const MIN_TANKS = 2;
export const MAX_TANKS = 8;

export interface Settings {
  readonly turns: number;
  /** Per tank. */
  readonly bombs: number;
  /** Per tank; null for no limit. */
  readonly shots: number | null;
}

export const DEFAULT_SETTINGS: Settings = Object.freeze({ turns: 500, bombs: 10, shots: null });
export const SETTING_KEYS = ["turns", "bombs", "shots"] as const;
export const MAX_SETTING = 10_000;

export function settingsFrom(given: Partial<Settings>): Settings {
  const { turns = DEFAULT_SETTINGS.turns, bombs = DEFAULT_SETTINGS.bombs, shots = null } = given;
  return {
    turns: requireWhole(turns, 1, MAX_SETTING, { en: "the turn limit", it: "il limite di turni" }),
    bombs: requireWhole(bombs, 0, MAX_SETTING, { en: "the bomb stock", it: "la scorta di bombe" }),
    shots:
      shots === null ? null : requireWhole(shots, 0, MAX_SETTING, { en: "the shot limit", it: "il limite di colpi" }),
  };
}

export function requireTankCount(count: number): void {
  if (count >= MIN_TANKS && count <= MAX_TANKS) return;
  throw new InputError("tank-count", {
    en: `a battle takes ${MIN_TANKS} to ${MAX_TANKS} tanks, not ${count}`,
    it: `una battaglia richiede da ${MIN_TANKS} a ${MAX_TANKS} carri, non ${count}`,
  });
}
