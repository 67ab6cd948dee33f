import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLASSIC_DEFAULTS } from "../src/goose/board.ts";
import { Chain } from "../src/goose/chain.ts";
import { builtInBoard, Game, oddsOf, playGame, type Setup, surveyBoard } from "../src/goose/index.ts";
import { sampleOdds } from "../src/goose/sample.ts";
import { throwsOf } from "../src/goose/track.ts";
import { OddsLine } from "../src/web/workers/jobs/odds-line.ts";
import { classicBoards } from "./goose-boards.ts";

type Row = Setup & { wins?: number[]; draw?: number; meanThrows?: number };
const ROWS: Row[] = JSON.parse(readFileSync(new URL("cases/goose/odds.json", import.meta.url), "utf8"));

const expectNear = (actual: number | undefined, expected: number, tolerance = 1e-9) =>
  expect(Math.abs((actual ?? Number.NaN) - expected)).toBeLessThanOrEqual(tolerance);

test.each(ROWS)("known odds: $level on $board for $players", ({ wins, draw, meanThrows, ...setup }) => {
  const odds = oddsOf(setup);
  expect(odds.exact).toBe(true);
  for (const [seat, chance] of (wins ?? [1]).entries()) expectNear(odds.wins[seat], chance);
  expectNear(odds.draw, draw ?? 0);
  if (meanThrows) expectNear(odds.meanThrows, meanThrows);
});

describe("the method", () => {
  test.each([
    ["base", "meadow", 8, true],
    ["classic", "family", 8, true],
    ["classic", "dutch", 3, true],
    ["classic", "dutch", 4, false],
    ["strength", "meadow", 2, false],
    ["gold", "meadow", 1, false],
  ] as const)("%s on %s for %i is exact: %s", (level, board, players, exact) => {
    const odds = oddsOf({ level, board, players }, { games: 100 });
    expect(odds.exact).toBe(exact);
    expectNear(
      odds.wins.reduce((sum, chance) => sum + chance, odds.draw),
      1,
    );
  });

  test("Old Dutch for three has 97,185 states", () => {
    expect(new Chain({ ...CLASSIC_DEFAULTS, ...builtInBoard("dutch") }, 3).states).toBe(97_185);
  });

  test("a chain of more than a million states gives way to a sample", () => {
    const board = { squares: 110, dice: 1, jumps: { 109: 1 }, occupied: "block" } as const;
    expect(oddsOf({ level: "classic", board, players: 3 }, { games: 100 }).exact).toBe(false);
  });

  test("a sample states its size and margin, and repeats by seed", () => {
    const setup = { level: "strength", players: 2 } as const;
    expect(oddsOf(setup)).toMatchObject({ exact: false, games: 240_100, margin: 0.002, seed: 1 });
    expect(oddsOf(setup, { games: 999, seed: 5 })).toEqual(oddsOf(setup, { games: 999, seed: 5 }));
    expect(oddsOf(setup, { games: 999, seed: 5 }).wins).not.toEqual(oddsOf(setup, { games: 999, seed: 6 }).wins);
  });

  test("a board of a billion throws has exact odds, and is refused as a sample", () => {
    // Only a 6 moves a pawn on, twelve times running; anything else sends it back.
    const wall = [...Array(72).keys()].filter((square) => square % 6 !== 0).map((square) => [square, 0]);
    const setup = {
      level: "classic",
      board: { squares: 72, dice: 1, jumps: Object.fromEntries(wall) },
      players: 1,
    } as const;
    expectNear(oddsOf(setup).meanThrows / ((6 ** 13 - 6) / 5), 1);
    expect(() => surveyBoard(setup)).toThrow("too long to sample");
  });
});

describe("on generated boards, from generated positions", () => {
  const positions = fc
    .tuple(classicBoards, fc.integer({ min: 1, max: 3 }), fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 8 }))
    .map(([board, players, dice]) => playGame({ level: "classic", board, players, dice }))
    .filter((game) => game.status === "playing");

  test("exact odds agree with the engine's own games", () => {
    fc.assert(
      fc.property(positions, (game) => {
        const [exact, sample] = [oddsOf(game), sampleOdds(game, { games: 20_000 })];
        expect(exact.exact).toBe(true);
        for (const [seat, chance] of exact.wins.entries()) expectNear(sample.wins[seat], chance, 2.2 * sample.margin);
        expectNear(sample.draw, exact.draw, 2.2 * sample.margin);
        expectNear(sample.meanThrows / exact.meanThrows, 1, 0.05);
      }),
      { seed: 63, numRuns: 80 },
    );
  });

  test("exact odds are the mean of the odds after each possible throw, to 1e-9", () => {
    fc.assert(
      fc.property(positions, (game) => {
        const next = throwsOf({ ...CLASSIC_DEFAULTS, dice: game.dicePerThrow }).map((dice) => {
          const copy = game.after(game.moves.length);
          copy.play(dice);
          return oddsOf(copy);
        });
        const mean = (values: (number | undefined)[]) =>
          values.reduce<number>((sum, each = 0) => sum + each, 0) / next.length;
        const now = oddsOf(game);
        for (const [seat, chance] of now.wins.entries()) expectNear(mean(next.map(({ wins }) => wins[seat])), chance);
        expectNear(1 + mean(next.map(({ meanThrows }) => meanThrows)), now.meanThrows);
      }),
      { seed: 64, numRuns: 60 },
    );
  });
});

test("asking for odds leaves the game as it was", () => {
  const game = playGame({ level: "gold", players: 2, dice: [6, 1, 1] });
  const before = game.position;
  oddsOf(game, { games: 50 });
  expect(game.position).toEqual(before);
});

test("a survey of the meadow finds an overload in about one game in five", () => {
  const { overloadRate, lengths, stops, odds, spread } = surveyBoard({ level: "gold", players: 4 }, { games: 20_000 });
  expectNear(overloadRate, 0.2, 0.03);
  expectNear(
    lengths.reduce((sum, share, throws) => sum + share * throws, 0),
    odds.meanThrows,
  );
  expectNear(
    stops.reduce((sum, count) => sum + count, 0),
    odds.meanThrows,
  );
  expect(stops[63]).toBe(4);
  expectNear(
    lengths.slice(spread.short, spread.long + 1).reduce((sum, share) => sum + share, 0),
    0.81,
    0.02,
  );
});

test("the page's line reaches a margin of 0.2% at the present, and forgets a throw that was taken back", () => {
  const { level, board } = new Game({ level: "strength", players: 2 });
  const line = new OddsLine();
  const ask = (throws: number[][]) =>
    [...line.extend({ level, board, players: 2, throws, focus: 1 })].at(-1)?.points ?? [];
  const [start, afterSix] = ask([[6]]);
  expect([start?.games, afterSix?.games]).toEqual([9604, 240_100]);
  expect(ask([[1]])[1]?.wins[0]).toBeLessThan((afterSix?.wins[0] ?? 0) - 0.02);
});
