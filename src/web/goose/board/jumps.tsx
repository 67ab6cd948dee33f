import type { ReactElement } from "react";
import { type ClassicBoard, entriesOf } from "../../../goose/board.ts";
import { INK } from "./art.tsx";
import { centreOf, type Spiral } from "./spiral.ts";

/** Any longer, and a snake or a ladder would cover half the spiral. */
const LONGEST_STRETCH = 390;

function wayOf(spiral: Spiral, from: number, to: number): { length: number; transform: string } {
  const [start, end] = [centreOf(spiral, from), centreOf(spiral, to)];
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  return { length, transform: `translate(${start.x} ${start.y}) rotate(${angle})` };
}

/** The jumps drawn at full length, across the squares. The others have a picture on their own square. */
export function stretchingJumps(board: ClassicBoard, spiral: Spiral): [from: number, to: number][] {
  return entriesOf(board.jumps).filter(
    ([from, to]) =>
      !board.pictures[from] && Math.max(from, to) <= board.squares && wayOf(spiral, from, to).length <= LONGEST_STRETCH,
  );
}

export function Jumps({ jumps, spiral }: { jumps: readonly [number, number][]; spiral: Spiral }): ReactElement {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      {jumps.map(([from, to], index) => {
        const { length, transform } = wayOf(spiral, from, to);
        return (
          <g key={from} transform={transform}>
            {to > from ? <Ladder length={length} /> : <Snake length={length} skin={index % SKINS.length} />}
          </g>
        );
      })}
    </g>
  );
}

/** Both stop this short of the middle of a square, to leave its number clear. */
const CLEARANCE = 27;

function Ladder({ length }: { readonly length: number }): ReactElement {
  const span = length - 2 * CLEARANCE;
  const count = Math.max(2, Math.round(span / 22));
  const rungs = Array.from({ length: count }, (_, rung) => `M${CLEARANCE + ((rung + 0.5) * span) / count} -10v20`);
  const path = `M${CLEARANCE} -10h${span}M${CLEARANCE} 10h${span}${rungs.join("")}`;
  return (
    <>
      <path d={path} stroke="#5d3a19" strokeWidth="6" />
      <path d={path} stroke="#d9a05b" strokeWidth="3.2" />
    </>
  );
}

const SKINS = [INK.green, INK.red, "#8a63a8"] as const;

function Snake({ length, skin }: { readonly length: number; readonly skin: number }): ReactElement {
  const [neck, span] = [CLEARANCE + 14, length - 2 * CLEARANCE - 10];
  const waves = Math.max(1, Math.round(span / 130));
  const steps = waves * 20;
  const side = (sign: number): string[] =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const along = step / steps;
      const girth = 7 * Math.min(1, 0.1 + (1 - along) * 3);
      const sway = Math.sin(along * waves * 2 * Math.PI) * Math.min(15, span / 8);
      return `${(neck + along * span).toFixed(1)} ${(sway + sign * girth).toFixed(1)}`;
    });
  return (
    <g stroke={INK.line} strokeWidth="1.8">
      <path d={`M${[...side(1), ...side(-1).reverse()].join("L")}Z`} fill={SKINS[skin]} />
      <path d={`M${side(0).slice(0, -3).join("L")}`} stroke={INK.gold} strokeWidth="4" strokeDasharray="0.1 13" />
      <g transform={`translate(${neck - 2} 0)`}>
        <path d="M-14 0h-6l-4-3m4 3l-4 3" stroke={INK.red} />
        <ellipse rx="14" ry="11" fill={SKINS[skin]} />
        <path d="M-4-5h.1M-4 5h.1" stroke={INK.white} strokeWidth="7" />
        <path d="M-5-5h.1M-5 5h.1" strokeWidth="3.4" />
      </g>
    </g>
  );
}
