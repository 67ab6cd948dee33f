import "../bench.css";
import "./viewer.css";
import { type CSSProperties, type ReactElement, type Ref, useState } from "react";
import { at } from "../../../base/errors.ts";
import { SIDES } from "../../../tanks/arena/directions.ts";
import { figuresAt } from "../../../tanks/arena/figures.ts";
import { statesAfter } from "../../../tanks/battle/timeline.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { DIRECTION_WORDS } from "../../../tanks/language/word.ts";
import { Button } from "../../ui/button.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { Battlefield } from "../board/battlefield.tsx";
import { OVERLAYS, type Overlay } from "../board/overlays.tsx";
import { Commentary } from "./commentary.tsx";
import { ViewerExtras } from "./extras.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { useViewerStrings } from "./strings.ts";
import { Transport } from "./transport.tsx";
import type { Playback } from "./use-playback.ts";

interface StageProps {
  readonly playback: Playback;
  readonly ref?: Ref<HTMLElement>;
}

/** The field and its controls. */
export function Stage({ playback, ref }: StageProps): ReactElement {
  const t = useViewerStrings();
  const language = useLanguage();
  const [overlays, setOverlays] = useState<readonly Overlay[]>([]);
  useShortcuts(playback);
  const { battle, played, playing, isOver, step, focus, names } = playback;
  const { field } = battle;
  const states = statesAfter(battle, played);

  // Paused on its own action, a tank's senses are shown as they were when it chose: that is what "why?" explains.
  const sensed = !playing && step?.tank === focus ? statesAfter(battle, played - 1) : states;
  const sight = {
    overlays,
    pose: at(sensed, focus),
    range: figuresAt(at(battle.tanks, focus).level).range,
    others: sensed,
    sideNames: SIDES.map((side) => DIRECTION_WORDS[side].where[language].replace(/^a /, "")),
  };
  const whereabouts = states.map(({ x, y, heading, life }, tank) =>
    t(life > 0 ? "tankAt" : "tankDestroyed", {
      name: at(names, tank),
      x,
      y,
      heading: DIRECTION_WORDS[heading].where[language],
    }),
  );
  const { width, height } = field;
  return (
    <section ref={ref} className="stage" aria-label={t("battle")} tabIndex={-1}>
      <div className="stage-field" style={{ "--shape": `${width + 0.75} / ${height + 0.75}` } as CSSProperties}>
        <Battlefield
          battle={battle}
          played={played}
          stepMs={playback.stepMs}
          label={t("fieldLabel", { field: fieldTitle(field, language), width, height, tanks: whereabouts.join(" ") })}
          sight={sight.pose.life > 0 ? sight : undefined}
          showChoice={!playing && !isOver}
        />
      </div>
      <Commentary playback={playback} />
      <Transport playback={playback} />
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
