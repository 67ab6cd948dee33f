import { describe, expect, test } from "vitest";
import { type Board, Game, type Level, playGame } from "./index.ts";

const play = (level: Level, board: Board, dice: number[], players = 1) => playGame({ level, board, players, dice });
const last = (game: Game) => game.moves.at(-1);
const squares = (game: Game) => game.moves.map((move) => move.square);

describe("moving", () => {
  test("pawns start on 0, throw in seat order, and may share a square", () => {
    const game = play("base", {}, [3, 3, 1, 2], 3);
    expect(game.moves.map(({ player, from, square }) => [player, from, square])).toEqual([
      [0, 0, 3],
      [1, 0, 3],
      [2, 0, 1],
      [0, 3, 5],
    ]);
  });

  test("one short of the finish, a 5 leaves the pawn four short", () => {
    const game = play("base", { squares: 12 }, [6, 5, 5]);
    expect(last(game)?.events).toEqual([
      { type: "steps", boost: 0, drag: 0, steps: 5 },
      { type: "walk", from: 11, to: 12 },
      { type: "bounce", from: 12, to: 8 },
    ]);
    expect(game.status).toBe("playing");
  });

  test.each([
    ["strength adds steps", { strength: { 1: 2 } }, 3, 5],
    ["the boost stops at 6", { strength: { 1: 9 } }, 3, 9],
    ["drag rounds up", { gold: { 1: 6 } }, 5, 3],
    ["a whole multiple does not round up", { gold: { 1: 5 } }, 5, 4],
    ["the board sets the gold per step", { gold: { 1: 6 }, goldPerStep: 2 }, 5, 2],
    ["a pawn always moves one", { gold: { 1: 19 } }, 2, 1],
    ["strength counts only beyond the drag", { strength: { 1: 3 }, gold: { 1: 10 } }, 4, 5],
    ["the boost is capped before the drag", { strength: { 1: 9 }, gold: { 1: 10 } }, 4, 8],
  ])("%s", (_, board, die, steps) => {
    expect(last(play("strength-gold", board, [1, die]))?.square).toBe(1 + steps);
  });
});

describe("pickups", () => {
  const both = { strength: { 2: 1 }, gold: { 2: 3 } };

  test.each([
    ["base", 0, 0],
    ["strength", 1, 0],
    ["gold", 0, 3],
    ["strength-gold", 1, 3],
  ] as const)("at %s a pawn takes %i strength and %i gold", (level, strength, gold) => {
    expect(last(play(level, both, [2]))).toMatchObject({ strength, gold });
  });

  test("are taken by stopping, not by passing", () => {
    expect(play("strength-gold", both, [3]).position).toMatchObject({ ...both, pawns: [{ strength: 0, gold: 0 }] });
  });

  test("are gone for the next pawn", () => {
    const game = play("strength-gold", both, [2, 2], 2);
    expect(last(game)).toMatchObject({ square: 2, strength: 0, gold: 0 });
    expect([game.position.strength, game.position.gold]).toEqual([{}, {}]);
  });

  test("are taken after a bounce", () => {
    expect(last(play("gold", { squares: 12, gold: { 9: 4 } }, [6, 5, 4]))).toMatchObject({ square: 9, gold: 4 });
  });

  test("an overload costs the gold and the ground, but not the strength", () => {
    const board = { strength: { 2: 1 }, gold: { 2: 20 } };
    const game = play("strength-gold", board, [2, 1]);
    expect(game.moves[0]).toMatchObject({ square: 0, gold: 0, strength: 1 });
    expect(last(game)).toMatchObject({ square: 2, gold: 0 });
  });

  test("one gold under the limit is no overload", () => {
    expect(squares(play("gold", { gold: { 2: 19 } }, [2]))).toEqual([2]);
    expect(squares(play("gold", { gold: { 2: 19 }, overload: 19 }, [2]))).toEqual([0]);
  });
});

describe("the ending", () => {
  test.each(["base", "strength"] as const)("%s ends at the first arrival", (level) => {
    const game = play(level, { squares: 12 }, [1, 6, 1, 6, 1], 2);
    expect(game.toJSON()).toMatchObject({ status: "won", winner: 1, arrivals: [1], scores: [0, 10] });
    expect(game.moves).toHaveLength(4);
    expect(() => game.play([1])).toThrow("the game is over");
  });

  test("with gold all must arrive, an arrived pawn throws no more, and the best score wins", () => {
    const board = { squares: 12, gold: { 5: 5 } };
    expect(play("gold", board, [6, 5, 6], 2).toJSON()).toMatchObject({ status: "playing", scores: [10, 5] });
    const game = play("gold", board, [6, 5, 6, 6, 3], 2);
    expect(game.moves.map((move) => move.player)).toEqual([0, 1, 0, 1, 1]);
    expect(game.toJSON()).toMatchObject({ status: "won", winner: 1, arrivals: [0, 1], scores: [10, 11] });
  });

  test("equal scores go to the earlier arrival, whatever the seat", () => {
    const game = play("gold", { squares: 12, gold: { 5: 4 } }, [5, 6, 6, 6, 3], 2);
    expect(game.toJSON()).toMatchObject({ winner: 1, scores: [10, 10] });
  });

  test("there is no medal past the end of the list", () => {
    expect(play("gold", { squares: 12 }, Array(10).fill(6), 5).toJSON().scores).toEqual([10, 6, 3, 1, 0]);
  });
});

describe("bad input", () => {
  test.each([
    [{ players: 0 }, "from 1 to 8"],
    [{ players: 9 }, "from 1 to 8"],
    [{ players: ["Ada", " \u200d"] }, "player 2 has no name"],
    [{ players: ["Ada", " ADA "] }, 'two players are called "ADA"'],
    [{ players: ["x".repeat(101)] }, "longer than 100"],
    [{ players: 2, levle: "gold" }, 'did you mean "level"'],
    [{ players: 2, level: "glod" as Level }, 'did you mean "gold"'],
  ])("%j is refused", (setup, cause) => {
    expect(() => new Game(setup)).toThrow(cause);
  });

  test("a refused throw changes nothing", () => {
    const game = play("base", {}, [3], 2);
    const before = game.position;
    for (const dice of [[7], [0], [1.5], [], [1, 2]]) expect(() => game.play(dice)).toThrow(/die/);
    expect(game.position).toEqual(before);
    expect(game.dice).toEqual([3]);
  });

  test("a game needs a seed or dice, and not both", () => {
    expect(() => playGame({ players: 2 })).toThrow("either a seed or the dice");
    expect(() => playGame({ players: 2, seed: 1, dice: [1] })).toThrow("either a seed or the dice");
  });
});
