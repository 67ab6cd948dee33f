import "./diagrams.css";
import type { ReactElement, ReactNode } from "react";
import { DIRECTIONS, type Direction, HEADINGS } from "../../../tanks/field/directions.ts";
import type { VerbName } from "../../../tanks/language/actions.ts";
import type { QuantityName } from "../../../tanks/language/quantities.ts";
import type { SensorName } from "../../../tanks/language/sensors.ts";
import type { Action, Test } from "../../../tanks/language/strategy.ts";
import { burst } from "../board/tank-art.tsx";
import {
  Arrow,
  Beam,
  Figure,
  GOLD,
  Heart,
  Hill,
  MINE,
  Mine,
  Sea,
  Slope,
  THEIRS,
  Token,
  Tracks,
  Turned,
} from "./diagram-parts.tsx";

const SENSOR_ART: Readonly<Record<SensorName, (angle: number) => ReactNode>> = {
  "line-of-fire": () => (
    <>
      <Beam from={8} to={-12} />
      <Token y={12} />
      <Token y={-12} angle={90} fill={THEIRS} />
    </>
  ),
  enemy: (angle) => (
    <>
      <Turned angle={angle}>
        <path d="M-19-19h38v13h-38z" fill={GOLD} stroke="none" />
        <Token x={9} y={-13} angle={-90} fill={THEIRS} />
      </Turned>
      <Token />
    </>
  ),
  obstacle: (angle) => (
    <>
      <Turned angle={angle}>
        <path d="M-9-18H9v9H-9zM-9-13.5H9M0-18v4.5M-4.5-13.5V-9M4.5-13.5V-9" fill="#c27c55" strokeWidth=".9" />
      </Turned>
      <Token />
    </>
  ),
  seen: (angle) => (
    <>
      <path d="M0-18v36M-18 0h36" stroke="#17707a" strokeDasharray="2 3" />
      <Turned angle={angle}>
        <Beam from={0} to={-19} />
        <Token y={-14} angle={90} fill={THEIRS} />
      </Turned>
      <Token />
    </>
  ),
  "aiming-at-me": () => (
    <>
      <Beam from={10} to={-10} />
      <Token y={12} angle={90} />
      <Token y={-12} angle={180} fill={THEIRS} />
    </>
  ),
  "facing-me": () => (
    <>
      <path d="M-19-3h38v22h-38z" fill={GOLD} stroke="none" />
      <Token x={-9} y={10} />
      <Token x={7} y={-12} angle={180} fill={THEIRS} />
    </>
  ),
  "was-hit": () => (
    <>
      <path d={burst(9, 18, 10)} fill={GOLD} strokeWidth=".9" />
      <Token />
    </>
  ),
  "have-bombs": () => <Mine />,
  "on-own-bomb": () => (
    <>
      <Mine scale={1.3} />
      <g stroke="var(--print-paper)">
        <Token />
      </g>
    </>
  ),
  facing: (angle) => <Compass angle={angle} fill={MINE} />,
  "enemy-facing": (angle) => <Compass angle={angle} fill={THEIRS} />,
  "has-tide": () => (
    <>
      <Sea />
      <g transform="scale(.55)">
        <Hill />
      </g>
    </>
  ),
  "in-water": () => (
    <>
      <Sea />
      <Token angle={12} />
    </>
  ),
  "enemy-in-water": () => (
    <>
      <Sea />
      <Token angle={192} fill={THEIRS} />
    </>
  ),
  water: (angle) => (
    <>
      <Turned angle={angle}>
        <Sea bottom={-7} />
      </Turned>
      <Token y={1} />
    </>
  ),
  uphill: (angle) => (
    <>
      <Turned angle={angle}>
        <Slope />
        <path d="M-5-11l5-5 5 5" strokeWidth="2" />
      </Turned>
      <Token y={1} />
    </>
  ),
  "on-high-ground": () => (
    <>
      <Hill />
      <Token y={-2} />
    </>
  ),
  "enemy-on-high-ground": () => (
    <>
      <Hill />
      <Token y={-4} angle={180} fill={THEIRS} />
    </>
  ),
  mode: () => (
    <>
      <path d="M-2 8V-16" strokeWidth="1.6" />
      <path d="M-2-16l17 5.5-17 5.5z" fill="var(--player-4)" />
      <Token x={-2} y={9} />
    </>
  ),
  chance: () => (
    <g transform="rotate(12)">
      <rect x="-11" y="-11" width="22" height="22" rx="4" fill="#fff" />
      <path d="M-5-5h0M0 0h0M5 5h0" strokeWidth="4.5" />
    </g>
  ),
};

