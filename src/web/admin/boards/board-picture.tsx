import { type ReactElement, useMemo } from "react";
import { kindOf, withDefaults } from "../../../goose/board.ts";
import type { Board } from "../../../goose/index.ts";
import { StartingBoard } from "../../goose/board/starting-board.tsx";
import { useBoardAdminStrings } from "./strings.ts";

export function BoardPicture({ board }: { readonly board: Board }): ReactElement {
  const t = useBoardAdminStrings();
  const kind = kindOf(board);
  const full = useMemo(() => withDefaults(board, kind ?? "pickups"), [board, kind]);
  return (
    <figure className="admin-board">
      <StartingBoard level={kind === "classic" ? "classic" : "strength-gold"} board={full} />
      <figcaption className="small soft">{t(kind ?? "bare", { squares: full.squares })}</figcaption>
    </figure>
  );
}
