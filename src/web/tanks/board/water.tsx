import "./tide.css";
import { type CSSProperties, memo, type ReactElement } from "react";
import { eastward, HEADINGS, southward } from "../../../tanks/field/directions.ts";
import type { Flood } from "../../../tanks/field/tide.ts";
import { inSquares, SQUARE } from "./squares.ts";
import { CELL, centreOf } from "./tank-art.tsx";

interface WaterProps {
  readonly rows: readonly string[];
  readonly flood: Flood;
  readonly turn: number;
}

const RIPPLES = ["m6 13q3-3 6 0t6 0m4 16q3-3 6 0t6 0", "m20 11q3-3 6 0t6 0m-26 16q3-3 6 0t6 0"];
/** Along the north side of a square around the origin. */
const FOAM = "M-20-20v2q3.3 5 6.7 0 3.3 5 6.7 0 3.3 5 6.6 0 3.3 5 6.7 0 3.3 5 6.7 0 3.3 5 6.6 0v-2z";

/** The water in one turn, and a countdown on the squares that it takes next. */
export function Water({ rows, flood, turn }: WaterProps): ReactElement {
  const next = flood.nextAfter(turn);
  const left = flood.turnOf(next) - turn;
  return (
    <g>
      <Sea rows={rows} flood={flood} line={flood.lineAt(turn)} />
      <g className={left <= 1 ? "tide-next imminent" : "tide-next"}>
        {next >= 0 &&
          squaresAt(flood, rows, next).map(({ x, y }) => (
            <g key={`${x},${y}`} transform={`translate(${centreOf(x)} ${centreOf(y) - (next === 0 ? 4 : 0)})`}>
              <rect x="-17" y="-17" width="34" height="34" rx="6" />
              <path d="M0-12c4 5 8.5 8 8.5 13a8.5 8.5 0 0 1-17 0C-8.5-4-4-7 0-12z" />
              <text y="4.6" textLength={left > 99 ? 15 : undefined} lengthAdjust="spacingAndGlyphs">
                {left}
              </text>
            </g>
          ))}
      </g>
    </g>
  );
}

function squaresAt({ depths }: Flood, rows: readonly string[], depth: number): { x: number; y: number }[] {
  const width = depths.length / rows.length;
  return [...depths.keys()]
    .filter((square) => depths[square] === depth)
    .map((square) => ({ x: square % width, y: Math.floor(square / width) }));
}

/** The newest squares are drawn one by one, so that each can fill towards the high ground behind its own crest. */
const Sea = memo(function Sea({
  rows,
  flood,
  line,
}: Omit<WaterProps, "turn"> & { readonly line: number }): ReactElement {
  const width = flood.depths.length / rows.length;
  const depthAt = (x: number, y: number): number => (x >= 0 && x < width ? (flood.depths[y * width + x] ?? -1) : -1);
  const under = (least: number, drawing: string): string =>
    inSquares(rows, drawing, (_, x, y) => depthAt(x, y) >= least);
  const ripples = RIPPLES.map((ripple, kind) =>
    inSquares(rows, ripple, (_, x, y) => depthAt(x, y) > line && (x + y) % 2 === kind),
  );
  return (
    <g>
      <path className="sea" d={under(line + 1, SQUARE)} />
      <path className="sea-deep" d={under(line + 1, SQUARE)} />
      <path className="sea-deep" d={under(line + 2, SQUARE)} />
      <path className="sea-ripples" d={ripples.join("")} />
      {squaresAt(flood, rows, line).map(({ x, y }) => {
        const shores = [...HEADINGS.keys()].filter(
          (way) => line > 0 && depthAt(x + eastward(way), y + southward(way)) === line - 1,
        );
        const [way = 0] = shores;
        return (
          <g key={`${line} ${x},${y}`} transform={`translate(${centreOf(x)} ${centreOf(y)}) rotate(${way * 90})`}>
            <g className="sea-wave" style={{ "--lag": (x + y * 2) % 3 } as CSSProperties}>
              <rect className="sea" x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
              {shores.map((shore) => (
                <path key={shore} className="sea-foam" d={FOAM} transform={`rotate(${(shore - way) * 90})`} />
              ))}
              <path className="sea-ripples" d="M-8 4q3-3 6 0t6 0" transform={`rotate(${-way * 90})`} />
            </g>
          </g>
        );
      })}
    </g>
  );
});
