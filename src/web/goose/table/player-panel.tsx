import type { ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import { type FullBoard, isClassic, type PickupBoard } from "../../../goose/board.ts";
import { SKILL_NAMES } from "../../../goose/computers.ts";
import { hasGold, hasStrength, type Level } from "../../../goose/level.ts";
import type { Pawn, Position } from "../../../goose/move.ts";
import { ordinal } from "../../../goose/narration.ts";
import { dragOf } from "../../../goose/pickup-engine.ts";
import { eveningScore, type Seat } from "../../../goose/seats.ts";
import { classes } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { ArtIcon } from "../board/art.tsx";
import { useTableStrings } from "./strings.ts";

interface PlayerPanelProps {
  readonly level: Level;
  readonly board: FullBoard;
  readonly seats: readonly Seat[];
  readonly position: Position;
  readonly choice: boolean;
  /** Each player's chance to win, where it is known and wanted. */
  readonly chances?: readonly number[] | undefined;
}

export function PlayerPanel({ level, board, seats, position, choice, chances }: PlayerPanelProps): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const whereIs = ({ square, place, trapped, owed }: Pawn): string => {
    if (place) return hasGold(level) ? t("homeAs", { place: ordinal(place, language) }) : t("home");
    if (trapped) return t("trappedOn", { square });
    if (owed > 0) return t("waitingOn", { square, count: owed });
    return square === 0 ? t("atStart") : t("onSquare", { square });
  };
  return (
    <ol className="goose-players plain-list" aria-label={t("players")}>
      {eveningScore(seats, position.winner).map(({ name, emblem, computer, skill = "steady", wins }, player) => {
        const pawn = at(position.pawns, player);
        const chance = chances?.[player];
        return (
          <li key={emblem} aria-current={position.turn === player || undefined}>
            <Emblem index={emblem} />
            <div className="who">
              <span className="name">
                <bdi title={name}>{name}</bdi>
                {wins > 0 && <span className="wins">{t("gamesWon", { count: wins })}</span>}
              </span>
              <span className="soft">
                {whereIs(pawn)}
                {computer && ` · ${choice ? SKILL_NAMES[skill][language] : t("computer")}`}
              </span>
            </div>
            <Holdings level={level} board={board} pawn={pawn} />
            {chance !== undefined && (
              <span className="chance figures" title={t("chance")}>
                <span className="visually-hidden">{t("chance")} </span>
                {formatPercent(chance, language)}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A pawn's strength, and its gold against the limit, at the levels that have them. */
export function Holdings({ level, board, pawn }: { level: Level; board: FullBoard; pawn: Pawn }): ReactElement {
  const t = useTableStrings();
  return (
    <span className="goose-holdings">
      {hasStrength(level) && (
        <span className="holding" title={t("strength")}>
          <ArtIcon name="strength" />
          <span className="visually-hidden">{t("strength")}</span>
          {pawn.strength}
        </span>
      )}
      {hasGold(level) && !isClassic(board) && <Load gold={pawn.gold} board={board} />}
    </span>
  );
}

const NEARLY_OVERLOADED = 0.7;

function Load({ gold, board }: { readonly gold: number; readonly board: PickupBoard }): ReactElement {
  const t = useTableStrings();
  const share = Math.min(1, gold / board.overload);
  const text = t("load", { gold, limit: board.overload, drag: dragOf(gold, board) });
  return (
    <span className={classes("load", share >= NEARLY_OVERLOADED && "heavy")} role="img" aria-label={text} title={text}>
      <span className="holding">
        <ArtIcon name="gold" />
        {gold}
        <span className="soft">/{board.overload}</span>
      </span>
      <span className="gauge">
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}
