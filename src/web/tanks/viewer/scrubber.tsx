import { type CSSProperties, type ReactElement, useMemo } from "react";
import { isHit } from "../../../tanks/battle/timeline.ts";
import { classes } from "../../ui/button.tsx";
import { playerColour } from "../../ui/emblem.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useViewerStrings } from "./strings.ts";
import type { Playback } from "./use-playback.ts";

/** While the end is hidden, the slider covers the steps seen so far, and leaves room for this many more. */
const UNSEEN_STEPS = 24;

interface ScrubberProps {
  readonly playback: Playback;
  /** Null for a battle that is known to have none. */
  readonly turningStep: number | null | undefined;
}

/** The battle's time line, marked with the hits, the tide's rises and the turning point. */
export function Scrubber({ playback, turningStep }: ScrubberProps): ReactElement {
  const t = useViewerStrings();
  const { battle, played, seen, isRevealed, isOver, step, repetition, rises, seek } = playback;
  const hits = useMemo(() => [...battle.steps.entries()].filter(([, each]) => isHit(each)), [battle]);
  const place = (index: number): CSSProperties => ({ left: `${(100 * index) / seen}%` });
  const turn = t(isRevealed ? "turnOf" : "turn", { turn: step?.turn ?? 0, turns: battle.turns });
  const width = isRevealed ? "100%" : `${(100 * seen) / (seen + UNSEEN_STEPS)}%`;
  return (
    <div className={classes("scrubber", !playback.hasBegun && "waiting")}>
      <div className={classes("scrubber-room", !isRevealed && "open-ended")}>
        <div className="scrubber-track" style={{ width }}>
          <div className="scrubber-marks" aria-hidden="true">
            {typeof turningStep === "number" && <b style={place(turningStep + 1)} />}
            {repetition && repetition.step < seen && <span className="scrubber-loop" style={place(repetition.step)} />}
            {rises
              .filter((rise) => rise.step < seen)
              .map((rise) => (
                <svg
                  key={rise.turn}
                  className="scrubber-rise"
                  style={place(rise.step + 1)}
                  viewBox="-9 -13 18 23"
                  aria-hidden="true"
                >
                  <path d="M0-12c4 5 8.5 8 8.5 13a8.5 8.5 0 0 1-17 0C-8.5-4-4-7 0-12z" />
                </svg>
              ))}
            {hits
              .filter(([index]) => index < seen)
              .map(([index, { effect, tank }]) => (
                <i
                  key={index}
                  style={{
                    ...place(index + 1),
                    background: playerColour(effect.kind === "hit" ? effect.target : tank),
                  }}
                />
              ))}
          </div>
          {typeof turningStep === "number" && (
            <button
              type="button"
              className="scrubber-flag"
              style={{ "--along": (turningStep + 1) / seen } as CSSProperties}
              onClick={() => seek(turningStep + 1)}
            >
              <Icon name="flag" />
              {t("turningPoint")}
            </button>
          )}
          {turningStep === null && isOver && <p className="scrubber-none small soft">{t("noTurningPoint")}</p>}
          <input
            type="range"
            aria-label={t("position")}
            aria-valuetext={turn}
            min={0}
            max={seen}
            value={played}
            onChange={(event) => seek(event.target.valueAsNumber)}
          />
        </div>
      </div>
      <span className="small soft figures">{turn}</span>
    </div>
  );
}
