import "../board/board.css";
import "./plan.css";
import { memo, type ReactElement, useMemo } from "react";
import { Ground } from "../board/ground.tsx";
import { CELL } from "../board/tank-art.tsx";
import { sizeOf } from "./sketch.ts";

/** A field's ground with a number on each start square, so that zones differ by more than colour. */
export const Plan = memo(function Plan({ rows }: { readonly rows: readonly string[] }): ReactElement {
  const field = useMemo(() => ({ rows, ...sizeOf(rows) }), [rows]);
  const starts = rows.flatMap((row, y) => [...row.matchAll(/\d/g)].map(({ 0: zone, index: x }) => ({ x, y, zone })));
  return (
    <>
      <Ground field={field} showZones />
      <g className="painter-zone-numbers">
        {starts.map(({ x, y, zone }) => (
          <text key={`${x},${y}`} x={(x + 0.5) * CELL} y={(y + 0.68) * CELL}>
            {zone}
          </text>
        ))}
      </g>
    </>
  );
});
