import "./tide.css";
import type { ReactElement } from "react";
import { Flood, HIGH_GROUND } from "../../../tanks/field/tide.ts";
import { inSquares, SQUARE } from "./squares.ts";
import { CELL } from "./tank-art.tsx";

type Rows = { readonly rows: readonly string[] };

/** Terraces from the shore up to the grass. Each square has its depth in a corner, so colour is not the only sign. */
export function Slopes({ rows }: Rows): ReactElement {
  const { depths, deepest } = new Flood({ rows });
  const width = depths.length / rows.length;
  const depthAt = (x: number, y: number): number => (x >= 0 && x < width ? (depths[y * width + x] ?? -1) : -1);
  const below =
    (dx: number, dy: number) =>
    (_: string, x: number, y: number): boolean =>
      depthAt(x + dx, y + dy) >= 0 && depthAt(x + dx, y + dy) < depthAt(x, y);
  const terraces = Array.from({ length: deepest + 1 }, (_, depth) => depth);
  const onTerrace = (depth: number): string => inSquares(rows, SQUARE, (_, x, y) => depthAt(x, y) === depth);
  return (
    <g>
      <g className="slope-shore">
        {terraces.map((depth) => (
          <path key={depth} d={onTerrace(depth)} opacity={Math.max(0, (2 * depth) / deepest - 1) || 0} />
        ))}
      </g>
      <g className="slope-grass">
        {terraces.map((depth) => (
          <path key={depth} d={onTerrace(depth)} opacity={Math.max(0, 1 - (1.6 * depth) / (deepest + 1))} />
        ))}
      </g>
      <path
        className="slope-shade"
        d={inSquares(rows, "h40v3h-40z", below(0, -1)) + inSquares(rows, "h2v40h-2z", below(-1, 0))}
      />
      <path
        className="slope-light"
        d={inSquares(rows, "m0 40h40", below(0, 1)) + inSquares(rows, "m40 0v40", below(1, 0))}
      />
      <g className="slope-numbers">
        {[...depths.entries()].map(
          ([square, depth]) =>
            depth > 0 && (
              <text key={square} x={(square % width) * CELL + 4} y={Math.floor(square / width) * CELL + 11}>
                {depth}
              </text>
            ),
        )}
      </g>
    </g>
  );
}

/** High ground: a grassy top that stands above its square, on a face of rock. */
export function Hills({ rows }: Rows): ReactElement {
  const onHills = (drawing: string): string => inSquares(rows, drawing, (mark) => mark === HIGH_GROUND);
  const onFaces = (drawing: string): string =>
    inSquares(rows, drawing, (mark, x, y) => mark === HIGH_GROUND && rows[y + 1]?.[x] !== HIGH_GROUND);
  return (
    <g>
      <path className="wall-shadow" d={onHills("m4 2h41v43h-41z")} />
      <path className="hill-outline" d={onHills("m0-5h40v45h-40z")} />
      <path className="hill-top" d={onHills("m0-5h40v45h-40z")} />
      <path
        className="hill-rock"
        d={onFaces("m0 29q3.3 5 6.7 0 3.3 5 6.7 0 3.3 5 6.6 0 3.3 5 6.7 0 3.3 5 6.7 0 3.3 5 6.6 0v11h-40z")}
      />
      <path className="hill-cracks" d={onFaces("m7 34v4m9-4v6m9-6v3m8-3v5")} />
      <path className="hill-crown" d={onHills("m5 13a15 13 0 1 0 30 0 15 13 0 1 0-30 0")} />
      <path className="hill-crown" d={onHills("m11 14a9 7.5 0 1 0 18 0 9 7.5 0 1 0-18 0")} />
      <path className="hill-flag" d={onHills("m19 16v-16l12 4-12 4")} />
    </g>
  );
}
