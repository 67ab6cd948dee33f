import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { useLocation, useSearchParams } from "react-router";
import type { Game } from "../../../goose/index.ts";
import { isLastPawn } from "../../../goose/move.ts";
import { movesBeforeLastThrow, type Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useAwakeScreen, usePageTitle } from "../../ui/page-hooks.ts";
import { preferenceStore } from "../../ui/preferences.ts";
import { singleTap } from "../../ui/single-tap.ts";
import { useStore } from "../../ui/storage.ts";
import { TableView } from "../table/table-view.tsx";
import { DicePad, TakeBack, ThrowButton } from "../table/thrower.tsx";
import { type Scene, usePlayback } from "../table/use-playback.ts";
import { useTableKeys } from "../table/use-table-keys.ts";
import { type HostActs, HostMenu } from "./host-menu.tsx";
import { ReplayPage, SaveReplay } from "./replay-page.tsx";
import { useLocalStrings } from "./strings.ts";
import { useComputerFace, useUntilDone } from "./use-computer.ts";
import { useTypedDice } from "./use-typed-dice.ts";

/** Long enough to read the last move before a computer player makes the next. */
const PAUSE_MS = { normal: 900, fast: 60 } as const;

interface GameTableProps {
  /** Tells this game from the next at the same table. */
  readonly id: number;
  /** The page's. */
  readonly title: string;
  readonly game: Game;
  /** Two dice that wait for one to be kept. The same array for as long as they do. */
  readonly offered: readonly number[] | undefined;
  readonly seats: readonly Seat[];
  /** Why a game that the rules have not ended is over all the same. */
  readonly stopped?: string | undefined;
  readonly realDice: boolean;
  /** Undefined on a screen that does not run the table. */
  readonly host: HostActs | undefined;
  readonly onThrow: () => void;
  readonly onKeep: (face: number) => void;
  /** This screen may choose for the person whose turn it is. */
  readonly mayChoose: boolean;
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
  const { id, game, offered, seats, stopped, realDice, host, computerDelay, nextSteps } = props;
  const [preferences] = useStore(preferenceStore);
  // These name their game, so that they do not outlast it.
  const [menuOf, setMenuOf] = useState<number>();
  const [hurriedGame, setHurriedGame] = useState<number>();
  const menuOpen = menuOf === id;
  const [podiumHidden, setPodiumHidden] = useState(false);
  const podiumButton = useRef<HTMLButtonElement>(null);
  const made = game.moves.length;
  const { position } = game;
  const turn = stopped ? null : position.turn;
  const mover = turn === null ? undefined : seats[turn];
  const mayHurry = host !== undefined || (props.mayChoose && !realDice);
  const isHurried = hurriedGame === id && (turn === null || (mayHurry && isLastPawn(position)));
  // Nobody wants to watch a computer throw alone.
  const fast = preferences.fast || isHurried || (mover?.computer === true && isLastPawn(position));
  const played = usePlayback(game, made, { fast }, stopped ? undefined : offered);
  const over = turn === null && !played.busy;
  const scene = over ? { ...played, position: { ...played.position, turn }, motion: undefined } : played;
  if (!over && podiumHidden) setPodiumHidden(false);
  if (hurriedGame !== undefined && (over || !isHurried)) setHurriedGame(undefined);
  useAwakeScreen(!over);

  const step = `${id} ${made} ${offered}`;
  const isAutomatic = mover !== undefined && (mover.computer || isHurried);
  const delay = isHurried ? 0 : computerDelay;
  const playsHere = isAutomatic && delay !== undefined;
  const face = useComputerFace(game, playsHere ? offered : undefined, (mover?.computer && mover.skill) || "steady");
  const isDue = playsHere && !scene.busy && !menuOpen && (!offered || face !== undefined);
  useUntilDone(isDue ? step : undefined, (delay ?? 0) + (fast ? PAUSE_MS.fast : PAUSE_MS.normal), () =>
    face === undefined ? props.onThrow() : props.onKeep(face),
  );

  const typist = realDice ? host : undefined;
  const movesLeft = movesBeforeLastThrow(game, seats, offered);
  const typed = useTypedDice({
    step,
    wants: isAutomatic ? undefined : (offered ?? game.dicePerThrow),
    isClosed: !typist || turn === null,
    onFaces: (faces) => (offered ? props.onKeep(faces[0] ?? 0) : typist?.play(faces)),
    onTakeBack: typist && movesLeft !== undefined ? () => typist.takeBack(movesLeft) : undefined,
  });
  const { takeBack } = typed;
  const mayChoose = props.mayChoose && mover?.computer === false;
  const onKeep = mayChoose && !isHurried && scene.offer && !scene.busy ? props.onKeep : undefined;
  useTableKeys(({ key }) => {
    if (!/^[1-6]$/.test(key)) return;
    if (typist) typed.type(Number(key));
    else if (offered?.includes(Number(key))) onKeep?.(Number(key));
  });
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
    if (typist && scene.offer) return <TakeBack isNamed onTakeBack={takeBack} />;
    if (typist) {
      return (
        <DicePad dicePerThrow={game.dicePerThrow} waiting={typed.waiting} onFace={typed.type} onTakeBack={takeBack} />
      );
    }
    if (props.hand) return props.hand(scene);
    return !scene.offer && <ThrowButton disabled={!mover || isAutomatic || scene.busy} onThrow={props.onThrow} />;
  };
  const hurry = (isHurried || (mayHurry && mover?.computer === false && isLastPawn(scene.position))) && (
    <Button icon="fast" aria-pressed={isHurried} onClick={singleTap(() => setHurriedGame(isHurried ? undefined : id))}>
      {t("playHome")}
    </Button>
  );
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
  const restart = (): void => {
    typed.clear();
    host?.restart();
  };
  const closeMenu = (): void => setMenuOf(undefined);
  return (
    <>
      <TableView
        game={game}
        seats={seats}
        scene={scene}
        tools={<Button look="quiet" icon="settings" label={t("menu")} onClick={() => setMenuOf(id)} />}
        controls={controls()}
        shortcut={hurry}
        onKeep={onKeep}
        note={props.note}
        cover={props.cover}
        ending={over && !podiumHidden ? ending : undefined}
      />
      {menuOpen && (
        <Dialog title={t("menu")} onClose={closeMenu}>
          {host && (
            <HostMenu
              host={{ ...host, restart }}
              seats={seats}
              choice={game.choice}
              realDice={realDice}
              isUnderWay={turn !== null}
            />
          )}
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
