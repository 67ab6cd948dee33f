import "../table/table.css";
import "./local.css";
import { type FormEvent, type ReactElement, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { Link, useNavigate } from "react-router";
import { at } from "../../../base/errors.ts";
import { shuffled } from "../../../base/random.ts";
import { kindOf } from "../../../goose/board.ts";
import { boardFor } from "../../../goose/board-file.ts";
import { BOARD_NAMES, builtInBoard, type FullBoard, Game, LEVELS, type Level } from "../../../goose/index.ts";
import { LEVEL_NAMES } from "../../../goose/level.ts";
import { faultOfName, tidyName } from "../../../goose/players.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { ArtIcon, type ArtName } from "../board/art.tsx";
import { BoardView, pickupsAtStart } from "../board/board-view.tsx";
import { boardTitle, useBoardStrings } from "../board/strings.ts";
import { draftStore, faultOf } from "../designer/draft.ts";
import { Entrants, nameOf } from "./entrants.tsx";
import { luck } from "./luck.ts";
import { OpenReplay } from "./open-replay.tsx";
import { type Choices, choiceStore, OWN_BOARD, preferenceStore, sitting, tableStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

const LEVEL_ART: Readonly<Record<Level, readonly ArtName[]>> = {
  base: ["flag"],
  strength: ["strength"],
  gold: ["gold"],
  "strength-gold": ["strength", "gold"],
  classic: ["goose"],
};

/** The boards that fit a level, the default first. */
function useBoards(level: Level): { key: string; board: FullBoard }[] {
  const [drafts] = useStore(draftStore);
  return useMemo(() => {
    const kind = level === "classic" ? "classic" : "pickups";
    const fitting = BOARD_NAMES.filter((name) => kindOf(builtInBoard(name)) === kind);
    const builtIn = fitting.map((key) => ({ key, board: boardFor(level, key) }));
    const own = drafts[kind];
    return own && !faultOf(own) ? [...builtIn, { key: OWN_BOARD, board: boardFor(level, own) }] : builtIn;
  }, [level, drafts]);
}

export function SetupPage(): ReactElement {
  const t = useLocalStrings();
  const boardText = useBoardStrings();
  const language = useLanguage();
  const navigate = useNavigate();
  usePageTitle(t("title"));
  const [choices, setChoices] = useStore(choiceStore);
  const [preferences, setPreferences] = useStore(preferenceStore);
  const [current] = useStore(tableStore);
  const [tried, setTried] = useState(false);
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  const { level, entrants } = choices;
  const boards = useBoards(level);
  const { key, board } = boards.find((each) => each.key === choices.board) ?? at(boards, 0);

  const start = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const names = entrants.map((entrant) => nameOf(entrant, language));
    if (names.some((_, seat) => faultOfName(names, seat))) {
      flushSync(() => setTried(true));
      event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    const listed = entrants.map((entrant, seat) => ({ ...entrant, name: tidyName(at(names, seat)) }));
    const seats = choices.byLot ? shuffled(listed, luck) : listed;
    tableStore.set(sitting(new Game({ level, board, players: seats.map(({ name }) => name) }), seats));
    scrollTo(0, 0);
    void navigate("/goose");
  };

  return (
    <div className="goose-layout goose-setup">
      <header className="goose-title">
        <h1>{t("title")}</h1>
      </header>
      <div className="goose-stage">
        <BoardView
          board={board}
          pickups={pickupsAtStart(level, board)}
          label={boardText("picture", { name: boardTitle(board, language), squares: board.squares })}
          pieces={entrants.map(({ emblem }) => ({ emblem, square: 0 }))}
        />
      </div>
      <div className="goose-side">
        {current?.game.status === "playing" && (
          <Notice tone="warning">
            {t("unfinished")} <Link to="/goose">{t("resume")}</Link>
          </Notice>
        )}
        <form className="card stack" onSubmit={start}>
          <fieldset>
            <legend className="caption">{t("level")}</legend>
            <div className="goose-tiles goose-levels">
              {LEVELS.map((each) => (
                <label key={each}>
                  <input type="radio" name="level" checked={each === level} onChange={() => choose({ level: each })} />
                  <span>
                    {LEVEL_ART[each].map((art) => (
                      <ArtIcon key={art} name={art} />
                    ))}
                  </span>
                  {LEVEL_NAMES[each][language]}
                </label>
              ))}
            </div>
            <p className="small soft goose-blurb">{t(level)}</p>
          </fieldset>
          {boards.length > 1 && (
            <Select
              label={t("board")}
              value={key}
              choices={boards.map((each) => {
                const name = boardTitle(each.board, language);
                return { value: each.key, label: each.key === OWN_BOARD ? t("ownBoard", { name }) : name };
              })}
              onChange={(chosen) => choose({ board: chosen })}
            />
          )}
          <Entrants entrants={entrants} showFaults={tried} onChange={(changed) => choose({ entrants: changed })} />
          <div className="goose-options small">
            <Checkbox checked={choices.byLot} onChange={(byLot) => choose({ byLot })}>
              {t("byLot")}
            </Checkbox>
            <Checkbox
              checked={preferences.realDice}
              onChange={(realDice) => setPreferences({ ...preferences, realDice })}
            >
              {t("realDice")}
            </Checkbox>
          </div>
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
