import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import { useSearchParams } from "react-router";
import { MAX_TABLE_THROWS } from "../../api/limits.ts";
import { at } from "../../base/errors.ts";
import { parseBoard, playGame } from "../../goose/index.ts";
import { GameTable } from "../goose/local/game-table.tsx";
import { GiveUp, type HostActs } from "../goose/local/host-menu.tsx";
import { Invitation } from "../online/invitation.tsx";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { useCommonStrings } from "../ui/common-strings.ts";
import { Emblem } from "../ui/emblem.tsx";
import { AskForSeat } from "./ask-for-seat.tsx";
import { Hand } from "./hand.tsx";
import { pathOfTable } from "./keys.ts";
import { Onlooker } from "./onlooker.tsx";
import { StandIn } from "./stand-in.tsx";
import { useRoomStrings } from "./strings.ts";
import { CloseTable, Expiry } from "./table-parts.tsx";
import type { Visit } from "./use-table.ts";

/** The host's screen sets the pace of the computer players. The others throw for them only if it does not. */
const GUEST_DELAY_MS = 6000;

/** One round at a table on the server, rebuilt from its dice. */
export function OnlineGame({ visit }: { readonly visit: Visit }): ReactElement {
  const t = useRoomStrings();
  const { table, seats, isHost, isSeated, ask } = visit;
  const { code, round, status } = table;
  const board = useMemo(() => parseBoard(table.board), [table.board]);
  const dice = table.dice.join("");
  const names = JSON.stringify(seats.map(({ name }) => name));
  // By value, so that a claim or a new host does not rebuild the game and start its odds again.
  const game = useMemo(
    () => playGame({ level: table.level, board, players: JSON.parse(names), dice: [...dice].map(Number) }),
    [table.level, board, names, dice],
  );
  const [search, setSearch] = useSearchParams();
  const [inviting, setInviting] = useState(false);
  const action = useAction();
  const seen = { after: game.moves.length, round };
  const isMyTurn = status === "playing" && seats[game.position.turn ?? -1]?.isHere;

  // A throw whose answer was lost may have been made all the same: once the game moves on, its error is old news.
  const dismiss = useEffectEvent(action.dismiss);
  useEffect(() => {
    if (seen.after > 0) dismiss();
  }, [seen.after]);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  const act: Visit["ask"] = (...request) => action.run(() => ask(...request));
  // The open connection is the quick way. A repeat never throws twice, so a request can follow wherever that fails.
  const throwDice = async (): Promise<void> => {
    if (!(await visit.throwOnLine(seen))) await act("POST /tables/:code/throws", seen);
  };
  const again = (how: { waiting?: boolean; rotate?: boolean }) => () =>
    act("POST /tables/:code/rematch", { abandon: status === "playing", round, ...how });
  const host: HostActs = {
    setRealDice: (realDice) => act("PATCH /tables/:code", { realDice }),
    setComputer: (player, computer) => act("PATCH /tables/:code/seats/:id", { computer }, at(seats, player).id),
    play: (faces) => act("POST /tables/:code/real-throws", { ...seen, dice: faces }),
    takeBack: () => act("POST /tables/:code/take-back", seen),
    restart: again({}),
    rematch: again({ rotate: true }),
  };
  const toWaitingRoom =
    status === "playing" ? (
      <GiveUp action={t("changeTable")} warning={t("changeWarning")} onConfirm={again({ waiting: true })} />
    ) : (
      <Button onClick={again({ waiting: true, rotate: true })}>{t("changeTable")}</Button>
    );
  const awaitHost = (
    <>
      <p className="small soft">{t("hostRematches")}</p>
      <StandIn visit={visit} />
      <Onlooker visit={visit} />
    </>
  );
  const guestDelay = isSeated ? GUEST_DELAY_MS : undefined;
  const stopInviting = (): void => {
    setInviting(false);
    setSearch({}, { replace: true });
  };
  return (
    <GameTable
      id={round}
      title={isMyTurn ? t("yourTurn") : t("table", { code })}
      game={game}
      seats={seats}
      stopped={status === game.status ? undefined : t("stopped", { count: MAX_TABLE_THROWS })}
      realDice={table.realDice}
      host={isHost ? host : undefined}
      onThrow={throwDice}
      computerDelay={isHost ? 0 : guestDelay}
      hand={({ position, busy }) => (
        <Hand visit={visit} turn={position.turn} isBusy={busy || action.busy} onThrow={throwDice} />
      )}
      nextSteps={isHost ? toWaitingRoom : awaitHost}
      menu={(close) => (
        <>
          <Button
            icon="plus"
            onClick={() => {
              close();
              setInviting(true);
            }}
          >
            {t("invite")}
          </Button>
          {!isHost && isSeated && <AskForSeat visit={visit} onAsked={close} />}
          <CloseTable visit={visit} />
        </>
      )}
      note={
        <>
          <div className="goose-news">
            <Refusal action={action} />
          </div>
          <WhoIsHere visit={visit} />
          <StandIn visit={visit} />
        </>
      }
      cover={(inviting || search.has("invite")) && <Invite visit={visit} onClose={stopInviting} />}
    />
  );
}

/** It is no dialog, so that the host can let phones in while it shows. */
function Invite({ visit: { table }, onClose }: { visit: Visit; onClose: () => void }): ReactElement {
  const t = useRoomStrings();
  return (
    <section className="goose-cover" aria-label={t("invite")}>
      <Button look="quiet" icon="close" label={useCommonStrings()("close")} onClick={onClose} />
      <Invitation code={table.code} path={pathOfTable(table.code)} />
      <p className="small">{t("latecomers")}</p>
      <Expiry table={table} />
    </section>
  );
}

function WhoIsHere({ visit: { table, seats } }: { readonly visit: Visit }): ReactElement {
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
      <span className="soft">{t("table", { code: table.code })}</span>
    </p>
  );
}