function Compass({ angle, fill }: { angle: number; fill: string }): ReactElement {
  return (
    <Turned angle={angle}>
      <circle r="16" />
      <path d="M-5-10l5-8 5 8z" fill={GOLD} />
      <Token y={1} fill={fill} />
    </Turned>
  );
}

const QUANTITY_ART: Readonly<Record<QuantityName, ReactNode>> = {
  "my-life": <Heart fill={MINE} />,
  "enemy-life": <Heart fill={THEIRS} />,
  distance: (
    <>
      <path d="M-11 11V-11h22" strokeDasharray="2 3" />
      <Token x={-11} y={12} />
      <Token x={11} y={-11} angle={180} fill={THEIRS} />
    </>
  ),
  "my-bombs": [-8, 8].map((x) => (
    <g key={x} transform={`translate(${x} ${-x * 0.7})`}>
      <Mine scale={0.7} />
    </g>
  )),
  "my-ground": <Tracks fill={MINE} />,
  "enemy-ground": <Tracks fill={THEIRS} />,
  "my-level": (
    <>
      <path d="M-9-9l9-7 9 7v5l-9-7-9 7zM-9-1l9-7 9 7v5l-9-7-9 7z" fill={GOLD} strokeWidth=".9" />
      <Token y={12} />
    </>
  ),
  "my-range": (
    <>
      <Beam from={8} to={-17} />
      <path d="M-6-17H6M-3.5-9h7M-3.5-1h7" />
      <Token y={13} />
    </>
  ),
  enemies: (
    <>
      <Token x={-10} y={-7} angle={180} fill={THEIRS} />
      <Token x={10} y={-7} angle={180} fill="var(--player-2)" />
      <Token y={10} fill={GOLD} />
    </>
  ),
  turn: <path d="M-9-14H9C9-5 2-3 2 0s7 5 7 14H-9C-9 5-2 3-2 0s-7-5-7-14zM-11-14h22M-11 14h22" fill={GOLD} />,
};

const VERB_ART: Readonly<Record<VerbName, (angle: number) => ReactNode>> = {
  shoot: () => (
    <>
      <path d="M0 4V-6" strokeDasharray="1 3.5" strokeWidth="2" />
      <path d={burst(7, 9, 4.5)} transform="translate(0 -10)" fill={GOLD} strokeWidth=".9" />
      <Token y={12} />
    </>
  ),
  move: (angle) => (
    <Turned angle={angle}>
      <Arrow from={0} to={-17} />
      <Token y={11} angle={-angle} />
    </Turned>
  ),
  step: (angle) => (
    <Turned angle={angle}>
      <Arrow from={-3} to={-12} />
      <Token y={8} angle={-angle} />
    </Turned>
  ),
  turn: (angle) => (
    <>
      <circle r="13" strokeDasharray="2 3.5" />
      <path d="M-5-11l5-7 5 7z" transform={`rotate(${angle})`} fill={GOLD} />
      <Token />
    </>
  ),
  reverse: () => (
    <>
      <Turned angle={180}>
        <Arrow from={-2} to={-15} />
      </Turned>
      <Token y={-7} />
    </>
  ),
  "drop-bomb": () => (
    <>
      <g transform="translate(0 9)">
        <Mine scale={0.68} />
      </g>
      <Token y={-9} />
    </>
  ),
  climb: () => (
    <>
      <Slope />
      <Arrow from={1} to={-15} />
      <Token y={12} />
    </>
  ),
  wait: () => <path d="M-5-9V9M5-9V9" strokeWidth="5" />,
};

function Diagram({
  direction,
  draw,
}: {
  direction?: Direction | undefined;
  draw: (angle: number) => ReactNode;
}): ReactElement {
  const index = DIRECTIONS.indexOf(direction ?? "ahead");
  return (
    <svg className="diagram" viewBox="-20 -20 40 40" aria-hidden="true">
      <rect className="diagram-ground" x="-20" y="-20" width="40" height="40" rx="5" />
      {draw((index % 4) * 90)}
      {index >= HEADINGS.length && <path d="M-17-11v-6l5 6v-6" />}
    </svg>
  );
}

/** Null stands for `otherwise`. */
export function TestDiagram({ test }: { readonly test: Test | null }): ReactElement {
  if (test === null) return <Diagram draw={() => <Figure>…</Figure>} />;
  if (test.kind === "comparison") return <Diagram draw={() => QUANTITY_ART[test.left]} />;
  return <Diagram direction={test.direction} draw={SENSOR_ART[test.sensor]} />;
}

export function ActionDiagram({ action }: { readonly action: Action }): ReactElement {
  return <Diagram direction={action.direction} draw={VERB_ART[action.verb]} />;
}
