import { useMemo } from "react";
import type { PublishedBoard } from "../../../api/boards.ts";
import { kindOf } from "../../../goose/board.ts";
import { faultOf } from "../../../goose/board-faults.ts";
import { boardFor } from "../../../goose/board-file.ts";
import { BOARD_NAMES, builtInBoard, type FullBoard, type Level, parseBoard } from "../../../goose/index.ts";
import { useStore } from "../../ui/storage.ts";
import { designStore, keyOfDesign, kindFor, kindOfDraft } from "./designs.ts";

export interface BoardChoice {
  readonly key: string;
  readonly board: FullBoard;
  /** Undefined for a built-in one. */
  readonly source?: "ownBoards" | "published";
}

/** The boards that fit a level, the default first. */
export function useBoardChoices(level: Level, published?: readonly PublishedBoard[]): BoardChoice[] {
  const [{ designs }] = useStore(designStore);
  return useMemo(() => {
    const kind = kindFor(level);
    const builtIn = BOARD_NAMES.filter((name) => kindOf(builtInBoard(name)) === kind);
    const fits = (each: PublishedBoard): boolean => (each.kind ?? kind) === kind;
    const own = designs.filter(({ board }) => kindOfDraft(board) === kind && !faultOf(board));
    return [
      ...builtIn.map((key) => ({ key, board: boardFor(level, key) })),
      ...own.map(({ id, board }) => ({
        key: keyOfDesign(id),
        board: boardFor(level, board),
        source: "ownBoards" as const,
      })),
      ...(published ?? []).filter(fits).map(({ id, source }) => ({
        key: `published-${id}`,
        board: boardFor(level, parseBoard(source)),
        source: "published" as const,
      })),
    ];
  }, [level, designs, published]);
}
