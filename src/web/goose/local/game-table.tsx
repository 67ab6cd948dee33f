import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useLocation, useSearchParams } from "react-router";
import type { Game } from "../../../goose/index.ts";
import type { Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { DicePad, TakeBack, ThrowButton } from "../table/thrower.tsx";
import { type Scene, usePlayback } from "../table/use-playback.ts";
import { type HostActs, HostMenu } from "./host-menu.tsx";
import { LocalTable, SaveReplay } from "./local-table.tsx";
import { ReplayPage } from "./replay-page.tsx";
import { preferenceStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

/** Long enough to read the last move before a computer player makes the next. */
const PAUSE_MS = { normal: 900, fast: 60 } as const;
const RETRY_MS = 3000;

interface GameTableProps {
  /** Tells this game from the next at the same table. */
  readonly id: number;
  /** The page's. */
  readonly title: string;
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** Why a game that the rules have not ended is over all the same. */
  readonly stopped?: string | undefined;
  readonly realDice: boolean;
  /** Undefined on a screen that does not run the table. */
  readonly host: HostActs | undefined;
  readonly onThrow: () => void;
  /** How much longer than the usual pause this screen waits to throw for a computer. Undefined if it never does. */
  readonly computerDelay: number | undefined;
  /** In place of the plain Throw button. */
  readonly hand?: (scene: Scene) => ReactNode;
  /** Ways on to another game, for the podium and the menu. */
  readonly nextSteps: ReactNode;
  /** The rest of the menu. */
  readonly menu: (close: () => void) => ReactNode;
  readonly note?: ReactNode;
  readonly cover?: ReactNode;
}

/** A game being played, on one screen or across devices: its throws, its menu, its ending and its replay. */
export function GameTable(props: GameTableProps): ReactElement {
  const { pathname, state } = useLocation();
  const [search, setSearch] = useSearchParams();
  const id = String(props.id);
  // The address names the game, so a rematch brings whoever is watching the last one back to the table.
  if (search.get("replay") === id) return <ReplayPage game={props.game} seats={props.seats} exit={pathname} />;
  return <GameInPlay {...props} onReplay={() => setSearch({ replay: id }, { state })} />;
}

function GameInPlay(props: GameTableProps & { readonly onReplay: () => void }): ReactElement {
  const t = useLocalStrings();
  usePageTitle(props.title);
  const { game, seats, stopped, realDice, host, computerDelay, nextSteps } = props;
  const [preferences] = useStore(preferenceStore);
  const [menuOpen, setMenuOpen] = useState(false);
  const [podiumHidden, setPodiumHidden] = useState(false);
  const podiumButton = useRef<HTMLButtonElement>(null);
  const made = game.moves.length;
  const played = usePlayback(game, made, preferences);
  const turn = stopped ? null : game.position.turn;
  const over = turn === null && !played.busy;
  const scene = over ? { ...played, position: { ...played.position, turn }, motion: undefined } : played;
  if (!over && podiumHidden) setPodiumHidden(false);

  const computerNext = turn !== null && seats[turn]?.computer === true;
  const computerMove = computerNext && !scene.busy && !menuOpen ? made : undefined;
  const throwDice = useEffectEvent(props.onThrow);
  useEffect(() => {
    if (computerMove === undefined || computerDelay === undefined) return undefined;
    const tryThrow = (): void => {
      timer = setTimeout(tryThrow, RETRY_MS);
      throwDice();
    };
    let timer = setTimeout(tryThrow, computerDelay + (preferences.fast ? PAUSE_MS.fast : PAUSE_MS.normal));
    return () => clearTimeout(timer);
  }, [computerMove, computerDelay, preferences.fast]);

  const typist = realDice ? host : undefined;
  const lastByHand = game.moves.findLastIndex((move) => !seats[move.player]?.computer);
  const takeBack = typist && lastByHand >= 0 ? () => typist.takeBack(lastByHand) : undefined;
  const waiting = turn === null || computerNext;
  const controls = (): ReactNode => {
    if (over) {
      return (
        <div className="row">
          <Button ref={podiumButton} onClick={() => setPodiumHidden(!podiumHidden)}>
            {t(podiumHidden ? "showResult" : "hideResult")}
          </Button>
          {takeBack && <TakeBack onTakeBack={takeBack} />}
        </div>
      );
    }
    if (typist) {
      return <DicePad dicePerThrow={game.dicePerThrow} disabled={waiting} onDice={typist.play} onTakeBack={takeBack} />;
    }
    return props.hand ? props.hand(scene) : <ThrowButton disabled={waiting || scene.busy} onThrow={props.onThrow} />;
  };
  const replay = (
    <Button icon="play" disabled={made === 0} onClick={props.onReplay}>
      {t("replay")}
    </Button>
  );
  const ending = {
    stopped,
    onClose(): void {
      setPodiumHidden(true);
      podiumButton.current?.focus();
    },
    actions: (
      <>
        {host && (
          <Button look="primary" icon="again" onClick={host.rematch}>
            {t("rematch")}
          </Button>
        )}
        {nextSteps}
        {replay}
      </>
    ),
  };
  const closeMenu = (): void => setMenuOpen(false);
  return (
    <>
      <LocalTable
        game={game}
        seats={seats}
        scene={scene}
        tools={<Button look="quiet" icon="settings" label={t("menu")} onClick={() => setMenuOpen(true)} />}
        controls={controls()}
        note={props.note}
        cover={props.cover}
        ending={over && !podiumHidden ? ending : undefined}
      />
      {menuOpen && (
        <Dialog title={t("menu")} onClose={closeMenu}>
          {host && <HostMenu host={host} seats={seats} realDice={realDice} isUnderWay={turn !== null} />}
          <div className="goose-menu">
            {(host || over) && nextSteps}
            {replay}
            <SaveReplay game={game} seats={seats} />
            {props.menu(closeMenu)}
          </div>
        </Dialog>
      )}
    </>
  );
}
