import { describe, expect, test } from "vitest";
import { type ClassicBoard, type Game, playGame } from "./index.ts";

const play = (board: Partial<ClassicBoard>, dice: number[], players = 1) =>
  playGame({ level: "classic", board: { squares: 20, dice: 1, ...board }, players, dice });
const squares = (game: Game) => game.moves.map((move) => move.square);
const throwers = (game: Game) => game.moves.map((move) => move.player);

describe("a lone pawn", () => {
  const cases: [string, Partial<ClassicBoard>, number[], number[]][] = [
    ["moves by the total of two dice", { dice: 2 }, [3, 4], [7]],
    ["does not move on half a throw", { dice: 2 }, [3, 4, 5], [7]],
    ["repeats the move on each goose", { geese: [3, 6] }, [3], [9]],
    ["bounces off the finish", {}, [6, 6, 6, 5], [6, 12, 18, 17]],
    ["keeps going backward from a goose after a bounce", { geese: [17] }, [6, 6, 6, 5], [6, 12, 18, 12]],
    ["bounces when a goose carries it too far", { geese: [18] }, [6, 6, 6], [6, 12, 16]],
    ["never goes below 0", { squares: 12, dice: 2, geese: [4] }, [5, 5, 5, 5], [10, 0]],
    ["stays put rather than pass the finish", { overshoot: "stay" }, [6, 6, 6, 5], [6, 12, 18, 18]],
    ["loses the whole move when a goose overshoots", { overshoot: "stay", geese: [18] }, [6, 6, 6], [6, 12, 12]],
    ["jumps after the geese", { geese: [2], jumps: { 4: 11 } }, [2], [11]],
    ["jumps only once", { jumps: { 2: 8, 8: 15 } }, [2], [8]],
    ["ignores a goose at the end of a jump", { jumps: { 2: 8 }, geese: [8] }, [2], [8]],
    ["takes an opening in either order", { dice: 2, opening: { "3+6": 15 } }, [6, 3], [15]],
    ["takes no opening for the same total", { dice: 2, opening: { "3+6": 15 } }, [4, 5], [9]],
    ["takes an opening only from 0", { opening: { 6: 15 } }, [1, 6], [1, 7]],
    ["takes an opening again when sent back to 0", { opening: { 6: 15 }, jumps: { 1: 0 } }, [1, 6], [0, 15]],
    ["ignores a jump at the end of an opening", { opening: { 6: 15 }, jumps: { 15: 2 } }, [6], [15]],
    ["is not affected by a picture", { pictures: { 3: "death" } }, [3], [3]],
    ["does not block itself", { occupied: "block", jumps: { 5: 2 } }, [2, 3], [2, 2]],
  ];
  test.each(cases)("%s", (_, board, dice, expected) => {
    expect(squares(play(board, dice))).toEqual(expected);
  });

  test("wins at once by a jump to the finish", () => {
    expect(play({ jumps: { 2: 20 } }, [1, 2, 3], 2).toJSON()).toEqual({
      status: "won",
      winner: 1,
      moves: [
        { player: 0, dice: [1], square: 1 },
        { player: 1, dice: [2], square: 20 },
      ],
    });
  });
});

describe("inns", () => {
  test("cost their number of turns", () => {
    const game = play({ inns: { 3: 2 } }, [3, 1, 1, 2, 1], 2);
    expect(throwers(game)).toEqual([0, 1, 1, 1, 0]);
    expect(game.moves[1]?.passes).toEqual([{ player: 0, square: 3, reason: "inn" }]);
  });

  test("charge a pawn that comes by a jump or an opening", () => {
    expect(throwers(play({ inns: { 9: 1 }, jumps: { 3: 9 } }, [3, 1, 1], 2))).toEqual([0, 1, 1]);
    expect(throwers(play({ inns: { 9: 1 }, opening: { 3: 9 } }, [3, 1, 1], 2))).toEqual([0, 1, 1]);
  });

  test("do not charge again after a cancelled move", () => {
    const board = { inns: { 18: 1 }, jumps: { 6: 18 }, overshoot: "stay" } as const;
    expect(throwers(play(board, [6, 1, 1, 5, 1, 1], 2))).toEqual([0, 1, 1, 0, 1, 0]);
  });

  test("charge again when a move comes back to them", () => {
    expect(throwers(play({ inns: { 18: 1 }, jumps: { 6: 18 } }, [6, 1, 1, 4, 1, 1], 2))).toEqual([0, 1, 1, 0, 1, 1]);
  });
});

describe("traps", () => {
  test("hold a pawn until another comes, and then hold that one", () => {
    const game = play({ traps: [3] }, [3, 1, 2, 1, 1], 2);
    expect(throwers(game)).toEqual([0, 1, 1, 0, 0]);
    expect(game.moves[2]?.events.at(-1)).toEqual({ type: "trap", square: 3, company: [0] });
  });

  test("keep no memory of a rescue: a pawn left alone again is held again", () => {
    // The rescued pawn's move is cancelled, and the rescuer walks away.
    const board = { traps: [18], jumps: { 6: 18 }, overshoot: "stay" } as const;
    expect(throwers(play(board, [6, 6, 5, 1, 5], 2))).toEqual([0, 1, 0, 1, 1]);
  });

  test("the game is drawn when every pawn is alone on one", () => {
    expect(play({ traps: [3, 4] }, [3, 4], 2).toJSON()).toMatchObject({ status: "drawn", winner: null });
    expect(play({ traps: [3, 4] }, [3, 3], 2).status).toBe("playing");
    expect(play({ traps: [3] }, [3]).status).toBe("drawn");
  });
});

describe("an occupied square", () => {
  test("is shared by default, and cancels the move under block", () => {
    expect(squares(play({}, [3, 3], 2))).toEqual([3, 3]);
    expect(squares(play({ occupied: "block" }, [3, 3], 2))).toEqual([3, 0]);
  });

  test("blocks even when it is square 0", () => {
    const board = { occupied: "block", jumps: { 5: 0 } } as const;
    expect(squares(play(board, [2, 5, 3], 2))).toEqual([2, 0, 2]);
  });

  test("never blocks when it is a trap", () => {
    expect(squares(play({ occupied: "block", traps: [3] }, [3, 3], 2))).toEqual([3, 3]);
  });

  test("blocks only at the target, and a blocked pawn owes nothing", () => {
    expect(squares(play({ occupied: "block", jumps: { 2: 8, 8: 15 } }, [2, 4, 1, 4], 2))).toEqual([8, 4, 9, 15]);
    expect(throwers(play({ occupied: "block", inns: { 3: 1 } }, [3, 3, 1], 2))).toEqual([0, 1, 1]);
    expect(play({ occupied: "block", inns: { 3: 1 } }, [3, 3], 2).position.pawns[1]?.owed).toBe(0);
  });
});
