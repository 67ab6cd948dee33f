import type { CSSProperties, ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import type { Step } from "../../../tanks/battle/record.ts";
import { lifeAfterAction } from "../../../tanks/battle/record.ts";
import { eastward, HEADINGS, southward } from "../../../tanks/field/directions.ts";
import { burst, CELL, centreOf } from "./tank-art.tsx";

/** The shot, blast or bump of one step. It stays on show while that step does. */
export function StepEffect({ step }: { readonly step: Step }): ReactElement | null {
  const { tank, action, effect, tanks } = step;
  const { x, y, heading } = at(tanks, tank);
  const way = HEADINGS.indexOf(heading);
  const fromTank = `translate(${centreOf(x)} ${centreOf(y)}) rotate(${way * 90})`;
  switch (effect.kind) {
    case "missed":
    case "hit": {
      const reach = effect.squares * CELL + (effect.kind === "hit" ? -12 : 16);
      const [endX, endY] = [centreOf(x) + eastward(way) * (reach + 6), centreOf(y) + southward(way) * (reach + 6)];
      return (
        <g>
          <g transform={fromTank}>
            <path className="shot-trace" d={`M0-20V${-Math.max(reach, 20)}`} />
            <path className="shot-flash" d={burst(6, 9, 4)} transform="translate(0 -23)" />
            <circle className="shot-shell" r="3" style={{ "--reach": `${-reach}px` } as CSSProperties} />
          </g>
          {effect.kind === "hit" && (
            <Blast x={endX} y={endY} damage={effect.damage} isFatal={lifeAfterAction(step, effect.target) === 0} />
          )}
        </g>
      );
    }
    case "blast":
      return (
        <Blast x={centreOf(x)} y={centreOf(y)} damage={effect.damage} isFatal={lifeAfterAction(step, tank) === 0} />
      );
    case "blocked":
      return (
        <g transform={`${fromTank} rotate(${action.verb === "reverse" ? 180 : 0})`}>
          <path className="bump" d="M-7-19l-5-5M7-19l5-5M-12-17l-6-2M12-17l6-2" />
        </g>
      );
    default:
      return null;
  }
}

/** What the water took from each tank, at the end of a turn. */
export function Splashes({ step: { soaked = [], tanks } }: { readonly step: Step }): ReactElement {
  return (
    <g>
      {soaked.map(({ tank, damage }) => (
        <g
          key={tank}
          transform={`translate(${centreOf(at(tanks, tank).x) + 11} ${centreOf(at(tanks, tank).y) - 11}) scale(.8)`}
        >
          <g className="blast">
            <path d={burst(9, 15, 10)} fill="#e6f6ff" stroke="var(--sea-ink)" strokeLinejoin="round" />
            <text y="3.6">−{damage}</text>
          </g>
        </g>
      ))}
    </g>
  );
}

function Blast({ x, y, damage, isFatal }: { x: number; y: number; damage: number; isFatal: boolean }): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${isFatal ? 1.35 : 0.9})`}>
      <g className="blast">
        <path d={burst(11, 20, 11)} fill="#e2552b" stroke="var(--print-ink)" strokeLinejoin="round" />
        <path d={burst(9, 13.5, 9)} fill="#fbd75b" />
        <text y="3.6">−{damage}</text>
      </g>
    </g>
  );
}
