import type { ReactElement } from "react";
import { withDefaults } from "../../goose/board.ts";
import { builtInBoard } from "../../goose/built-in-boards.ts";
import { BoardView, pickupsAtStart } from "../goose/board/board-view.tsx";

const BOARD = withDefaults(builtInBoard("family"), "classic");
const PIECES = [12, 25, 37, 48].map((square, emblem) => ({ square, emblem }));

export default function GoosePicture({ label }: { readonly label: string }): ReactElement {
  return <BoardView board={BOARD} pickups={pickupsAtStart("classic", BOARD)} pieces={PIECES} label={label} />;
}
