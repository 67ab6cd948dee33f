import { type ReactElement, useEffect, useState } from "react";
import { Link } from "react-router";
import { Game } from "../../../goose/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { Podium } from "../table/podium.tsx";
import { DicePad, ThrowButton } from "../table/thrower.tsx";
import { usePlayback } from "../table/use-playback.ts";
import { usePodiumSwitch, WatchReplay } from "./ending.tsx";
import { LocalTable, SaveReplay } from "./local-table.tsx";
import { throwDice } from "./luck.ts";
import { preferenceStore, type Sitting, sitting, tableStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

/** Long enough to read the last move before a computer player makes the next. */
const PAUSE_MS = { normal: 900, fast: 60 } as const;

/** Stores the throw before it is shown, so that a reload can neither lose it nor buy another try. */
function play(seen: Sitting, dice: readonly number[]): void {
  if (tableStore.get() !== seen) return;
  const game = seen.game.after(seen.game.moves.length);
  game.play(dice);
  tableStore.set(sitting(game, seen.seats, seen.id));
}

function rematch({ game, seats }: Sitting): void {
  const rotated = [...seats.slice(1), ...seats.slice(0, 1)];
  const players = rotated.map(({ name }) => name);
  tableStore.set(sitting(new Game({ level: game.level, board: game.board, players }), rotated));
  scrollTo(0, 0);
}

export function TablePage({ current }: { readonly current: Sitting }): ReactElement {
  const t = useLocalStrings();
  usePageTitle(t("title"));
  const { game, seats, id } = current;
  const [preferences, setPreferences] = useStore(preferenceStore);
  const [menuOpen, setMenuOpen] = useState(false);
  const scene = usePlayback(game, game.moves.length, preferences);
  const { turn } = game.position;
  const computerNext = turn !== null && seats[turn]?.computer === true;
  const over = turn === null && !scene.busy;
  const podium = usePodiumSwitch(over);

  const computerMayThrow = computerNext && !scene.busy && !menuOpen;
  useEffect(() => {
    if (!computerMayThrow) return undefined;
    const pause = preferences.fast ? PAUSE_MS.fast : PAUSE_MS.normal;
    const timer = setTimeout(() => play(current, throwDice(current.game.dicePerThrow)), pause);
    return () => clearTimeout(timer);
  }, [computerMayThrow, current, preferences.fast]);

  const lastByHand = game.moves.findLastIndex((move) => !seats[move.player]?.computer);
  const takeBack = lastByHand < 0 ? undefined : () => tableStore.set(sitting(game.after(lastByHand), seats, id));
  const waiting = turn === null || computerNext;
  const thrower = preferences.realDice ? (
    <DicePad
      dicePerThrow={game.dicePerThrow}
      disabled={waiting}
      onDice={(dice) => play(current, dice)}
      onTakeBack={takeBack}
    />
  ) : (
    <ThrowButton disabled={waiting || scene.busy} onThrow={() => play(current, throwDice(game.dicePerThrow))} />
  );
  const afterwards = (
    <div className="row">
      {podium.button}
      {preferences.realDice && takeBack && <Button look="quiet" icon="undo" label={t("takeBack")} onClick={takeBack} />}
    </div>
  );

  return (
    <>
      <LocalTable
        game={game}
        seats={seats}
        scene={scene}
        tools={<Button look="quiet" icon="settings" label={t("menu")} onClick={() => setMenuOpen(true)} />}
        controls={over ? afterwards : thrower}
        cover={
          podium.shown && (
            <Podium game={game} seats={seats} onClose={podium.hide}>
              <Button look="primary" icon="again" onClick={() => rematch(current)}>
                {t("rematch")}
              </Button>
              <NextSteps current={current} />
            </Podium>
          )
        }
      />
      {menuOpen && (
        <Dialog title={t("menu")} onClose={() => setMenuOpen(false)}>
          <Checkbox
            checked={preferences.realDice}
            onChange={(realDice) => setPreferences({ ...preferences, realDice })}
          >
            {t("realDice")}
          </Checkbox>
          <NextSteps current={current} />
          <SaveReplay game={game} />
          <Link className="button" to="/goose/designer">
            {t("design")}
          </Link>
        </Dialog>
      )}
    </>
  );
}

function NextSteps({ current }: { readonly current: Sitting }): ReactElement {
  const t = useLocalStrings();
  return (
    <>
      <Link className="button" to="/goose/new">
        {t("newGame")}
      </Link>
      <WatchReplay current={current} />
    </>
  );
}
