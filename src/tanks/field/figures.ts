import { requireWhole } from "../../base/errors.ts";

export const MAX_LEVEL = 9999;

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
