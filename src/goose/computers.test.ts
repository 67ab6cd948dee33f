import { expect, test } from "vitest";
import { Game, playGame } from "./game.ts";
import { oddsOf } from "./odds.ts";

test.each([
  ["base", 0.87],
  ["strength", 0.68],
  ["gold", 0.56],
  ["strength-gold", 0.76],
] as const)("at %s, steady beats careless in %d of games, by a sample that says who chose how", (level, share) => {
  const odds = (skills) => oddsOf({ level, players: 2, choice: true, skills }, { games: 10_000 });
  const [first, second] = [odds(["steady", "careless"]), odds(["careless", "steady"])];
  expect(first).toMatchObject({ exact: false, skills: ["steady", "careless"] });
  expect(Math.abs((first.wins[0] + second.wins[1]) / 2 - share)).toBeLessThan(0.015);
});

test("sharp beats steady with gold", () => {
  const { wins } = oddsOf({ level: "gold", players: 2, choice: true, skills: ["steady", "sharp"] }, { games: 100 });
  expect(wins[1]).toBeGreaterThan(0.62);
});

test("sharp passes up the finish for the gold that wins, where steady goes home and loses", () => {
  const board = { squares: 12, gold: { 6: 3, 9: 9 }, medals: [1] };
  const game = playGame({ level: "gold", board, players: 2, choice: true, dice: [1, 1, 6, 6, 5, 5, 6, 6] });
  expect(["careless", "steady", "sharp"].map((skill) => game.choose([1, 6], skill))).toEqual([1, 6, 1]);
  expect(["careless", "steady", "sharp"].map((skill) => game.choose([6, 3], skill))).toEqual([6, 6, 3]);
});

test("sharp gives an answer on a board where games all but never end", () => {
  const gold = Object.fromEntries(Array.from({ length: 199 }, (_, index) => [index + 1, 1]));
  const game = new Game({ level: "gold", board: { squares: 200, gold, overload: 2 }, players: 8, choice: true });
  expect([2, 5]).toContain(game.choose([2, 5], "sharp"));
});

test.each([
  [{ level: "classic", choice: true }, "the classic game has no choice"],
  [{ skills: ["sharp", "sharp"] }, "this game has no choice"],
  [{ keep: [3] }, "this game has no choice"],
  [{ choice: true, skills: ["sharp"] }, "one computer for each seat"],
  [{ choice: true, skills: ["shrap", "steady"] }, "sharp"],
  [{ choice: true, keep: [5] }, "throw 1 is a 3 and a 4: keep one of those, not a 5"],
])("%j is refused", (options, cause) => {
  expect(() => playGame({ players: 2, dice: [3, 4], ...options })).toThrow(cause);
});
