import "../table/table.css";
import "./local.css";
import type { ComponentType } from "react";
import { type FormEvent, type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import { Link, useNavigate } from "react-router";
import type { PublishedBoard } from "../../../api/boards.ts";
import { at } from "../../../base/errors.ts";
import { shuffled } from "../../../base/random.ts";
import type { FullBoard, Level } from "../../../goose/index.ts";
import { Game } from "../../../goose/index.ts";
import { faultOfName, tidyName } from "../../../goose/players.ts";
import { playersOf, type Seat, withResult } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { preferenceStore } from "../../ui/preferences.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { StartingBoard } from "../board/starting-board.tsx";
import { isolated } from "../table/isolated.ts";
import { useBoardChoices } from "./board-choices.ts";
import { Entrants, nameOf, seatOf } from "./entrants.tsx";
import { GamePicker } from "./game-picker.tsx";
import { luck } from "./luck.ts";
import { OpenReplay } from "./open-replay.tsx";
import { PlayOptions } from "./play-options.tsx";
import { AT_TABLE, WayBack } from "./stored-game.tsx";
import { type Choices, choiceStore, sitting, tableStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

/** What a server adds to this page. It works without it. */
interface Extras {
  readonly published?: readonly PublishedBoard[] | undefined;
  /** Other ways to play the chosen game. */
  readonly OnlineOptions?: ComponentType<{
    readonly level: Level;
    readonly board: FullBoard;
    readonly choice: boolean;
  }>;
}

export function SetupPage({ published, OnlineOptions }: Extras): ReactElement {
  const t = useLocalStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  usePageTitle(t("title"));
  const [choices, setChoices] = useStore(choiceStore);
  const [preferences, setPreferences] = useStore(preferenceStore);
  const [current] = useStore(tableStore);
  const isUnfinished = current?.game.status === "playing";
  const [asking, setAsking] = useState<"start" | "clear">();
  const [isCleared, setCleared] = useState(false);
  const [tried, setTried] = useState(false);
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  const { level, entrants } = choices;
  const choice = choices.choice && level !== "classic";
  const boards = useBoardChoices(level, published);
  const { key, board } = boards.find((each) => each.key === choices.board) ?? at(boards, 0);

  // The evening's score follows the names into the next game.
  const scored = current && !isCleared ? withResult(current.seats, current.game.position.winner) : [];
  const winners = scored.filter(({ wins }) => wins > 0);
  const gone = winners.filter((seat) => entrants.every((entrant) => seatOf(entrant, scored) !== seat));
  const scoreOf = (seats: readonly Seat[]): string => seats.map(({ name, wins }) => `${name} ${wins}`).join(", ");
  const losesGame = isUnfinished && (current.game.moves.length > 0 || current.offered !== undefined);
  const names = entrants.map((entrant) => nameOf(entrant, language));

  const start = (): void => {
    const listed = entrants.map((entrant, seat) => ({
      ...entrant,
      name: tidyName(at(names, seat)),
      wins: seatOf(entrant, scored)?.wins ?? 0,
    }));
    const seats = choices.byLot ? shuffled(listed, luck) : listed;
    tableStore.set(sitting(new Game({ level, board, choice, ...playersOf(seats, choice) }), seats));
    void navigate("/goose", { state: AT_TABLE });
  };
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (names.some((_, seat) => faultOfName(names, seat))) {
      flushSync(() => setTried(true));
      event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    } else if (losesGame || gone.length > 0) setAsking("start");
    else start();
  };

  return (
    <div className="goose-layout goose-setup">
      <header className="goose-title">
        <h1>{t("title")}</h1>
      </header>
      <div className="goose-stage">
        <StartingBoard level={level} board={board} players={entrants} />
      </div>
      <div className="goose-side">
        {current && (
          <WayBack to="/goose" state={AT_TABLE} players={current.seats}>
            {t(isUnfinished ? "resume" : "lastGame")}
          </WayBack>
        )}
        {OnlineOptions && <OnlineOptions choice={choice} level={level} board={board} />}
        <form className="card stack" onSubmit={submit}>
          <GamePicker
            level={level}
            boards={boards}
            boardKey={key}
            choice={choice}
            onChoice={(isOn) => choose({ choice: isOn })}
            onLevel={(chosen) => choose({ level: chosen })}
            onBoard={(chosen) => choose({ board: chosen })}
          />
          <Entrants
            choice={choice}
            entrants={entrants}
            showFaults={tried}
            onChange={(changed) => choose({ entrants: changed })}
          />
          <PlayOptions
            byLot={choices.byLot}
            realDice={preferences.realDice}
            onChange={({ byLot, realDice }) => {
              choose({ byLot });
              setPreferences({ ...preferences, realDice });
            }}
          />
          {winners.length > 0 && (
            <p className="goose-score small">
              {isolated(t("score", { score: scoreOf(winners) }))}
              <Button size="compact" onClick={() => setAsking("clear")}>
                {t("clearScore")}
              </Button>
            </p>
          )}
          <Button type="submit" look="primary" size="large" icon="play">
            {t("start")}
          </Button>
        </form>
        <div className="row">
          <Link className="button compact" to="/goose/designer">
            {t("design")}
          </Link>
          <OpenReplay />
        </div>
      </div>
      {asking === "start" && (
        <Confirm title={t("startQuestion")} action={t("start")} onConfirm={start} onClose={() => setAsking(undefined)}>
          {losesGame && t("unfinished")} {gone.length > 0 && isolated(t("winsLost", { score: scoreOf(gone) }))}
        </Confirm>
      )}
      {asking === "clear" && (
        <Confirm
          title={t("clearQuestion")}
          action={t("clearScore")}
          onConfirm={() => setCleared(true)}
          onClose={() => setAsking(undefined)}
        >
          {t("clearWarning")}
        </Confirm>
      )}
    </div>
  );
}
