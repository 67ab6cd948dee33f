import { InputError, requireWhole } from "../base/errors.ts";

export const MAX_LEVEL = 9999;
export const MIN_TANKS = 2;
export const MAX_TANKS = 8;

/** What a level gives a tank. */
export interface Figures {
  readonly life: number;
  /** Of a shot, and of a bomb that it laid. */
  readonly damage: number;
  readonly range: number;
  /** Squares covered by `move`. */
  readonly stride: number;
}

export function figuresAt(level: number): Figures {
  requireWhole(level, 1, MAX_LEVEL, { en: "a level", it: "il livello" });
  return {
    life: 3 * level,
    damage: level,
    range: 3 + Math.floor((level - 1) / 4),
    stride: 1 + Math.floor((level - 1) / 8),
  };
}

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
