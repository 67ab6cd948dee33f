import { InputError } from "../base/errors.ts";
import { type JsonValue, readJson } from "../base/json.ts";
import { listOf } from "../base/language.ts";
import { KIB, readText, type Source } from "../base/text.ts";
import {
  type Board,
  type BoardKind,
  CLASSIC_DEFAULTS,
  type FullBoard,
  kindOf,
  MAX_SQUARES,
  MIN_SQUARES,
  withDefaults,
} from "./board.ts";
import { readBoardKeys } from "./board-reader.ts";
import { builtInBoard } from "./built-in-boards.ts";
import { LEVELS, type Level } from "./level.ts";
import { deadEnds } from "./track.ts";

export const MAX_BOARD_BYTES = 64 * KIB;

/** Reads a board file, however it was saved. Throws an `InputError` with the line and column of the first fault. */
export function parseBoard(source: Source): Board {
  return readBoard(readJson(source, MAX_BOARD_BYTES));
}

export function readBoard(file: JsonValue): Board {
  const board = readBoardKeys(file);
  // A bare track can always be finished, and pickups only change the pace.
  if (kindOf(board) !== "classic") return board;
  const stuck = deadEnds({ ...CLASSIC_DEFAULTS, ...board });
  if (stuck.length === 0) return board;
  // The last dead end is the one nearest to the obstacle.
  throw (file.peek("jumps") ?? file.peek("overshoot") ?? file).error("cannot-finish", {
    en: `the board cannot be finished: a pawn can reach square ${stuck.at(-1)}, and from there it can never get to the finish`,
    it: `il tabellone non si può finire: una pedina può arrivare alla casella ${stuck.at(-1)}, e da lì non raggiunge mai l'arrivo`,
  });
}

/** A board file's text, one key to a line. `parseBoard` reads it back as the same board. */
export function printBoard(board: Board): string {
  const lines = Object.entries(board).map(([key, value]) => `  "${key}": ${oneLine(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, item]) => `"${key}": ${JSON.stringify(item)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

/** Boards that were checked and then frozen, and so need not be checked again. */
const checked = new WeakSet<object>();

/** The board that a level is played on: checked, with its defaults filled in, and frozen. */
export function boardFor(level: Level, given?: Board | string): FullBoard {
  const kind = level === "classic" ? "classic" : "pickups";
  const choice = given ?? (kind === "classic" ? "family" : "meadow");
  const board = typeof choice === "string" ? builtInBoard(choice) : choice;
  const sound = checked.has(board) ? board : checkBoard(board);
  if ((kindOf(sound) ?? kind) !== kind) throw wrongKind(level);
  if (checked.has(sound)) return sound as FullBoard;
  const full = withDefaults(sound, kind);
  for (const value of Object.values(full)) Object.freeze(value);
  checked.add(Object.freeze(full));
  return full;
}

/** Holds an object to the same rules as a file. Its faults have no line or column. */
function checkBoard(board: Board): Board {
  try {
    return parseBoard(JSON.stringify(board));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, error.text) : error;
  }
}

function wrongKind(level: Level): InputError {
  const others = LEVELS.filter((each) => each !== "classic");
  return new InputError(
    "wrong-kind",
    level === "classic"
      ? {
          en: `this board does not fit the level classic: play it at the level ${listOf(others, "or", "en")}`,
          it: `questo tabellone non va bene per il livello classic: giocalo al livello ${listOf(others, "or", "it")}`,
        }
      : {
          en: `this board does not fit the level ${level}: play it at the level classic`,
          it: `questo tabellone non va bene per il livello ${level}: giocalo al livello classic`,
        },
  );
}

/** Checks the shape only: things may lie past the finish, and the finish may be out of reach. */
export function parseUnfinishedBoard(source: string, kind?: BoardKind): FullBoard {
  const squares = readJson(source, MAX_BOARD_BYTES).peek("squares")?.whole(MIN_SQUARES, MAX_SQUARES);
  const longest = { ...JSON.parse(readText(source, MAX_BOARD_BYTES)), squares: MAX_SQUARES };
  const keys = readBoardKeys(readJson(JSON.stringify(longest), MAX_BOARD_BYTES));
  return withDefaults({ ...keys, squares: squares ?? MAX_SQUARES }, kind ?? kindOf(keys) ?? "pickups");
}
