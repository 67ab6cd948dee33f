import { readJson } from "../base/json.ts";
import { readText } from "../base/text.ts";
import { type BoardKind, type FullBoard, kindOf, MAX_SQUARES, MIN_SQUARES, withDefaults } from "./board.ts";
import { MAX_BOARD_BYTES } from "./board-file.ts";
import { readBoardKeys } from "./board-reader.ts";

/** Checks the shape only: things may lie past the finish, and the finish may be out of reach. */
export function parseUnfinishedBoard(source: string, kind?: BoardKind): FullBoard {
  const squares = readJson(source, MAX_BOARD_BYTES).peek("squares")?.whole(MIN_SQUARES, MAX_SQUARES);
  const longest = { ...JSON.parse(readText(source, MAX_BOARD_BYTES)), squares: MAX_SQUARES };
  const keys = readBoardKeys(readJson(JSON.stringify(longest), MAX_BOARD_BYTES));
  return withDefaults({ ...keys, squares: squares ?? MAX_SQUARES }, kind ?? kindOf(keys) ?? "pickups");
}
