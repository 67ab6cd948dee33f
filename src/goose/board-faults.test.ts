import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { CLASSIC_DEFAULTS, type FullBoard, isClassic } from "./board.ts";
import { faultOf } from "./board-faults.ts";
import { boardFor } from "./board-file.ts";
import { generateBoard } from "./generator.ts";

const family = boardFor("classic");
const wall = Object.fromEntries([5, 6, 7, 8, 9, 10].map((square) => [square, 0]));

test.each([
  [{ ...family, squares: 40 }, "squares", "no room for Goose on 41, Maze on 42, Goose on 45 and 6 more.", 2],
  [{ ...boardFor("gold"), squares: 12 }, "squares", "With “Squares” at 12, the track has no room for", 2],
  [{ ...family, overshoot: "stay" }, "overshoot", "“Stay put” and two dice, no throw can ever take a pawn on 62", 1],
  [{ ...CLASSIC_DEFAULTS, dice: 1, jumps: wall }, undefined, "A pawn can reach square 4", 1],
] as const)(
  "a fault names the setting behind it, and each of its fixes mends it: %#",
  (board, setting, cause, fixes) => {
    const fault = faultOf(board);
    expect(fault).toMatchObject({ setting, cause: { en: expect.stringContaining(cause) }, fixes: { length: fixes } });
    for (const fix of fault?.fixes ?? []) expect(faultOf(fix.board)).toBeUndefined();
  },
);

test("a board has a fault exactly when its file would be refused", () => {
  const random = seededRandom(17);
  const isRefused = (board: FullBoard) => {
    try {
      return !boardFor(isClassic(board) ? "classic" : "gold", board);
    } catch {
      return true;
    }
  };
  const verdicts = Array.from({ length: 200 }, (_, seed) => {
    const drawn = generateBoard({ kind: seed % 4 ? "classic" : "pickups", seed, squares: 20 });
    const rules = { overshoot: seed % 3 ? "bounce" : "stay", opening: { 6: 10 + random.below(12) } };
    const board = { ...drawn, ...(isClassic(drawn) && rules), squares: 17 + random.below(5) };
    expect(faultOf(board) !== undefined, JSON.stringify(board)).toBe(isRefused(board));
    return isRefused(board);
  });
  expect(new Set(verdicts).size).toBe(2);
});
