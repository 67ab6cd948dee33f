import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import { Link } from "react-router";
import { parseBoard, playGame } from "../../goose/index.ts";
import { usePodiumSwitch, WatchReplay } from "../goose/local/ending.tsx";
import { LocalTable, SaveReplay } from "../goose/local/local-table.tsx";
import { preferenceStore, sitting } from "../goose/local/stores.ts";
import { useLocalStrings } from "../goose/local/strings.ts";
import { Podium } from "../goose/table/podium.tsx";
import { usePlayback } from "../goose/table/use-playback.ts";
import { call } from "../online/client.ts";
import { Invitation } from "../online/invitation.tsx";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { useStore } from "../ui/storage.ts";
import { Hand } from "./hand.tsx";
import { pathOfTable } from "./keys.ts";
import { useRoomStrings } from "./strings.ts";
import { CloseTable, Expiry } from "./table-parts.tsx";
import { type OnlineSeat, seatsOf, type Visit } from "./use-table.ts";

/** One round at a table on the server, rebuilt from its dice. */
export function OnlineGame({ visit }: { readonly visit: Visit }): ReactElement {
  const t = useRoomStrings();
  const local = useLocalStrings();
  const { table, you, request } = visit;
  const { code, round } = table;
  const board = useMemo(() => parseBoard(table.board), [table.board]);
  const game = useMemo(
    () => playGame({ level: table.level, board, players: table.seats.map(({ name }) => name), dice: table.dice }),
    [table, board],
  );
  const seats = useMemo(() => seatsOf({ table, you }), [table, you]);
  const [preferences] = useStore(preferenceStore);
  const [menuOpen, setMenuOpen] = useState(false);
  const action = useAction();
  const after = game.moves.length;
  const scene = usePlayback(game, after, preferences);
  const { turn } = scene.position;
  const mover = turn === null ? undefined : seats[turn];
  const over = game.status !== "playing" && !scene.busy;
  const podium = usePodiumSwitch(over);
  usePageTitle(mover?.isHere && !scene.busy ? t("yourTurn") : t("table", { code }));

  // A throw whose answer was lost may have been made all the same: once the game moves on, its error is old news.
  const dismiss = useEffectEvent(action.dismiss);
  useEffect(() => {
    if (after > 0) dismiss();
  }, [after]);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  // The open connection is the quick way. A repeat never throws twice, so a request can follow wherever that fails.
  const throwDice = async (): Promise<void> => {
    const body = { after, round };
    if (!(await visit.throwOnLine(body)))
      await action.run(() => call("POST /tables/:code/throws", { ...request, body }));
  };
  const rematch = (waiting: boolean): void =>
    void action.run(() => call("POST /tables/:code/rematch", { ...request, body: { waiting } }));
  const isHost = you?.host === true;
  return (
    <>
      <LocalTable
        game={game}
        seats={seats}
        scene={scene}
        tools={<Button look="quiet" icon="settings" label={local("menu")} onClick={() => setMenuOpen(true)} />}
        controls={
          over ? (
            podium.button
          ) : (
            <Hand seats={seats} mover={mover} isHost={isHost} isBusy={scene.busy || action.busy} onThrow={throwDice} />
          )
        }
        note={
          <>
            <Refusal action={action} />
            <WhoIsHere code={code} seats={seats} />
          </>
        }
        cover={
          podium.shown && (
            <Podium game={game} seats={seats} onClose={podium.hide}>
              {isHost ? (
                <>
                  <Button look="primary" icon="again" onClick={() => rematch(false)}>
                    {local("rematch")}
                  </Button>
                  <Button onClick={() => rematch(true)}>{t("changeTable")}</Button>
                </>
              ) : (
                <p className="small soft">{t("hostRematches")}</p>
              )}
              <WatchReplay current={sitting(game, seats)} />
            </Podium>
          )
        }
      />
      {menuOpen && (
        <Dialog title={local("menu")} onClose={() => setMenuOpen(false)}>
          <Invitation code={code} path={pathOfTable(code)} />
          <p className="small soft">{t("latecomers")}</p>
          <Expiry table={table} />
          <SaveReplay game={game} />
          <Link className="button" to="/goose/new">
            {local("newGame")}
          </Link>
          <CloseTable visit={visit} />
        </Dialog>
      )}
    </>
  );
}

function WhoIsHere({ code, seats }: { readonly code: string; readonly seats: readonly OnlineSeat[] }): ReactElement {
  const t = useRoomStrings();
  const here = seats.filter(({ isHere }) => isHere);
  return (
    <p className="goose-who-is-here small">
      {here.length > 0 && <span className="soft">{t("playingHere", { count: here.length })}</span>}
      {here.map(({ id, name, emblem }) => (
        <b key={id}>
          <Emblem index={emblem} /> <bdi>{name}</bdi>
        </b>
      ))}
      <span className="soft">{t("table", { code })}</span>
    </p>
  );
}
