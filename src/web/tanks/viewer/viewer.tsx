import type { ReactElement, ReactNode } from "react";
import type { Battle } from "../../../tanks/battle/record.ts";
import { BattleView } from "./battle-view.tsx";
import { Gauges } from "./gauges.tsx";
import { type Cue, type Playback, usePlayback } from "./use-playback.ts";
import { Why } from "./why.tsx";

interface ViewerProps {
  readonly battle: Battle;
  readonly cue?: Cue | undefined;
  /** What stands beside the field, such as the battle's setup. */
  readonly children?: ReactNode | ((playback: Playback) => ReactNode);
  readonly whatIf?: Battle | null | undefined;
}

/** A battle to watch and question, on a page that has no editor. */
export function Viewer({ battle, cue, children, whatIf }: ViewerProps): ReactElement {
  const playback = usePlayback(battle, cue);
  return (
    <div className="bench field-first">
      <div className="bench-lead stack">{typeof children === "function" ? children(playback) : children}</div>
      <BattleView {...{ playback, whatIf }} />
      <div className="bench-side stack">
        <Gauges playback={playback} />
        <Why playback={playback} />
      </div>
    </div>
  );
}
