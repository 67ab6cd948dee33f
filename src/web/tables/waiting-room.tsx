import { type ReactElement, useMemo, useRef, useState } from "react";
import { boardFor } from "../../goose/board-file.ts";
import { boardTitle } from "../../goose/board-titles.ts";
import { type FullBoard, type Level, parseBoard, printBoard } from "../../goose/index.ts";
import { CHOICE_NAME, LEVEL_NAMES } from "../../goose/level.ts";
import { MAX_PLAYERS } from "../../goose/players.ts";
import { StartingBoard } from "../goose/board/starting-board.tsx";
import { useBoardChoices } from "../goose/local/board-choices.ts";
import { kindFor } from "../goose/local/designs.ts";
import { GamePicker } from "../goose/local/game-picker.tsx";
import { PlayOptions } from "../goose/local/play-options.tsx";
import { useLocalStrings } from "../goose/local/strings.ts";
import { Invitation } from "../online/invitation.tsx";
import { useAction, useAnswer } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { type Action, useLocalAction } from "../ui/action.tsx";
import { Button, classes } from "../ui/button.tsx";
import { useAwakeScreen, usePageTitle } from "../ui/page-hooks.ts";
import { useLanguage } from "../ui/strings.ts";
import { pathOfTable } from "./keys.ts";
import { JoinForm, SeatList } from "./seats.tsx";
import { StandIn } from "./stand-in.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import { CloseTable, Expiry } from "./table-parts.tsx";
import { useJoining } from "./use-joining.ts";
import type { Visit } from "./use-table.ts";

export function WaitingRoom({ visit }: { readonly visit: Visit }): ReactElement {
  const t = useOnlineTableStrings();
  const local = useLocalStrings();
  const language = useLanguage();
  const { table, seats, isHost } = visit;
  const { code, level } = table;
  usePageTitle(t("table", { code }));
  useAwakeScreen(true);
  const action = useAction();
  const saving = useLocalAction();
  const board = useMemo(() => boardFor(level, parseBoard(table.board)), [level, table.board]);
  const joining = useJoining(visit);
  const hasName = joining.name.trim() !== "" && seats.length < MAX_PLAYERS;
  const begin = (): Promise<void> => visit.ask("POST /tables/:code/start");
  // A name that is still in the field means to play.
  const start = (): void => (hasName ? joining.join(begin) : void action.run(begin));
  return (
    <div className={classes("goose-layout goose-room", isHost && "hosting")}>
      <header className="goose-title">
        <h1>
          {t("table", { code })}{" "}
          <bdi className="soft">
            {LEVEL_NAMES[level][language]} · {boardTitle(board, language)}
          </bdi>
        </h1>
      </header>
      <div className="goose-side">
        <section className="card stack">
          {!isHost && <JoinForm visit={visit} joining={joining} />}
          <StandIn visit={visit} />
          <SeatList visit={visit} />
          {isHost && (
            <>
              <JoinForm visit={visit} joining={joining} />
              <Button
                look="primary"
                size="large"
                icon="play"
                disabled={(seats.length === 0 && !hasName) || action.busy || saving.busy || joining.isBusy}
                onClick={start}
              >
                {local("start")}
              </Button>
              <Refusal action={action} />
            </>
          )}
        </section>
        <div className="card stack">
          {isHost ? (
            <TableGame visit={visit} board={board} saving={saving} />
          ) : (
            <p className="small">
              {local(level)} {table.choice && <b>{CHOICE_NAME[language]}.</b>}
            </p>
          )}
        </div>
        <CloseTable visit={visit} />
      </div>
      <section className="card stack goose-invite">
        <h2>{t("comeAndPlay")}</h2>
        <Invitation code={code} path={pathOfTable(code)} />
        <Expiry table={table} />
      </section>
      <div className="goose-stage">
        <StartingBoard level={level} board={board} players={seats} />
      </div>
    </div>
  );
}

interface Settings {
  readonly choice: boolean;
  readonly level: Level;
  readonly board: FullBoard;
  readonly byLot: boolean;
  readonly realDice: boolean;
}

const TABLE_BOARD = "table";

interface TableGameProps {
  readonly visit: Visit;
  readonly board: FullBoard;
  readonly saving: Action;
}

/** The host's choices, shown at once and then confirmed by the server. */
function TableGame({ visit, board: tableBoard, saving }: TableGameProps): ReactElement {
  const unsent = useRef<Settings>(undefined);
  const [pending, setPending] = useState<Settings>();
  const { level, board, choice, byLot, realDice } = pending ?? { ...visit.table, board: tableBoard };
  const known = useBoardChoices(level, useAnswer("GET /boards").data?.boards);
  const match = known.find((each) => printBoard(each.board) === printBoard(board));
  // The table keeps its board even if it has since been withdrawn or redrawn.
  const boards = match ? known : [...known, { key: TABLE_BOARD, board }];
  const choose = (change: Partial<Settings>): void => {
    unsent.current = { level, board, choice, byLot, realDice, ...change };
    setPending(unsent.current);
    void saving.run(async () => {
      try {
        // A change that is made while another is on its way follows it.
        for (let chosen = unsent.current; chosen; chosen = unsent.current) {
          unsent.current = undefined;
          await visit.ask("PATCH /tables/:code", {
            ...chosen,
            board: { ...chosen.board },
            choice: chosen.choice && chosen.level !== "classic",
          });
        }
      } finally {
        setPending(undefined);
      }
    });
  };
  return (
    <>
      <GamePicker
        level={level}
        boards={boards}
        boardKey={match?.key ?? TABLE_BOARD}
        choice={choice}
        onChoice={(isOn) => choose({ choice: isOn })}
        onLevel={(next) => choose({ level: next, board: kindFor(next) === kindFor(level) ? board : boardFor(next) })}
        onBoard={(key) => choose({ level, board: boards.find((each) => each.key === key)?.board ?? board })}
      />
      <PlayOptions byLot={byLot} realDice={realDice} onChange={choose} />
      <Refusal action={saving} />
    </>
  );
}
