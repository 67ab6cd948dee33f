import { type CSSProperties, type ReactElement, useMemo } from "react";
import { isHit } from "../../../tanks/battle/timeline.ts";
import { Button } from "../../ui/button.tsx";
import { playerColour } from "../../ui/emblem.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Select } from "../../ui/inputs.tsx";
import { useViewerStrings } from "./strings.ts";
import { type Playback, SPEEDS } from "./use-playback.ts";

interface TransportProps {
  readonly playback: Playback;
  /** Null for a battle that is known to have none. */
  readonly turningStep: number | null | undefined;
}

export function Transport({ playback, turningStep }: TransportProps): ReactElement {
  const t = useViewerStrings();
  const { battle, played, playing, isOver, step, repetition, seek } = playback;
  const { steps } = battle;
  const hits = useMemo(() => [...steps.entries()].filter(([, each]) => isHit(each)), [steps]);
  const along = (index: number): string => `${(100 * index) / steps.length}%`;
  const turn = t("turnOf", { turn: step?.turn ?? 0, turns: battle.turns });
  return (
    <div className="transport">
      <div className="scrubber">
        <div className="scrubber-track">
          <div className="scrubber-marks" aria-hidden="true">
            {typeof turningStep === "number" && <b style={{ left: along(turningStep + 1) }} />}
            {repetition && <span className="scrubber-loop" style={{ left: along(repetition.step) }} />}
            {playback.rises.map((rise) => (
              <svg
                key={rise.turn}
                className="scrubber-rise"
                style={{ left: along(rise.step + 1) }}
                viewBox="-9 -13 18 23"
                aria-hidden="true"
              >
                <path d="M0-12c4 5 8.5 8 8.5 13a8.5 8.5 0 0 1-17 0C-8.5-4-4-7 0-12z" />
              </svg>
            ))}
            {hits.map(([index, { effect, tank }]) => (
              <i
                key={index}
                style={{
                  left: along(index + 1),
                  background: playerColour(effect.kind === "hit" ? effect.target : tank),
                }}
              />
            ))}
          </div>
          {typeof turningStep === "number" && (
            <button
              type="button"
              className="scrubber-flag"
              style={{ "--along": Math.min(1, (turningStep + 1) / steps.length) } as CSSProperties}
              onClick={() => playback.takeDetour(undefined, turningStep + 1)}
            >
              <Icon name="flag" />
              {t(playback.original ? "leaveDetour" : "turningPoint")}
            </button>
          )}
          {turningStep === null && isOver && <p className="scrubber-none small soft">{t("noTurningPoint")}</p>}
          <input
            type="range"
            aria-label={t("position")}
            aria-valuetext={turn}
            min={0}
            max={steps.length}
            value={played}
            onChange={(event) => seek(event.target.valueAsNumber)}
          />
        </div>
        <span className="small soft figures">{turn}</span>
      </div>
      <div className="transport-buttons">
        <Button look="quiet" icon="first" label={t("toStart")} disabled={played === 0} onClick={() => seek(0)} />
        <Button
          look="quiet"
          icon="previous"
          label={t("stepBack")}
          disabled={played === 0}
          onClick={() => seek(played - 1)}
        />
        <Button
          look="primary"
          className="transport-play"
          icon={playing ? "pause" : isOver ? "again" : "play"}
          onClick={playback.toggle}
        >
          <span>{t(playing ? "pause" : played === 0 ? "fight" : isOver ? "again" : "play")}</span>
        </Button>
        <Button look="quiet" icon="next" label={t("stepOn")} disabled={isOver} onClick={() => seek(played + 1)} />
        <Button
          look="quiet"
          icon="target"
          label={t("nextHit")}
          disabled={hits.length === 0}
          onClick={() => playback.seekNext(isHit)}
        />
        <Button look="quiet" icon="last" label={t("toVerdict")} disabled={isOver} onClick={() => seek(steps.length)} />
        <Select
          label={t("speed")}
          hideLabel
          choices={SPEEDS.map((value) => ({ value, label: `${value === 0.5 ? "½" : value}×` }))}
          value={playback.speed}
          onChange={playback.setSpeed}
        />
      </div>
    </div>
  );
}
