import "../bench.css";
import "./viewer.css";
import {
  type CSSProperties,
  type ReactElement,
  type Ref,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from "react";
import { at } from "../../../base/errors.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { statesAfter } from "../../../tanks/battle/record.ts";
import { changedStepOf } from "../../../tanks/battle/timeline.ts";
import { SIDES } from "../../../tanks/field/directions.ts";
import { figuresAt } from "../../../tanks/field/figures.ts";
import { Flood } from "../../../tanks/field/tide.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { DIRECTION_WORDS } from "../../../tanks/language/word.ts";
import { useLanguage } from "../../ui/strings.ts";
import { Battlefield } from "../board/battlefield.tsx";
import type { Overlay } from "../board/overlays.tsx";
import { Commentary } from "./commentary.tsx";
import { Controls } from "./controls.tsx";
import { Scrubber } from "./scrubber.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { useViewerStrings } from "./strings.ts";
import { TurningNote, useTurningPoint, WhatIfBanner } from "./turning-point.tsx";
import type { Playback } from "./use-playback.ts";

interface BattleViewProps {
  readonly playback: Playback;
  readonly ref?: Ref<HTMLElement>;
  /** A lesson is to be solved unaided, so it gets no turning point. */
  readonly isLesson?: boolean;
  /** The seed that the battle was played with. */
  readonly seed?: number | undefined;
  /** Against secret rules, the server finds what would have followed the turning point. Null says that there is none. */
  readonly whatIf?: Battle | null | undefined;
}

/** The field and its controls. */
export function BattleView({ playback, ref, isLesson, seed, whatIf }: BattleViewProps): ReactElement {
  const t = useViewerStrings();
  const language = useLanguage();
  const [overlays, setOverlays] = useState<readonly Overlay[]>([]);
  useShortcuts(playback);
  const { battle, played, playing, isOver, isRevealed, step, focus, names } = playback;
  const { field } = battle;
  const states = statesAfter(battle, played);
  const section = useRef<HTMLElement>(null);
  useImperativeHandle(ref, () => section.current as HTMLElement);
  // Going to or from the battle that would have followed removes the button that was pressed.
  const isWhatIf = playback.original !== undefined;
  useEffect(() => {
    const keepFocus = (): void => section.current?.focus({ preventScroll: true });
    if (!isWhatIf) return undefined;
    keepFocus();
    return () => void (document.activeElement === document.body && keepFocus());
  }, [isWhatIf]);
  const found = useTurningPoint(isRevealed && !isLesson ? battle : undefined, focus, seed);
  const served = isRevealed && !isWhatIf ? whatIf && { whatIf, step: changedStepOf(whatIf) } : undefined;
  const turning = found === undefined ? served : found;
  const isAtTurning = turning && !playing && played === turning.step + 1;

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
    <section ref={section} className="battle-view" aria-label={t("battle")} tabIndex={-1}>
      <WhatIfBanner playback={playback} />
      <div className="battle-view-field" style={{ "--shape": `${width + 0.75} / ${height + 0.75}` } as CSSProperties}>
        <Battlefield
          battle={battle}
          played={played}
          stepMs={playback.stepMs}
          label={t("fieldLabel", { field: fieldTitle(field, language), width, height, tanks: whereabouts.join(" ") })}
          sight={sight.pose.life > 0 ? sight : undefined}
          showChoice={!playing && !isOver}
          ghost={isAtTurning ? at(turning.whatIf.steps, turning.step) : undefined}
        />
      </div>
      {isAtTurning ? <TurningNote {...{ playback, turning }} /> : <Commentary playback={playback} />}
      <Scrubber playback={playback} turningStep={turning ? turning.step : turning} />
      <Controls playback={playback} overlays={overlays} onOverlays={setOverlays} />
    </section>
  );
}

/** Brings the field into view on a small screen, and gives it the keys. */
export function revealBattle(view: HTMLElement | null): void {
  view?.focus({ preventScroll: true });
  view?.scrollIntoView({ block: "nearest" });
}
