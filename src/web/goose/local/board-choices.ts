import { useMemo } from "react";
import type { PublishedBoard } from "../../../api/boards.ts";
import { type BoardKind, kindOf } from "../../../goose/board.ts";
import { boardFor } from "../../../goose/board-file.ts";
import { BOARD_NAMES, builtInBoard, type FullBoard, type Level, parseBoard } from "../../../goose/index.ts";
import { useStore } from "../../ui/storage.ts";
import { draftStore, faultOf } from "./board-drafts.ts";
import { OWN_BOARD } from "./stores.ts";

export interface BoardChoice {
  readonly key: string;
  readonly board: FullBoard;
  readonly published?: boolean;
}

export const kindFor = (level: Level): BoardKind => (level === "classic" ? "classic" : "pickups");

/** The boards that fit a level, the default first. */
export function useBoardChoices(level: Level, published?: readonly PublishedBoard[]): BoardChoice[] {
  const [drafts] = useStore(draftStore);
  return useMemo(() => {
    const kind = kindFor(level);
    const builtIn = BOARD_NAMES.filter((name) => kindOf(builtInBoard(name)) === kind);
    const fits = (each: PublishedBoard): boolean => (each.kind ?? kind) === kind;
    const own = drafts[kind];
    return [
      ...builtIn.map((key) => ({ key, board: boardFor(level, key) })),
      ...(own && !faultOf(own) ? [{ key: OWN_BOARD, board: boardFor(level, own) }] : []),
      ...(published ?? []).filter(fits).map(({ id, source }) => ({
        key: `published-${id}`,
        board: boardFor(level, parseBoard(source)),
        published: true,
      })),
    ];
  }, [level, drafts, published]);
}
