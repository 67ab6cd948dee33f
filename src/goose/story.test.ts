import { expect, test } from "vitest";
import { type Game, playGame } from "./game.ts";
import { oddsOf } from "./odds.ts";
import { outlooksOf } from "./outlook.ts";
import { luckOf, pricesOf, storyOf } from "./story.ts";

const lineOf = (game: Game, games?: number, seed = 1) =>
  Array.from({ length: game.moves.length + 1 }, (_, made) => {
    const odds = oddsOf(game.after(made), { games, seed });
    return { wins: odds.wins, games: odds.exact ? undefined : odds.games };
  });

test("the biggest swing is the fall from the brink of winning, and the luck adds up to the result", () => {
  const board = { squares: 60, dice: 1, jumps: { 1: 53, 54: 60, 55: 60, 56: 60, 57: 60, 58: 60, 59: 0 } };
  const game = playGame({ level: "classic", board, players: 2, dice: [..."13662626262626262626"].map(Number) });
  const line = lineOf(game);
  const [{ swing, unlucky }, luck] = [storyOf(game, line), luckOf(game, line)];
  expect([game.position.winner, unlucky]).toEqual([1, 0]);
  expect(swing).toEqual({ move: 2, player: 0, before: line[2]?.wins[0], after: line[3]?.wins[0] });
  expect(luck).toMatchObject([{ margin: 0 }, { margin: 0 }]);
  // Between two players, one's bad luck is the other's good.
  expect((line[0]?.wins[1] ?? 0) + (luck[1]?.gain ?? 0) - (luck[0]?.gain ?? 0)).toBeCloseTo(1, 8);
});

test("a game played alone has no swing", () => {
  const game = playGame({ players: 1, seed: 1 });
  expect(storyOf(game, lineOf(game)).swing).toBeUndefined();
});

test("sampled luck says so, and lies within its margin of the exact luck about 19 times in 20", () => {
  // With no strength on the board this is the Base game, which is solved exactly.
  const setup = { board: { squares: 16 }, players: 2, seed: 3 };
  const [plain, sampled] = [playGame(setup), playGame({ ...setup, level: "strength" })];
  const exact = luckOf(plain, lineOf(plain))[0].gain;
  const samples = Array.from({ length: 60 }, (_, seed) => luckOf(sampled, lineOf(sampled, 400, seed))[0]);
  const within = samples.filter(({ gain, margin }) => Math.abs(gain - exact) <= margin);
  expect(within.length).toBeGreaterThanOrEqual(53);
});

test("greed and haste are counted from the moves", () => {
  const board = { squares: 12, gold: { 2: 6, 4: 3, 5: 4, 9: 1 }, overload: 10 };
  // The first takes 6, drags 2 steps onto 4 more, drops all 10, and runs home. The second takes 3, and then 1.
  const game = playGame({ level: "gold", board, players: 2, dice: [2, 4, 5, 6, 6, 4, 6] });
  expect(game.status).toBe("won");
  expect(pricesOf(game)).toEqual([
    { stepsLost: 2, goldDropped: 10, goldPassed: 0 },
    { stepsLost: 2, goldDropped: 0, goldPassed: 0 },
  ]);
  const hasty = playGame({ level: "gold", board, players: 1, dice: [6, 6] });
  expect(pricesOf(hasty)).toEqual([{ stepsLost: 0, goldDropped: 0, goldPassed: 14 }]);
  expect(pricesOf(playGame({ players: 2, seed: 1 }))).toEqual([]);
});

test("an overload and a poor homecoming are priced in chances", () => {
  const board = { squares: 12, gold: { 2: 6, 4: 3, 5: 4, 9: 1 }, overload: 10, medals: [] };
  const game = playGame({ level: "gold", board, players: 2, dice: [2, 4, 5, 6, 6, 4, 6] });
  const firsts = [0.5, 0.7, 0.6, 0.2, 0.1, 0.1, 0.3, 0];
  const line = firsts.map((chance) => ({ wins: [chance, 1 - chance], games: undefined }));
  expect(storyOf(game, line).lost).toEqual([
    { greed: expect.closeTo(0.4), haste: expect.closeTo(0.3) },
    { greed: 0, haste: expect.closeTo(0.2) },
  ]);
});

const told = (game: Game) => storyOf(game, [...outlooksOf(game)]);

test("nobody is called lucky for being the least unlucky, and nothing within a sample's margin is told", () => {
  const game = playGame({ board: { squares: 12 }, players: 2, dice: [6, 1, 1, 1] });
  const line = (games?: number) => [0.5, 0.4, 0.7, 0.6, 0.8].map((first) => ({ wins: [first, 1 - first], games }));
  expect(storyOf(game, line())).toMatchObject({ lucky: undefined, unlucky: 1, swing: { move: 1 } });
  expect(storyOf(game, line(10))).toMatchObject({ lucky: undefined, unlucky: undefined, swing: undefined });
});

test("a game that is thrown away with a choice was decided by choices, and that one is the costliest", () => {
  const setup = { level: "gold", board: { squares: 12, gold: { 5: 20 } }, players: 2, choice: true } as const;
  // Both are offered a 5 and a 6, and the first keeps the 5 that overloads. Later the first passes up the finish.
  const game = playGame({ ...setup, dice: [5, 6, 5, 6, 6, 6, 1, 2, 6, 1, 4, 4, 5, 5], keep: [5, 6, 6, 2, 1, 4, 5] });
  expect(game.position.winner).toBe(1);
  const story = told(game);
  expect(story).toMatchObject({
    decidedBy: "choices",
    best: [undefined, { move: 1 }],
    costliest: [{ move: 4 }, undefined],
  });
  expect(story.costliest[0]?.other).toBe(1);
  expect(told(playGame({ ...game.setup, skills: ["sharp", "careless"], dice: game.dice, keep: game.keep }))).toEqual(
    story,
  );
});

test("a game of equal dice was decided by the dice, and has no choice to tell", () => {
  const game = playGame({ board: { squares: 12 }, players: 2, choice: true, dice: [6, 6, 1, 1, 6, 6] });
  expect(told(game)).toMatchObject({
    decidedBy: "dice",
    best: [undefined, undefined],
    costliest: [undefined, undefined],
  });
});

test("the choices that the computer makes in playing the last pawn home are not held against its player", () => {
  const setup = { level: "gold", board: { squares: 12, gold: { 9: 9 } }, players: 2, choice: true } as const;
  const endingWith = (dice: number[], keep: number[]) =>
    told(playGame({ ...setup, dice: [6, 6, 6, 6, 6, 6, ...dice], keep: [6, 6, 6, ...keep] }));
  expect(endingWith([6, 3], [6]).costliest[1]).toBeUndefined();
  expect(endingWith([6, 3, 5, 5], [3, 5]).best[1]).toEqual({ move: 3, kept: 1, other: 0 });
});
