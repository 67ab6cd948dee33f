import type { ReactElement, ReactNode, Ref } from "react";
import type { Battle } from "../../../tanks/record.ts";
import { Gauges } from "./gauges.tsx";
import { Stage } from "./stage.tsx";
import { type Cue, usePlayback } from "./use-playback.ts";
import { Why } from "./why.tsx";

interface ViewerProps {
  readonly battle: Battle;
  readonly cue?: Cue | undefined;
  /** What stands beside the field, such as the battle's setup. */
  readonly children?: ReactNode;
  readonly ref?: Ref<HTMLElement>;
}

/** A battle to watch and question, on a page that has no editor. */
export function Viewer({ battle, cue, children, ref }: ViewerProps): ReactElement {
  const playback = usePlayback(battle, cue);
  return (
    <div className="bench lead-first">
      <div className="bench-lead stack">{children}</div>
      <Stage ref={ref} playback={playback} />
      <div className="bench-side stack">
        <Gauges playback={playback} />
        <Why playback={playback} />
      </div>
    </div>
  );
}

/** Brings the field into view on a small screen, and gives it the keys. */
export function revealStage(stage: HTMLElement | null): void {
  stage?.focus({ preventScroll: true });
  stage?.scrollIntoView({ block: "nearest" });
}
