import type { ReactElement } from "react";
import type { TankState } from "../../../tanks/battle/record.ts";
import { eastward, HEADINGS, southward } from "../../../tanks/field/directions.ts";
import { type Field, isOpen, type Square } from "../../../tanks/field/field.ts";
import type { Pose } from "../../../tanks/field/start.ts";
import { CELL, centreOf } from "./tank-art.tsx";

export const OVERLAYS = ["range", "sensor", "halves"] as const;
export type Overlay = (typeof OVERLAYS)[number];

export interface Sight {
  readonly overlays: readonly Overlay[];
  readonly pose: Pose;
  readonly range: number;
  readonly others: readonly TankState[];
  /** The words for ahead, right, behind and left. */
  readonly sideNames: readonly string[];
}

/** The squares that way, up to a wall, and including the first tank. */
function squaresAlong(field: Field, { pose, others }: Sight, heading: number): Square[] {
  const squares: Square[] = [];
  for (let { x, y } = pose; ; ) {
    x += eastward(heading);
    y += southward(heading);
    if (!isOpen(field.rows, x, y)) return squares;
    squares.push({ x, y });
    if (others.some((tank) => tank.life > 0 && tank.x === x && tank.y === y)) return squares;
  }
}

/** What one tank senses, drawn on the field. */
export function SightOverlays({ field, sight }: { readonly field: Field; readonly sight: Sight }): ReactElement {
  const { overlays, pose, range } = sight;
  const heading = HEADINGS.indexOf(pose.heading);
  return (
    <g>
      {overlays.includes("halves") && <Halves field={field} sight={sight} />}
      {overlays.includes("sensor") &&
        HEADINGS.map((name, way) => {
          const end = squaresAlong(field, sight, way).at(-1);
          if (!end) return null;
          const [x, y] = [centreOf(end.x) + eastward(way) * 16, centreOf(end.y) + southward(way) * 16];
          return (
            <path key={name} className="overlay-sensor" d={`M${centreOf(pose.x)} ${centreOf(pose.y)}L${x} ${y}`} />
          );
        })}
      {overlays.includes("range") &&
        squaresAlong(field, sight, heading)
          .slice(0, range)
          .map(({ x, y }) => (
            <rect
              key={`${x},${y}`}
              className="overlay-range"
              x={x * CELL + 2}
              y={y * CELL + 2}
              width={CELL - 4}
              height={CELL - 4}
              rx="5"
            />
          ))}
    </g>
  );
}

function Halves({ field: { width, height }, sight }: { readonly field: Field; readonly sight: Sight }): ReactElement {
  const { x, y, heading } = sight.pose;
  // For each heading: the squares strictly on that side, and the square next to the tank that carries its name.
  const halves = [
    { left: 0, top: 0, across: width, down: y },
    { left: x + 1, top: 0, across: width - x - 1, down: height },
    { left: 0, top: y + 1, across: width, down: height - y - 1 },
    { left: 0, top: 0, across: x, down: height },
  ];
  return (
    <g>
      {halves.map(({ left, top, across, down }, way) => {
        const side = (way - HEADINGS.indexOf(heading) + 4) % 4;
        if (across * down === 0) return null;
        return (
          <g key={HEADINGS[way]} className={`overlay-half side-${side}`}>
            <rect x={left * CELL + 1} y={top * CELL + 1} width={across * CELL - 2} height={down * CELL - 2} />
            <text x={centreOf(x + eastward(way))} y={centreOf(y + southward(way)) + 3}>
              {sight.sideNames[side]}
            </text>
          </g>
        );
      })}
    </g>
  );
}
