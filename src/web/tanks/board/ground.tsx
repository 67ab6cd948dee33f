import { memo, type ReactElement } from "react";
import type { Field } from "../../../tanks/field/field.ts";
import { hasTide } from "../../../tanks/field/tide.ts";
import { playerColour } from "../../ui/emblem.tsx";
import { Hills, Slopes } from "./slopes.tsx";
import { inSquares, SQUARE } from "./squares.ts";
import { CELL } from "./tank-art.tsx";

/** The frame around the squares, which holds their numbers. */
export const FRAME = 15;

type Plan = Pick<Field, "rows" | "width" | "height">;

export function viewBoxOf({ width, height }: Plan): string {
  return `${-FRAME} ${-FRAME} ${width * CELL + 2 * FRAME} ${height * CELL + 2 * FRAME}`;
}

const isWall = (mark: string): boolean => mark === "#";
const scatter = (x: number, y: number): number => (((x + 3) * 73_856_093) ^ ((y + 5) * 19_349_663)) % 17;
const SEATS = [1, 2, 3, 4, 5, 6, 7, 8];

/** All of a field that never moves. `showZones` marks the start zones with their numbers. */
export const Ground = memo(function Ground({ field, showZones }: { field: Plan; showZones?: boolean }): ReactElement {
  const { rows, width, height } = field;
  const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
  const decor = (drawing: string, kinds: readonly number[]): string =>
    inSquares(rows, drawing, (mark, x, y) => mark === "." && kinds.includes(scatter(x, y)));
  return (
    <g>
      <rect
        className="field-frame"
        x={1 - FRAME}
        y={1 - FRAME}
        width={width * CELL + 2 * FRAME - 2}
        height={height * CELL + 2 * FRAME - 2}
        rx="7"
      />
      <g className="field-numbers">
        {numbers(width).map((x) => (
          <text key={x} x={(x + 0.5) * CELL} y="-4.5">
            {x}
          </text>
        ))}
        {numbers(height).map((y) => (
          <text key={y} x="-7.5" y={(y + 0.5) * CELL + 3}>
            {y}
          </text>
        ))}
      </g>
      <rect className="field-light" width={width * CELL} height={height * CELL} />
      {hasTide(field) ? (
        <Slopes rows={rows} />
      ) : (
        <path className="field-dark" d={inSquares(rows, SQUARE, (_, x, y) => (x + y) % 2 === 1)} />
      )}
      <path
        className="field-grass"
        d={decor("m9 31l-2-4m4 4v-6m2 6l2-4", [2, 9]) + decor("m27 14l-2-4m4 4v-5m2 5l2-3", [5])}
      />
      <path className="field-pebbles" d={decor("m26 29a2.5 1.8 0 1 0 .1 0m5-3a1.4 1 0 1 0 .1 0", [7])} />
      {showZones &&
        SEATS.map((seat) => (
          <path
            key={seat}
            d={inSquares(rows, SQUARE, (mark) => mark === `${seat}`)}
            fill={playerColour(seat - 1)}
            opacity=".6"
          />
        ))}
      <Hills rows={rows} />
      <path className="wall-shadow" d={inSquares(rows, "m4 5h38v38h-38z", isWall)} />
      <path className="wall" d={inSquares(rows, "m1 1h38v38h-38z", isWall)} />
      <path className="wall-light" d={inSquares(rows, "m2 2h18v8.5h-18zm8.5 27.5h19v9h-19zm19-19h9v9.5h-9z", isWall)} />
      <path
        className="wall-mortar"
        d={inSquares(
          rows,
          "m1 10.5h38m-38 9.5h38m-38 9.5h38m-19-28.5v9.5m-9.5 0v9.5m19-9.5v9.5m-9.5 0v9.5m-9.5 0v9.5m19-9.5v9.5",
          isWall,
        )}
      />
    </g>
  );
});
