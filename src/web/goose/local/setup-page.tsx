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
import { Button } from "../../ui/button.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { StartingBoard } from "../board/starting-board.tsx";
import { useBoardChoices } from "./board-choices.ts";
import { Entrants, nameOf } from "./entrants.tsx";
import { GamePicker } from "./game-picker.tsx";
import { luck } from "./luck.ts";
import { OpenReplay } from "./open-replay.tsx";
import { PlayOptions } from "./play-options.tsx";
import { AT_TABLE, WayBack } from "./stored-game.tsx";
import { type Choices, choiceStore, preferenceStore, sitting, tableStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

/** What a server adds to this page. It works without it. */
interface Extras {
  readonly published?: readonly PublishedBoard[] | undefined;
  /** Other ways to play the chosen game. */
  readonly Doorway?: ComponentType<{ readonly level: Level; readonly board: FullBoard }>;
}

export function SetupPage({ published, Doorway }: Extras): ReactElement {
  const t = useLocalStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  usePageTitle(t("title"));
  const [choices, setChoices] = useStore(choiceStore);
  const [preferences, setPreferences] = useStore(preferenceStore);
  const [current] = useStore(tableStore);
  const isUnfinished = current?.game.status === "playing";
  const [tried, setTried] = useState(false);
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  const { level, entrants } = choices;
  const boards = useBoardChoices(level, published);
  const { key, board } = boards.find((each) => each.key === choices.board) ?? at(boards, 0);

  const start = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const names = entrants.map((entrant) => nameOf(entrant, language));
    if (names.some((_, seat) => faultOfName(names, seat))) {
      flushSync(() => setTried(true));
      event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    const listed = entrants.map((entrant, seat) => ({ ...entrant, name: tidyName(at(names, seat)), wins: 0 }));
    const seats = choices.byLot ? shuffled(listed, luck) : listed;
    tableStore.set(sitting(new Game({ level, board, players: seats.map(({ name }) => name) }), seats));
    void navigate("/goose", { state: AT_TABLE });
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
        {Doorway && <Doorway level={level} board={board} />}
        <form className="card stack" onSubmit={start}>
          <GamePicker
            level={level}
            boards={boards}
            boardKey={key}
            onLevel={(chosen) => choose({ level: chosen })}
            onBoard={(chosen) => choose({ board: chosen })}
          />
          <Entrants entrants={entrants} showFaults={tried} onChange={(changed) => choose({ entrants: changed })} />
          <PlayOptions
            byLot={choices.byLot}
            realDice={preferences.realDice}
            onChange={({ byLot, realDice }) => {
              choose({ byLot });
              setPreferences({ ...preferences, realDice });
            }}
          />
          {isUnfinished && <p className="small soft">{t("unfinished")}</p>}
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
    </div>
  );
}
