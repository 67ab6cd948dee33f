import { expect, test } from "vitest";
import { type Game, playGame } from "./game.ts";
import { oddsOf } from "./odds.ts";
import { pricesOf, storyOf } from "./story.ts";

const lineOf = (game: Game, games?: number, seed = 1) =>
  Array.from({ length: game.moves.length + 1 }, (_, made) => {
    const odds = oddsOf(game.after(made), { games, seed });
    return { wins: odds.wins, games: odds.exact ? undefined : odds.games };
  });

test("the biggest swing is the fall from the brink of winning, and the luck adds up to the result", () => {
  const board = { squares: 60, dice: 1, jumps: { 1: 53, 54: 60, 55: 60, 56: 60, 57: 60, 58: 60, 59: 0 } };
  const game = playGame({ level: "classic", board, players: 2, dice: [..."13662626262626262626"].map(Number) });
  const line = lineOf(game);
  const { swing, luck, games } = storyOf(game, line);
  expect([game.position.winner, games]).toEqual([1, undefined]);
  expect(swing).toEqual({ move: 2, player: 0, before: line[2]?.wins[0], after: line[3]?.wins[0] });
  expect(luck).toMatchObject([
    { player: 1, margin: 0 },
    { player: 0, margin: 0 },
  ]);
  // Between two players, one's bad luck is the other's good.
  expect((line[0]?.wins[1] ?? 0) + (luck[0]?.gain ?? 0) - (luck[1]?.gain ?? 0)).toBeCloseTo(1, 8);
});

test("a game played alone has no swing", () => {
  const game = playGame({ players: 1, seed: 1 });
  expect(storyOf(game, lineOf(game)).swing).toBeUndefined();
});

test("sampled luck says so, and lies within its margin of the exact luck about 19 times in 20", () => {
  // With no strength on the board this is the Base game, which is solved exactly.
  const setup = { board: { squares: 16 }, players: 2, seed: 3 };
  const [plain, sampled] = [playGame(setup), playGame({ ...setup, level: "strength" })];
  const luckOfFirst = ({ luck }) => luck.find(({ player }) => player === 0);
  const exact = luckOfFirst(storyOf(plain, lineOf(plain))).gain;
  const stories = Array.from({ length: 60 }, (_, seed) => storyOf(sampled, lineOf(sampled, 400, seed)));
  expect(stories[0]?.games).toBe(400);
  const within = stories.map(luckOfFirst).filter(({ gain, margin }) => Math.abs(gain - exact) <= margin);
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
