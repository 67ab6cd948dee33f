import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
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
import { useOnlineTableStrings } from "./strings.ts";
import { CloseTable, Expiry } from "./table-parts.tsx";
import type { Visit } from "./use-table.ts";

/** The host's screen sets the pace of the computer players. The others throw for them only if it does not. */
const GUEST_DELAY_MS = 6000;

const facesIn = (digits: string): number[] => [...digits].map(Number);

/** The game at a table on the server, rebuilt from its dice. */
export function OnlineGame({ visit }: { readonly visit: Visit }): ReactElement {
  const t = useOnlineTableStrings();
  const { table, seats, isHost, isSeated, ask } = visit;
  const { code, round, status } = table;
  const board = useMemo(() => parseBoard(table.board), [table.board]);
  const { level, choice } = table;
  const [dice, keep, onOffer] = [table.dice.join(""), table.keep.join(""), table.offered?.join("")];
  const names = JSON.stringify(seats.map(({ name }) => name));
  // By value, so that a claim or a new host does not rebuild the game and start its odds again.
  const game = useMemo(
    () => playGame({ level, board, choice, players: JSON.parse(names), dice: facesIn(dice), keep: facesIn(keep) }),
    [level, board, choice, names, dice, keep],
  );
  const offered = useMemo(() => (onOffer ? facesIn(onOffer) : undefined), [onOffer]);
  const [search, setSearch] = useSearchParams();
  const [inviting, setInviting] = useState(false);
  const action = useAction();
  const seen = { after: game.moves.length, round };
  const isMyTurn = status === "playing" && seats[game.position.turn ?? -1]?.isHere === true;
  const turn = `${round} ${seen.after}`;
  const [steppedIn, setSteppedIn] = useState<string>();
  // A host who also plays must ask to choose for another, so that a stray tap cannot. A TV or a typist need not.
  const runsEveryTurn = isHost && (table.realDice || !seats.some(({ isHere }) => isHere));
  const mayChoose = isMyTurn || runsEveryTurn || steppedIn === turn;

  // A move whose answer was lost may have been made all the same: once the game goes on, its error is old news.
  const step = `${turn} ${onOffer}`;
  const [failure, setFailure] = useState<{ step: string; error: Error }>();
  const moveAction = {
    error: failure?.step === step ? failure.error : undefined,
    dismiss: () => setFailure(undefined),
  };
  const isNewGame = seen.after === 0 && round;
  useEffect(() => {
    if (isNewGame) scrollTo(0, 0);
  }, [isNewGame]);

  const act: Visit["ask"] = (...request) => action.run(() => ask(...request));
  // A repeat never moves twice, so a move need not wait for the answer to the one before.
  const move: Visit["ask"] = (...request) => ask(...request).catch((error) => setFailure({ step, error }));
  // The open connection is the quick way, and a request follows wherever that fails.
  const throwDice = async (): Promise<void> => {
    if (!(await visit.throwOnLine(seen))) await move("POST /tables/:code/throws", seen);
  };
  const stepIn = (): void => {
    setSteppedIn(turn);
    if (!offered) void throwDice();
  };
  const again = (how: { waiting?: boolean; rotate?: boolean }) => () =>
    act("POST /tables/:code/rematch", { abandon: status === "playing", round, ...how });
  const host: HostActs = {
    setRealDice: (realDice) => act("PATCH /tables/:code", { realDice }),
    setComputer: (player, computer, skill) =>
      act("PATCH /tables/:code/seats/:id", { computer, skill }, at(seats, player).id),
    play: (faces) => move("POST /tables/:code/real-throws", { ...seen, dice: faces }),
    takeBack: () => move("POST /tables/:code/take-back", seen),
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
      offered={offered}
      seats={seats}
      stopped={status === game.status ? undefined : t("stopped", { count: MAX_TABLE_THROWS })}
      realDice={table.realDice}
      host={isHost ? host : undefined}
      onThrow={throwDice}
      onKeep={(face) => move("POST /tables/:code/keeps", { ...seen, face })}
      mayChoose={mayChoose}
      computerDelay={isHost ? 0 : guestDelay}
      hand={(scene) => <Hand visit={visit} scene={scene} mayChoose={mayChoose} onThrow={throwDice} onStepIn={stepIn} />}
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
          {!isHost && isSeated && <AskForSeat visit={visit} onOpen={close} />}
          <CloseTable visit={visit} />
        </>
      )}
      note={
        <>
          <div className="goose-news">
            <Refusal action={action} />
            <Refusal action={moveAction} />
          </div>
          {(inviting || search.has("invite")) && <Invite visit={visit} onClose={stopInviting} />}
          <WhoIsHere visit={visit} />
          <StandIn visit={visit} />
        </>
      }
    />
  );
}

/** Beside the board, so that the game goes on, and the host lets phones in, while it shows. */
function Invite({ visit: { table }, onClose }: { visit: Visit; onClose: () => void }): ReactElement {
  const t = useOnlineTableStrings();
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section ref={card} className="card stack goose-late-invite" aria-label={t("invite")}>
      <Button look="quiet" icon="close" label={useCommonStrings()("close")} onClick={onClose} />
      <Invitation code={table.code} path={pathOfTable(table.code)} />
      <p className="small">{t("latecomers")}</p>
      <Expiry table={table} />
    </section>
  );
}

function WhoIsHere({ visit: { table, seats } }: { readonly visit: Visit }): ReactElement {
  const t = useOnlineTableStrings();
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
