import "./table.css";
import "./panels.css";
import { type ReactElement, type ReactNode, useState } from "react";
import { at } from "../../../base/errors.ts";
import { boardTitle } from "../../../goose/board-titles.ts";
import { describeMove, type Game } from "../../../goose/index.ts";
import { hasGold, hasStrength, LEVEL_NAMES, type Level } from "../../../goose/level.ts";
import type { Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { Narration } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { BoardView } from "../board/board-view.tsx";
import { useBoardStrings } from "../board/strings.ts";
import { Dice } from "./dice.tsx";
import { isolated } from "./isolated.ts";
import { MoveLog } from "./move-log.tsx";
import { OddsChart } from "./odds-chart.tsx";
import { Holdings, PlayerPanel } from "./player-panel.tsx";
import { type Ending, Podium, useVerdict } from "./podium.tsx";
import { Rules } from "./rules.tsx";
import { GameStory } from "./story.tsx";
import { useTableStrings } from "./strings.ts";
import { useOddsLine } from "./use-odds-line.ts";
import type { Scene } from "./use-playback.ts";

export interface TableViewProps {
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** From `usePlayback`. */
  readonly scene: Scene;
  readonly showOdds: boolean;
  readonly onShowOdds: (show: boolean) => void;
  /** Buttons beside the title. */
  readonly tools?: ReactNode;
  /** Beside the dice: whatever makes the next move happen. */
  readonly controls?: ReactNode;
  /** Under the dice, such as who plays at this device. */
  readonly note?: ReactNode;
  /** Laid over the board. */
  readonly cover?: ReactNode;
  /** Raises the podium. */
  readonly ending?: Ending | undefined;
}

/** On a phone, the numbers of a longer track are too small to read. */
const MOST_SQUARES_AT_A_GLANCE = 80;

/** A whole table. It shows a game, and knows neither who throws nor where the game is kept. */
export function TableView(props: TableViewProps): ReactElement {
  const { game, seats, scene, showOdds } = props;
  const { level, board } = game;
  const { position, shown, motion } = scene;
  const t = useTableStrings();
  const boardText = useBoardStrings();
  const language = useLanguage();
  const [rulesOpen, setRulesOpen] = useState(false);
  const [isClose, setClose] = useState(false);
  // The last to throw, not the next, so that they can see where they have landed.
  const followed = at(position.pawns, scene.move?.player ?? position.turn ?? 0);
  const line = useOddsLine(game, scene.busy ? shown + 1 : shown, showOdds);
  const title = boardTitle(board, language);
  return (
    <div className="goose-layout goose-table" data-moves={shown} data-busy={scene.busy}>
      <header className="goose-title">
        <h1>
          {LEVEL_NAMES[level][language]} <bdi className="soft">{title}</bdi>
        </h1>
        <Button look="quiet" icon="info" label={t("rules")} onClick={() => setRulesOpen(true)} />
        {props.tools}
      </header>
      <div className="goose-stage">
        <BoardView
          board={board}
          pickups={position}
          label={boardText("picture", { name: title, squares: board.squares })}
          pieces={seats.map(({ emblem }, player) => ({ emblem, square: at(position.pawns, player).square }))}
          motion={motion}
          closeUp={isClose ? followed.square : undefined}
        />
        {board.squares > MOST_SQUARES_AT_A_GLANCE && (
          <Button
            className="goose-zoom"
            icon={isClose ? "minus" : "plus"}
            label={t(isClose ? "wholeBoard" : "closeUp")}
            onClick={() => setClose(!isClose)}
          />
        )}
        {props.cover ||
          (props.ending && (
            <Podium game={game} seats={seats} {...props.ending}>
              {!props.ending.stopped && (
                <GameStory
                  game={game}
                  seats={seats}
                  line={showOdds ? line : undefined}
                  onWantOdds={() => props.onShowOdds(true)}
                />
              )}
            </Podium>
          ))}
      </div>
      <div className="goose-side">
        <Turn game={game} seats={seats} scene={scene} controls={props.controls} />
        {props.note}
        <div className="card goose-standing">
          <PlayerPanel
            level={level}
            board={board}
            seats={seats}
            position={position}
            chances={line.points.slice(0, shown + 1).findLast(Boolean)?.wins}
          />
          <Checkbox checked={showOdds} onChange={props.onShowOdds}>
            {t("showOdds")}
          </Checkbox>
          {showOdds && <OddsChart line={line} seats={seats} shown={shown} />}
        </div>
        <MoveLog table={game} seats={seats} shown={shown} />
      </div>
      {rulesOpen && (
        <Dialog title={t("rules")} onClose={() => setRulesOpen(false)}>
          <Rules level={level} board={board} />
        </Dialog>
      )}
    </div>
  );
}

function Turn({
  game,
  seats,
  scene,
  controls,
}: Pick<TableViewProps, "game" | "seats" | "scene" | "controls">): ReactElement {
  const t = useTableStrings();
  const language = useLanguage();
  const { position, move, busy, tumble, shown } = scene;
  const player = position.turn ?? position.winner;
  const seat = player === null ? undefined : at(seats, player);
  const verdict = useVerdict(position, seats);
  const status = seat && position.turn !== null ? t("turnOf", { name: seat.name }) : verdict;
  const order = t("order", { names: seats.map(({ name }) => name).join(", ") });
  const [opening = order, ...outcome] = move ? describeMove(game, move, language) : [];
  const lastShown = game.moves[shown - 1];
  const told = lastShown ? describeMove(game, lastShown, language).join(" ") : order;
  return (
    <section className="card goose-turn" aria-label={t("turn")}>
      <div className="goose-mover">
        {seat && <Emblem index={seat.emblem} />}
        <h2 className={status.length > lettersThatFit(game.level) ? "long" : undefined}>{isolated(status)}</h2>
        {/* Keyed, or the gauge would slide from the last player's gold to this one's. */}
        {player !== null && (
          <Holdings key={player} level={game.level} board={game.board} pawn={at(position.pawns, player)} />
        )}
      </div>
      <div className="goose-hand">
        {controls}
        <Dice faces={move?.dice ?? [5, 2].slice(0, game.dicePerThrow)} tumble={tumble} />
      </div>
      <p className="goose-caption">
        {tumble === 0 && <b>{isolated(opening)}</b>} {!busy && isolated(outcome.join(" "))}
      </p>
      <Narration>{`${told} ${status}`}</Narration>
    </section>
  );
}

/** In one line of the turn's heading, beside the mover's holdings. */
const lettersThatFit = (level: Level): number => 26 - (hasGold(level) ? 5 : 0) - (hasStrength(level) ? 4 : 0);
