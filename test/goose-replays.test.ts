import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as goose from "../src/goose/index.ts";

const { describeMove, moralOf, parseReplay, playGame, printReplay } = goose;
const golden = (name: string) => readFileSync(new URL(`golden/goose-${name}.json`, import.meta.url), "utf8");

const SWAPPING = { squares: 24, dice: 1, inns: { 6: 2 }, traps: [11], overshoot: "win", occupied: "swap" } as const;

describe.each([
  ["strength-gold", { level: "strength-gold", players: ["Ada", "Bo", "Cy"], seed: 11 }],
  ["dutch", { level: "classic", board: "dutch", players: ["Ada", "Bo"], seed: 4 }],
  [
    "choice",
    { level: "gold", players: ["Ada", "Bo"], computers: [1], choice: true, skills: ["steady", "careless"], seed: 5 },
  ],
  ["swap", { level: "classic", board: SWAPPING, players: ["Ada", "Bo", "Cy"], seed: 2 }],
] as const)("the golden replay %s", (name, options) => {
  test("is what its seed still plays", () => {
    expect(printReplay(playGame(options))).toBe(golden(name));
  });

  test("tells the same story", async () => {
    const game = parseReplay(golden(name));
    const lines = [...game.moves.map((move) => describeMove(game, move, "en").join(" ")), moralOf(game)?.text.en, ""];
    await expect(lines.join("\n")).toMatchFileSnapshot(`golden/goose-${name}.txt`);
  });
});

test("a replay remembers which players were computers", () => {
  const game = parseReplay(golden("computers"));
  expect([game.computers, game.after(1).computers]).toEqual([[1], [1]]);
  expect(printReplay(game)).toBe(golden("computers"));
});

test.each([
  [{ version: 3 }, "a newer Caselle saved this replay"],
  [{ rules: 2 }, "a newer Caselle saved this replay"],
  [{ format: "caselle-tanks-replay" }, "the replay of a TankWar battle"],
  [{ dice: [3, 7] }, '"dice[1]" must be a whole number from 1 to 6'],
  [{ dice: [3, 4, 5] }, "a throw on this board is two dice"],
  [{ dice: [3, 4] }, '"status" should be "playing"'],
  [{ dice: [], status: "playing", winner: 1 }, '"winner" should be null'],
  [{ dice: [...JSON.parse(golden("dutch")).dice, 1, 1] }, "the game is over"],
  [{ level: "gold" }, "play it at the level classic"],
  [{ players: ["Ada", "ada"] }, "two players are called"],
  [{ computers: [2] }, '"computers[0]" must be a whole number from 0 to 1'],
  [{ extra: 1 }, 'unknown key "extra"'],
])("a damaged replay is refused: %#", (change, cause) => {
  expect(() => parseReplay(JSON.stringify({ ...JSON.parse(golden("dutch")), ...change }))).toThrow(cause);
});

test.each([
  [{ keep: "" }, "keep one of those"],
  [{ keep: "x" }, "a die"],
  [{ keep: `${JSON.parse(golden("choice")).keep}1` }, "more faces than there are throws"],
  [{ choice: "yes" }, "true or false"],
  [{ choice: false }, "this game has no choice of dice"],
  [{ skills: ["steady"] }, "one computer for each seat"],
  [{ skills: ["steady", "sly"] }, '"skills[1]" cannot be'],
])("a damaged replay with a choice is refused: %#", (change, cause) => {
  expect(() => parseReplay(JSON.stringify({ ...JSON.parse(golden("choice")), ...change }))).toThrow(cause);
});

test("the library's surface is a promise", () => {
  expect(Object.keys(goose).sort().join(" ")).toBe(
    "BOARD_NAMES Game InputError LEVELS builtInBoard describeMove generateBoard moralOf oddsOf parseBoard parseReplay " +
      "playGame printBoard printReplay surveyBoard",
  );
});
