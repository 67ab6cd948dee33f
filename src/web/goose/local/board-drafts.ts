import { InputError } from "../../../base/errors.ts";
import { readJson } from "../../../base/json.ts";
import {
  BOARD_KINDS,
  type BoardKind,
  type FullBoard,
  isClassic,
  MAX_SQUARES,
  MIN_SQUARES,
  withDefaults,
} from "../../../goose/board.ts";
import { boardFor, MAX_BOARD_BYTES } from "../../../goose/board-file.ts";
import { readBoardKeys } from "../../../goose/board-reader.ts";
import { defineStore } from "../../ui/storage.ts";

/** One draft of each kind, so that looking at the other kind loses nothing. A draft may be unplayable. */
export type Drafts = { readonly kind: BoardKind } & Readonly<Partial<Record<BoardKind, FullBoard>>>;

export const draftStore = defineStore<Drafts>({
  key: "goose.drafts",
  version: 1,
  initial: () => ({ kind: "classic" }),
  read(stored) {
    const drafts = stored as Drafts;
    const kind = BOARD_KINDS.find((each) => each === drafts.kind);
    const [pickups, classic] = BOARD_KINDS.map((each) => drafts[each] && readDraft(drafts[each], each));
    return kind && { kind, pickups, classic };
  },
});

/** Checks the shape only: things may lie past the finish, and the finish may be out of reach. */
function readDraft(stored: FullBoard, kind: BoardKind): FullBoard {
  const file = (board: object) => readJson(JSON.stringify(board), MAX_BOARD_BYTES);
  const squares = file(stored).peek("squares")?.whole(MIN_SQUARES, MAX_SQUARES);
  const keys = readBoardKeys(file({ ...stored, squares: MAX_SQUARES }));
  return withDefaults({ ...keys, squares: squares ?? MAX_SQUARES }, kind);
}

export const kindOfDraft = (board: FullBoard): BoardKind => (isClassic(board) ? "classic" : "pickups");

/** Why a draft cannot be played, if it cannot. */
export function faultOf(board: FullBoard): InputError | undefined {
  try {
    boardFor(isClassic(board) ? "classic" : "base", board);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
