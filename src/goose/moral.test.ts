import { expect, test } from "vitest";
import { type Board, describeMove, type Level, moralOf, playGame } from "./index.ts";

const play = (level: Level, board: Board, dice: number[], players = ["Ada", "Bo"]) =>
  playGame({ level, board: { squares: 12, ...board }, players, dice });

const CASES: [string, Level, Board, number[], string][] = [
  ["second-chance", "gold", { gold: { 1: 20 } }, [1, 2, 6, 2, 6, 2, 6], "Ada lost 20 gold"],
  ["greed", "gold", { gold: { 1: 20 } }, [6, 1, 6, 6, 6], "Greed sent Bo back to the start from square 1"],
  ["tie-to-the-earlier", "gold", { gold: { 5: 4 } }, [6, 5, 6, 6, 3], "both scored 10"],
  ["slow-and-rich", "gold", { gold: { 5: 5 } }, [6, 5, 6, 6, 3], "Bo came home last, with 5 gold"],
  ["travel-light", "gold", { gold: { 5: 1 } }, [6, 5, 6, 6, 3], "Bo carried more gold"],
  ["just-enough", "gold", { gold: { 6: 1 } }, [6, 1, 6, 1, 2, 6, 4], "Ada was first home with 1 gold"],
  ["strength-is-not-all", "strength", { strength: { 1: 2 } }, [6, 1, 6], "Bo had more strength"],
  ["strength-pays", "strength", { strength: { 6: 2 } }, [6, 1, 4], "Ada gathered 2 strength"],
  ["so-near", "base", {}, [6, 1, 5, 1, 2, 1, 2, 3, 2, 6], "Ada touched the finish 3 times"],
  ["by-a-feather", "base", {}, [6, 6, 5, 5, 1], "Bo only 1 short"],
  ["step-by-step", "base", {}, [6, 1, 6], "Ada got home in 2 throws"],
  ["rose-again", "classic", { squares: 40, dice: 1, jumps: { 1: 30, 31: 2, 3: 40 } }, [1, 2, 1, 2, 1], "31 to 2"],
  ["short-cut", "classic", { squares: 40, dice: 1, jumps: { 1: 40 } }, [1], "leapt from 1 to 40"],
  ["left-behind", "classic", { dice: 1, traps: [1] }, [6, 1, 6], "Bo waited for help on square 1"],
  ["on-goose-wings", "classic", { dice: 1, geese: [4, 8] }, [4], "Ada met 2 geese"],
  ["all-trapped", "classic", { dice: 1, traps: [1, 2] }, [1, 2], "Every pawn is trapped"],
];

test.each(CASES)("the moral %s is told of a game where it happened", (code, level, board, dice, words) => {
  expect(moralOf(play(level, board, dice))).toMatchObject({ code, text: { en: expect.stringContaining(words) } });
});

test("one pawn in a trap is not told as a draw among many", () => {
  expect(moralOf(play("classic", { dice: 1, traps: [1] }, [1], ["Ada"]))?.text.en).toContain("there is no other");
});

test("first home but poor", () => {
  const game = play("gold", { gold: { 5: 5 } }, [6, 5, 1, 6, 6, 1, 3, 6, 4], ["Ada", "Bo", "Cy"]);
  expect(moralOf(game)?.text.en).toContain("Ada was first home, but with no gold; Bo came 2nd with 5");
});

test("a game still on has no moral", () => {
  expect(moralOf(play("base", {}, [1]))).toBeUndefined();
});

test("a move explains its arithmetic", () => {
  const game = play("strength-gold", { strength: { 1: 2 }, gold: { 1: 3 } }, [1, 4], ["Ada"]);
  const told = (language: "en" | "it") => game.moves.flatMap((move) => describeMove(game, move, language));
  expect(told("en")).toEqual([
    "Ada threw 1: 1 step, to 1.",
    "Took 2 strength and 3 gold.",
    "Ada threw 4, +2 strength, −1 gold: 5 steps, to 6.",
  ]);
  expect(told("it").at(-1)).toBe("Ada tira 4, +2 forza, −1 oro: 5 passi, alla casella 6.");
});
