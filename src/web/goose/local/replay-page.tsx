import "./local.css";
import { type ReactElement, useState } from "react";
import { Link, useLocation } from "react-router";
import { recordOf } from "../../../goose/game.ts";
import { type Game, playGame, printReplay } from "../../../goose/index.ts";
import { playersOf, type Seat } from "../../../goose/seats.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle, useTimeout } from "../../ui/page-hooks.ts";
import { preferenceStore } from "../../ui/preferences.ts";
import { useStore } from "../../ui/storage.ts";
import { TableView } from "../table/table-view.tsx";
import { usePlayback } from "../table/use-playback.ts";
import type { Sitting } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

const PAUSE_MS = { normal: 700, fast: 60 } as const;

interface ReplayPageProps extends Pick<Sitting, "game" | "seats"> {
  /** The path to leave by. */
  readonly exit: string;
}

export function ReplayPage({ game, seats, exit }: ReplayPageProps): ReactElement {
  const t = useLocalStrings();
  usePageTitle(t("replay"));
  const { state } = useLocation();
  const total = game.moves.length;
  const [preferences] = useStore(preferenceStore);
  const [cursor, setCursor] = useState(0);
  const [running, setRunning] = useState(false);
  const scene = usePlayback(game, cursor, preferences);
  const playing = running && cursor < total;
  const pause = preferences.fast ? PAUSE_MS.fast : PAUSE_MS.normal;
  useTimeout(() => setCursor(cursor + 1), playing && !scene.busy && pause, cursor);

  const goTo = (moves: number): void => {
    setRunning(false);
    setCursor(moves);
  };
  const toggle = (): void => {
    if (!playing) setCursor(cursor < total ? cursor + 1 : 0);
    setRunning(!playing);
  };
  const place = t("throwOf", { number: cursor, total });
  const controls = (
    <div className="goose-transport">
      <Button look="quiet" icon="previous" label={t("back")} disabled={cursor === 0} onClick={() => goTo(cursor - 1)} />
      <Button look="primary" icon={playing ? "pause" : "play"} label={t(playing ? "pause" : "play")} onClick={toggle} />
      <Button
        look="quiet"
        icon="next"
        label={t("forward")}
        disabled={cursor === total}
        onClick={() => goTo(cursor + 1)}
      />
      <span className="small soft figures">{place}</span>
      <input
        type="range"
        aria-label={t("timeline")}
        aria-valuetext={place}
        max={total}
        value={cursor}
        onChange={(event) => goTo(Number(event.target.value))}
      />
    </div>
  );
  // Only after playing through: the podium takes the focus, which a hand on the timeline still needs.
  const ended = running && scene.shown === total && game.status !== "playing";
  return (
    <TableView
      game={game}
      seats={seats}
      scene={scene}
      tools={
        <Link
          className="button quiet icon-only"
          to={exit}
          state={state}
          aria-label={t("leaveReplay")}
          title={t("leaveReplay")}
        >
          <Icon name="close" />
        </Link>
      }
      controls={controls}
      ending={
        ended ? { onClose: () => setRunning(false), actions: <SaveReplay game={game} seats={seats} /> } : undefined
      }
    />
  );
}

export function SaveReplay({ game, seats }: { readonly game: Game; readonly seats: readonly Seat[] }): ReactElement {
  const t = useLocalStrings();
  const save = (): void => {
    const played = playGame({ ...recordOf(game), ...playersOf(seats, game.choice) });
    downloadText(`goose-${game.level}.json`, printReplay(played));
  };
  return (
    <Button icon="download" onClick={save}>
      {t("saveReplay")}
    </Button>
  );
}
