import "./table.css";
import "./panels.css";
import { type ReactElement, type ReactNode, useState } from "react";
import { at } from "../../../base/errors.ts";
import { boardTitle } from "../../../goose/board-titles.ts";
import { LEVEL_NAMES } from "../../../goose/level.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { preferenceStore } from "../../ui/preferences.ts";
import { SoundSwitch } from "../../ui/sound.tsx";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { BoardView } from "../board/board-view.tsx";
import { useBoardStrings } from "../board/strings.ts";
import { Decisions, type Recalled, sceneAt, useDecisionStrings } from "./decisions.tsx";
import { HowItWent } from "./how-it-went.tsx";
import { MoveLog } from "./move-log.tsx";
import { OddsChart } from "./odds-chart.tsx";
import { OfferMarks } from "./offer.tsx";
import { PlayerPanel } from "./player-panel.tsx";
import { type Ending, Podium } from "./podium.tsx";
import { Rules } from "./rules.tsx";
import { useTableStrings } from "./strings.ts";
import { Turn, type TurnProps } from "./turn.tsx";
import { useOddsLine, useStory } from "./use-odds.ts";

interface TableViewProps extends TurnProps {
  /** Buttons beside the title. */
  readonly tools?: ReactNode;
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
  const { game, seats, ending, onKeep } = props;
  const { level, board, choice } = game;
  const [preferences, setPreferences] = useStore(preferenceStore);
  const [recalled, setRecalled] = useState<Recalled>();
  const [details, setDetails] = useState<"unasked" | "open" | "closed">("unasked");
  if (!ending && (recalled || details !== "unasked")) {
    setRecalled(undefined);
    setDetails("unasked");
  }
  const scene = ending && recalled ? sceneAt(game, recalled) : props.scene;
  const { position, shown, motion, offer } = scene;
  const isOver = props.scene.position.turn === null;
  const weighsChoices = choice && seats.length > 1 && game.status === "won";
  const told = useStory(game, weighsChoices || (details !== "unasked" && seats.length > 1));
  // A finished game's figures are all in one place, behind the podium.
  const showOdds = preferences.odds && !isOver;
  const decisionText = useDecisionStrings();
  const t = useTableStrings();
  const boardText = useBoardStrings();
  const language = useLanguage();
  const [rulesOpen, setRulesOpen] = useState(false);
  const [isClose, setClose] = useState(false);
  // The last to throw, not the next, so that they can see where they have landed.
  const followed = at(position.pawns, (offer ? position.turn : scene.move?.player) ?? position.turn ?? 0);
  const line = useOddsLine(game, seats, scene.busy && scene.move ? shown + 1 : shown, showOdds);
  const title = boardTitle(board, language);
  return (
    <div className="goose-layout goose-table" data-moves={shown} data-busy={scene.busy}>
      <header className="goose-title">
        <h1>
          {LEVEL_NAMES[level][language]} <bdi className="soft">{title}</bdi>
        </h1>
        <Button look="quiet" icon="info" label={t("rules")} onClick={() => setRulesOpen(true)} />
        <Button
          look="quiet"
          icon="fast"
          label={t("fast")}
          aria-pressed={preferences.fast}
          onClick={() => setPreferences({ ...preferences, fast: !preferences.fast })}
        />
        <SoundSwitch />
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
          overlay={(spiral) => offer && <OfferMarks spiral={spiral} offer={offer} onKeep={onKeep} />}
        />
        {board.squares > MOST_SQUARES_AT_A_GLANCE && (
          <Button
            className="goose-zoom"
            icon={isClose ? "minus" : "plus"}
            label={t(isClose ? "wholeBoard" : "closeUp")}
            onClick={() => setClose(!isClose)}
          />
        )}
        {props.cover}
        {ending && !recalled && (
          <Podium game={game} seats={seats} {...ending} onDetails={() => setDetails("open")}>
            {weighsChoices && <Decisions game={game} seats={seats} told={told} onRecall={setRecalled} />}
          </Podium>
        )}
      </div>
      <div className="goose-side">
        <Turn
          game={game}
          seats={seats}
          scene={scene}
          recalled={recalled}
          controls={recalled ? undefined : props.controls}
          shortcut={
            recalled ? (
              <Button autoFocus icon="previous" onClick={() => setRecalled(undefined)}>
                {decisionText("back")}
              </Button>
            ) : (
              props.shortcut
            )
          }
          onKeep={onKeep}
        />
        {props.note}
        <div className="card goose-standing">
          <PlayerPanel
            level={level}
            board={board}
            seats={seats}
            position={position}
            choice={choice}
            chances={line.points.slice(0, shown + 1).findLast(Boolean)?.wins}
          />
          {!isOver && (
            <Checkbox checked={showOdds} onChange={(odds) => setPreferences({ ...preferences, odds })}>
              {t("showOdds")}
            </Checkbox>
          )}
          {showOdds && <OddsChart line={line} seats={seats} shown={shown} method={choice ? t("bySkill") : undefined} />}
        </div>
        <MoveLog table={game} seats={seats} shown={shown} />
      </div>
      {rulesOpen && (
        <Dialog title={t("rules")} onClose={() => setRulesOpen(false)}>
          <Rules level={level} board={board} choice={choice} />
        </Dialog>
      )}
      {details === "open" && (
        <Dialog title={t("howItWent")} onClose={() => setDetails("closed")}>
          <HowItWent game={game} seats={seats} told={told} />
        </Dialog>
      )}
    </div>
  );
}
