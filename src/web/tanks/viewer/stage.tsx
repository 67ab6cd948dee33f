import "../bench.css";
import "./viewer.css";
import { type CSSProperties, type ReactElement, type Ref, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import { SIDES } from "../../../tanks/arena/directions.ts";
import { figuresAt } from "../../../tanks/arena/figures.ts";
import { Flood } from "../../../tanks/arena/tide.ts";
import { statesAfter } from "../../../tanks/battle/states.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { DIRECTION_WORDS } from "../../../tanks/language/word.ts";
import { Button, classes } from "../../ui/button.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { Battlefield } from "../board/battlefield.tsx";
import { OVERLAYS, type Overlay } from "../board/overlays.tsx";
import { Commentary } from "./commentary.tsx";
import { ViewerExtras } from "./extras.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { useViewerStrings } from "./strings.ts";
import { Transport } from "./transport.tsx";
import { TurningNote } from "./turning-note.tsx";
import type { Playback } from "./use-playback.ts";
import { useTurningPoint } from "./use-turning-point.ts";

interface StageProps {
  readonly playback: Playback;
  readonly ref?: Ref<HTMLElement>;
  /** A lesson is to be solved unaided, so it gets no turning point. */
  readonly isLesson?: boolean;
  /** That the battle was played with. */
  readonly seed?: number | undefined;
}

/** The field and its controls. */
export function Stage({ playback, ref, isLesson, seed }: StageProps): ReactElement {
  const t = useViewerStrings();
  const language = useLanguage();
  const [overlays, setOverlays] = useState<readonly Overlay[]>([]);
  useShortcuts(playback);
  const { battle, played, playing, isOver, step, focus, names } = playback;
  const { field } = battle;
  const states = statesAfter(battle, played);
  const turning = useTurningPoint(isLesson ? undefined : (playback.original ?? battle), focus, seed);
  const isAtTurning = turning && !playback.original && !playing && played === turning.step + 1;

  // Paused on its own action, a tank's senses are shown as they were when it chose: that is what "why?" explains.
  const sensed = !playing && step?.tank === focus ? statesAfter(battle, played - 1) : states;
  const sight = {
    overlays,
    pose: at(sensed, focus),
    range: figuresAt(at(battle.tanks, focus).level).range,
    others: sensed,
    sideNames: SIDES.map((side) => DIRECTION_WORDS[side].where[language].replace(/^a /, "")),
  };
  const { width, height } = field;
  const flood = useMemo(() => new Flood(field), [field]);
  const turn = step?.turn ?? 0;
  const whereabouts = states.flatMap(({ x, y, heading, life }, tank) => {
    const name = at(names, tank);
    if (life === 0) return t("tankDestroyed", { name });
    const depth = at(flood.depths, y * width + x);
    const place = t("tankAt", { name, x, y, heading: DIRECTION_WORDS[heading].where[language] });
    if (depth < 0) return place;
    return [
      place,
      depth >= flood.lineAt(turn) ? t("inWater") : t("floodsIn", { count: depth, turn: flood.turnOf(depth) }),
    ];
  });
  return (
    <section ref={ref} className="stage" aria-label={t("battle")} tabIndex={-1}>
      <div
        className={classes("stage-field", playback.original && "detour")}
        style={{ "--shape": `${width + 0.75} / ${height + 0.75}` } as CSSProperties}
      >
        <Battlefield
          battle={battle}
          played={played}
          stepMs={playback.stepMs}
          label={t("fieldLabel", { field: fieldTitle(field, language), width, height, tanks: whereabouts.join(" ") })}
          sight={sight.pose.life > 0 ? sight : undefined}
          showChoice={!playing && !isOver}
          ghost={isAtTurning ? at(turning.detour.steps, turning.step) : undefined}
        />
      </div>
      {isAtTurning ? <TurningNote {...{ playback, turning }} /> : <Commentary playback={playback} />}
      <Transport playback={playback} turningStep={turning ? turning.step : turning} />
      <fieldset className="stage-overlays" aria-label={t("overlays", { name: at(names, focus) })}>
        {OVERLAYS.map((overlay) => (
          <Button
            key={overlay}
            look="quiet"
            size="compact"
            aria-pressed={overlays.includes(overlay)}
            onClick={() => setOverlays(OVERLAYS.filter((each) => overlays.includes(each) !== (each === overlay)))}
          >
            {t(overlay)}
          </Button>
        ))}
        <ViewerExtras battle={battle} />
      </fieldset>
    </section>
  );
}
