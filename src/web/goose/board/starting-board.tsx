import type { ReactElement } from "react";
import { boardTitle } from "../../../goose/board-titles.ts";
import type { FullBoard, Level } from "../../../goose/index.ts";
import { useLanguage } from "../../ui/strings.ts";
import { BoardView, pickupsAtStart } from "./board-view.tsx";
import { useBoardStrings } from "./strings.ts";

interface StartingBoardProps {
  readonly level: Level;
  readonly board: FullBoard;
  /** Whose pawns wait at the start. */
  readonly players?: readonly { readonly emblem: number }[];
}

/** A board as it lies before the first throw. */
export function StartingBoard({ level, board, players = [] }: StartingBoardProps): ReactElement {
  const t = useBoardStrings();
  const language = useLanguage();
  return (
    <BoardView
      board={board}
      pickups={pickupsAtStart(level, board)}
      label={t("picture", { name: boardTitle(board, language), squares: board.squares })}
      pieces={players.map(({ emblem }) => ({ emblem, square: 0 }))}
    />
  );
}
