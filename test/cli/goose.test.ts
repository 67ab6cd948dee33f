import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { caselle, caselleJson, ROOT, tempFile } from "./run.ts";

const words = (line: string) => ["goose", ...line.split(" ")];

describe("goose play", () => {
  test("stops where the dice run out", () => {
    expect(caselleJson(words("play --level gold --players Ada,Bo --dice 6,2,1"))).toEqual({
      status: "playing",
      winner: null,
      moves: [
        { player: 0, dice: [6], square: 6, strength: 0, gold: 0 },
        { player: 1, dice: [2], square: 2, strength: 0, gold: 0 },
        { player: 0, dice: [1], square: 7, strength: 0, gold: 2 },
      ],
      arrivals: [],
      scores: [2, 0],
    });
  });

  test("keeps the faces that it is given, or leaves the choice to the computers", () => {
    const play = (flags: string) => words(`play --level gold --players Ada,Bo --dice 2,6,5,5,1,4 ${flags}`);
    expect(caselleJson(play("--choice --keep 2,5")).moves).toEqual([
      { player: 0, dice: [2, 6], kept: 2, square: 2, strength: 0, gold: 0 },
      { player: 1, dice: [5, 5], kept: 5, square: 5, strength: 0, gold: 0 },
    ]);
    expect(caselleJson(play("--choice --skill prudente,sharp")).moves.map(({ kept }) => kept)).toEqual([6, 5, 1]);
    expect(caselle(play("--keep 2"))).toMatchObject({ status: 2, stderr: expect.stringContaining("needs --choice") });
  });

  test("takes a lone number for a count of players, and numbers in a list for names", () => {
    expect(caselle(words("play --players 3 --dice 1,2,3")).stdout).toMatch(/P1 threw[\s\S]*P2 threw[\s\S]*P3 threw/);
    expect(caselleJson(words("play --players 3,4 --dice 1,2")).scores).toHaveLength(2);
  });

  test("prints the seed that plays the same game again", () => {
    const { stdout } = caselle(words("play --level classic --players Ada,Bo"));
    expect(
      caselle(words(`play --level classic --players Ada,Bo --seed ${/seed (\d+)/.exec(stdout)?.[1]}`)).stdout,
    ).toBe(stdout);
    const { seed, ...game } = caselleJson(words("play --players Ada,Bo"));
    expect(caselleJson(words(`play --players Ada,Bo --seed ${seed}`))).toEqual(game);
  });

  test("saves a replay that plays back", () => {
    const file = tempFile("game.json");
    const played = caselleJson([...words("play --level strength-gold --players Ada,李 --seed 7 --save"), file]);
    expect(caselleJson(["replay", file])).toEqual(played);
    expect(caselle(["replay", file, "--lang", "it"]).stdout).toMatch(/Oro +\+ Medaglia += Punti[\s\S]*Vince /);
  });
});

test("goose odds says whether it is exact", () => {
  expect(caselleJson(words("odds --players 2"))).toEqual({
    exact: true,
    wins: [expect.closeTo(0.5317203676, 9), expect.closeTo(0.4682796324, 9)],
    draw: 0,
    meanThrows: expect.any(Number),
  });
  expect(caselle(words("odds --level gold --players 2 --games 10000")).stdout).toMatch(
    /seed 1[\s\S]*10,000 games.*±0.98%/,
  );
});

test("a generated board has a name, and can be surveyed", () => {
  const { stdout } = caselle(words("generate --kind classic --squares 30 --seed 4"));
  expect(JSON.parse(stdout).name).toBe("Badger Pond");
  const board = tempFile("mine.json", stdout);
  expect(caselleJson([...words("survey --level classic --players 2 --games 500 --board"), board]).stops).toHaveLength(
    31,
  );
});

test("goose boards lists the built-in boards, and accepts the examples", () => {
  expect(caselle(words("boards")).stdout).toMatch(/dutch +Old Dutch +63 +classic/);
  for (const file of readdirSync(`${ROOT}/examples/goose`).filter((name) => name.endsWith(".json"))) {
    expect(caselleJson(words(`boards examples/goose/${file}`)).squares).toBeGreaterThan(11);
  }
});

describe("bad input exits with status 2 and names the cause", () => {
  test.each([
    ["play --players Ada,Ada", "two players are called"],
    ["play --players Ada,,Bo", "player 2 has no name"],
    ["play --players 9", "from 1 to 8"],
    ["play --players Ada --dice 7", "from 1 to 6"],
    ["play --players Ada --dice 1 --seed 1", "cannot be used with"],
    ["play --players Ada --board dutch", "play it at the level classic"],
    ["odds --players 2 --board medow", 'did you mean "meadow"'],
    ["odds --players 9", "from 1 to 8"],
  ])("%s", (line, cause) => {
    expect(caselle(words(line))).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });

  test("a board file's fault has its line and column", () => {
    const file = tempFile("board.json", '{\n  "geese": [5],\n  "traps": [5]\n}');
    const { status, stderr } = caselle([...words("odds --level classic --players 2 --board"), file]);
    expect([status, stderr]).toEqual([2, `${file}:3:13: square 5 has two roles: it is in "geese" and in "traps"\n`]);
  });
});
