import { unknownWord } from "../base/suggest.ts";
import type { Board, ClassicBoard } from "./board.ts";

export const BOARD_NAMES = ["meadow", "family", "italian", "dutch", "snakes-and-ladders"] as const;
export type BoardName = (typeof BOARD_NAMES)[number];

const TRADITIONAL: Partial<ClassicBoard> = {
  squares: 63,
  dice: 2,
  geese: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59],
  jumps: { 6: 12, 42: 39, 58: 1 },
  opening: { "3+6": 26, "4+5": 53 },
  pictures: { 6: "bridge", 19: "inn", 31: "well", 42: "maze", 52: "prison", 58: "death" },
};

const LADDERS = { 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 };
const SNAKES = { 16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78 };

const BOARDS: Readonly<Record<BoardName, Board>> = {
  meadow: {
    name: "Meadow",
    squares: 63,
    strength: { 8: 1, 13: 1, 19: 2, 26: 1, 33: 1, 40: 2, 47: 1, 53: 1 },
    gold: { 7: 2, 11: 3, 16: 4, 24: 5, 29: 3, 35: 6, 43: 4, 49: 8, 55: 5 },
    goldPerStep: 5,
    overload: 20,
    medals: [10, 6, 3, 1],
  },
  family: { name: "Family", ...TRADITIONAL, inns: { 19: 1, 31: 2, 52: 3 } },
  italian: { name: "Gioco dell'Oca", ...TRADITIONAL, inns: { 19: 3 }, traps: [31, 52] },
  dutch: {
    name: "Old Dutch",
    ...TRADITIONAL,
    jumps: { 6: 12, 42: 30, 58: 0 },
    inns: { 19: 1 },
    traps: [31, 52],
    occupied: "block",
  },
  "snakes-and-ladders": {
    name: "Snakes and Ladders",
    squares: 100,
    dice: 1,
    jumps: { ...LADDERS, ...SNAKES },
    overshoot: "stay",
  },
};

/** A copy of one of `BOARD_NAMES`, in any letter case. */
export function builtInBoard(name: string): Board {
  const known = BOARD_NAMES.find((each) => each === name.trim().toLowerCase());
  if (known) return JSON.parse(JSON.stringify(BOARDS[known]));
  throw unknownWord("unknown-board", { en: "unknown board", it: "tabellone sconosciuto" }, name, BOARD_NAMES);
}
