import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { boardFor } from "./board-file.ts";
import { BOARD_NAMES, builtInBoard, Game, generateBoard, InputError, parseBoard, printBoard } from "./index.ts";

const caseFile = (name: string) => readFileSync(new URL(`../../test/cases/goose/${name}.json`, import.meta.url));

function refusal(text: string): InputError {
  try {
    parseBoard(text);
  } catch (error) {
    if (error instanceof InputError) return error;
  }
  throw new Error(`not refused: ${text}`);
}

test.each(BOARD_NAMES)("the built-in %s is the same as its file, and prints back", (name) => {
  expect(builtInBoard(name)).toEqual(JSON.parse(caseFile(name).toString()));
  expect(parseBoard(caseFile(name))).toEqual(builtInBoard(name));
  expect(parseBoard(printBoard(builtInBoard(name)))).toEqual(builtInBoard(name));
});

test("keys that are left out take their defaults", () => {
  expect(boardFor("gold", {})).toMatchObject({ squares: 63, goldPerStep: 5, overload: 20, medals: [10, 6, 3, 1] });
  expect(boardFor("classic", {})).toMatchObject({ squares: 63, dice: 2, overshoot: "bounce", occupied: "share" });
  expect([boardFor("base").name, boardFor("classic").name]).toEqual(["Meadow", "Family"]);
});

test("a board of one kind names the level that fits it", () => {
  expect(() => boardFor("gold", "dutch")).toThrow("play it at the level classic");
  expect(() => boardFor("classic", "meadow")).toThrow("base, strength, gold or strength-gold");
});

test("a file reads the same however it was saved or capitalised", () => {
  const text = '\ufeff{\r\n"Squares": 20, "OCCUPIED": "Block", "opening": {"6 + 3": 9}, "geese": [7, 4]}';
  const board = { squares: 20, occupied: "block", opening: { "3+6": 9 }, geese: [4, 7] };
  expect(parseBoard(Buffer.from(text, "utf16le"))).toEqual(board);
});

describe("a board is refused, naming the square or the key", () => {
  test.each([
    ['{"squares": 11}', '"squares" must be a whole number from 12 to 200'],
    ['{"squares": 201}', '"squares" must be a whole number from 12 to 200'],
    ['{"gold": {"5": 0}}', '"gold.5" must be a whole number from 1 to 999'],
    ['{"strength": {"5": 1000}}', '"strength.5" must be'],
    ['{"gold": {"5": 1.5}}', '"gold.5" must be'],
    ['{"gold": {"0": 1}}', 'square 0 in "gold" must be from 1 to 62'],
    ['{"gold": {"63": 1}}', 'square 63 in "gold" must be from 1 to 62'],
    ['{"gold": {"5": 1, "05": 2}}', 'square 5 appears twice in "gold"'],
    ['{"gold": {"__proto__": 1}}', "not the number of a square"],
    ['{"goldPerStep": 0}', '"goldPerStep" must be'],
    ['{"gese": []}', 'did you mean "geese"'],
    ['{"gold": {}, "geese": []}', '"geese" belongs to a classic board and "gold"'],
    ['{"dice": 3}', '"dice" must be'],
    ['{"geese": [5], "jumps": {"5": 9}}', 'square 5 has two roles: it is in "geese" and in "jumps"'],
    ['{"inns": {"5": 1}, "traps": [5]}', "square 5 has two roles"],
    ['{"geese": [5, 5]}', "square 5 appears twice"],
    ['{"jumps": {"5": 64}}', '"jumps.5" must be a whole number from 0 to 63'],
    ['{"jumps": {"5": 5}}', "square 5 leads to the same square"],
    ['{"opening": {"9": 5}}', "not a throw of two dice"],
    ['{"opening": {"3+6": 5, "6+3": 7}}', "3+6 appears twice"],
    ['{"pictures": {"5": "brigde"}}', 'did you mean "bridge"'],
    ['{"overshoot": "stay"}', "can reach square 62, and from there it can never"],
    ['{"dice": 1, "jumps": {"7":0, "8":0, "9":0, "10":0, "11":0, "12":0}}', "can reach square 6,"],
  ])("%s", (text, cause) => {
    expect(refusal(text).message).toContain(cause);
  });

  test("at the line and column of the fault, in both languages", () => {
    expect(refusal('{\n  "geese": [5],\n  "traps": [9, 5]\n}')).toMatchObject({
      line: 3,
      column: 16,
      text: { it: expect.stringContaining("la casella 5 ha due ruoli") },
    });
  });

  test("when it is given as an object too", () => {
    expect(() => new Game({ board: { squares: 5 }, players: 2 })).toThrow("from 12 to 200");
  });
});

test("a dead end that no pawn can reach, or a row of traps, is no fault", () => {
  expect(parseBoard('{"overshoot": "stay", "jumps": {"62": 1}}')).toMatchObject({ overshoot: "stay" });
  expect(parseBoard('{"dice": 1, "traps": [1, 2, 3, 4, 5, 6]}')).toMatchObject({ dice: 1 });
});

test.each(["pickups", "classic"] as const)(
  "generated %s boards are valid at every length, and repeat by seed",
  (kind) => {
    for (let squares = 12; squares <= 200; squares++) {
      const board = generateBoard({ kind, squares, seed: squares });
      expect(parseBoard(printBoard(board))).toEqual(board);
    }
    expect(generateBoard({ kind, seed: 1 })).toEqual(generateBoard({ kind, seed: 1 }));
    expect(generateBoard({ kind, seed: 1 })).not.toEqual(generateBoard({ kind, seed: 2 }));
  },
);
