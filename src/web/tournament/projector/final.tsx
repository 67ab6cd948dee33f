import "../../tanks/viewer/viewer.css";
import "./final.css";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { statesAfter } from "../../../tanks/battle/record.ts";
import { findRepetition } from "../../../tanks/battle/timeline.ts";
import { figuresAt } from "../../../tanks/field/figures.ts";
import { Battlefield } from "../../tanks/board/battlefield.tsx";
import { Commentary } from "../../tanks/viewer/commentary.tsx";
import { useShortcuts } from "../../tanks/viewer/shortcuts.ts";
import { useViewerStrings } from "../../tanks/viewer/strings.ts";
import { type Cue, type Playback, stepMsOf, usePlayback } from "../../tanks/viewer/use-playback.ts";
import { Button, classes } from "../../ui/button.tsx";
import { playerColour } from "../../ui/emblem.tsx";
import { useLasting } from "../../ui/page-hooks.ts";
import { ParadeTank } from "../art.tsx";
import { Fitted } from "./fitted.tsx";
import { useProjectorStrings } from "./strings.ts";

const BILLING_MS = 3000;
const LONGEST_FINAL_MS = 40_000;
const REPEATING_MS = 4000;
const VERDICT_MS = 4000;

interface FinalProps {
  readonly battle: Battle;
  readonly onEnd: () => void;
}

/** Announces the two finalists, plays their battle, and ends a moment after the verdict. */
export function Final({ battle, onEnd }: FinalProps): ReactElement {
  const t = useProjectorStrings();
  const hasBegun = useLasting(true, BILLING_MS);
  if (hasBegun) return <Bout battle={battle} onEnd={onEnd} />;
  return (
    <div className="tournament-scene tournament-billing">
      <h2>{t("final")}</h2>
      <div>
        {battle.tanks
          .map(({ name }, tank) => (
            <p key={name}>
              <ParadeTank index={tank} />
              <bdi>
                <Fitted text={name} room={20} />
              </bdi>
            </p>
          ))
          .toSpliced(1, 0, <i key="">{t("versus")}</i>)}
      </div>
      <p className="soft">{t("finalHelp")}</p>
      <Button icon="last" onClick={onEnd}>
        {t("toPodium")}
      </Button>
    </div>
  );
}

function Bout({ battle, onEnd }: FinalProps): ReactElement {
  const t = useProjectorStrings();
  const viewer = useViewerStrings();
  const [cue] = useState<Cue>(() => {
    const steps = findRepetition(battle)?.step ?? battle.steps.length;
    return { playing: true, speed: Math.max(1, (steps * stepMsOf(battle)) / LONGEST_FINAL_MS) };
  });
  const playback = usePlayback(battle, cue);
  useShortcuts(playback);
  const { played, playing, isOver, repetition, stepMs, names } = playback;
  // An audience does not need to sit through a battle that only repeats.
  const isStale = useLasting(playing && repetition !== undefined && played > repetition.step, REPEATING_MS);
  const isRead = useLasting(isOver, VERDICT_MS);
  const moveOn = useEffectEvent(() => (isOver ? onEnd() : playback.seek(battle.steps.length)));
  useEffect(() => {
    if (isStale || isRead) moveOn();
  }, [isStale, isRead]);
  const label = useMemo(() => names.join(` ${t("versus")} `), [names, t]);
  return (
    <section className="tournament-bout" aria-label={t("final")}>
      <Corner playback={playback} tank={0} />
      <div className="tournament-ring">
        <Battlefield battle={battle} played={played} stepMs={stepMs} label={label} />
      </div>
      <Corner playback={playback} tank={1} />
      <Commentary playback={playback} />
      <div className="row tournament-bout-pause">
        <Button look="quiet" icon={playing ? "pause" : "play"} onClick={playback.toggle}>
          {viewer(playing ? "pause" : "play")}
        </Button>
      </div>
      <div className="row tournament-bout-skip">
        <Button look="quiet" icon="last" onClick={onEnd}>
          {t("toPodium")}
        </Button>
      </div>
    </section>
  );
}

function Corner({ playback, tank }: { readonly playback: Playback; readonly tank: number }): ReactElement {
  const t = useViewerStrings();
  const { battle, played, names, isOver } = playback;
  const { life, bombs, ground } = at(statesAfter(battle, played), tank);
  const fullLife = figuresAt(at(battle.tanks, tank).level).life;
  const figures = { life, bombs, ground };
  return (
    <div
      className={classes(
        "tournament-corner",
        `tournament-corner-${tank}`,
        isOver && battle.winner === tank && "tournament-victor",
      )}
    >
      <ParadeTank index={tank} />
      <h2>
        <Fitted text={at(names, tank)} room={18} />
      </h2>
      <span className="gauge-life">
        <span style={{ width: `${(100 * life) / fullLife}%`, background: playerColour(tank) }} />
      </span>
      <dl className="figures">
        {(["life", "bombs", "ground"] as const).map((figure) => (
          <div key={figure}>
            <dt className="soft">{t(figure)}</dt>
            <dd>{figures[figure]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
