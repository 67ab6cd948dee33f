import "./sheet.css";
import type { ReactElement } from "react";
import { boardTitle } from "../../../goose/board-titles.ts";
import type { FullBoard, Level } from "../../../goose/index.ts";
import { hasGold, hasStrength, LEVEL_NAMES } from "../../../goose/level.ts";
import { EMBLEMS } from "../../../goose/seats.ts";
import { useBodyClass } from "../../ui/page-hooks.ts";
import { useLanguage } from "../../ui/strings.ts";
import { BoardView, pickupsAtStart } from "../board/board-view.tsx";
import { Figure } from "../board/pawns.tsx";
import { Rules } from "../table/rules.tsx";
import { useDesignerStrings } from "./strings.ts";

/** The board's share of the sheet, as set in sheet.css. */
const ASPECT = 218 / 192;

/** One A4 page, seen only in print: the board, its rules, and pawns to cut out. */
export function Sheet({ level, board }: { readonly level: Level; readonly board: FullBoard }): ReactElement {
  const t = useDesignerStrings();
  const language = useLanguage();
  useBodyClass("with-goose-sheet");
  const title = boardTitle(board, language);
  return (
    <div className="goose-sheet">
      <BoardView board={board} pickups={pickupsAtStart(level, board)} label={title} aspect={ASPECT} />
      <div>
        <h2 dir="auto">{title}</h2>
        <p className="caption">
          {t("game")} · {LEVEL_NAMES[level][language]}
        </p>
        <Rules level={level} board={board} />
        {(hasGold(level) || hasStrength(level)) && <p>{t("pencil")}</p>}
        <svg viewBox="0 0 400 200" aria-hidden="true">
          {EMBLEMS.map((emblem) => (
            <g key={emblem} transform={`translate(${50 + (emblem % 4) * 100} ${50 + Math.floor(emblem / 4) * 100})`}>
              <circle r="47" />
              <Figure emblem={emblem} />
            </g>
          ))}
        </svg>
      </div>
    </div>
  );
}
