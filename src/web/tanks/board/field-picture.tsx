import "./board.css";
import type { ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import type { Field } from "../../../tanks/field/field.ts";
import { Ground, viewBoxOf } from "./ground.tsx";
import { centreOf, TankArt } from "./tank-art.tsx";

/** A field as a decoration, with a tank in each of its first zones. */
export function FieldPicture({ field, tanks }: { readonly field: Field; readonly tanks: number }): ReactElement {
  const squares = field.zones.slice(0, tanks).map((zone, seat) => at(zone, seat % 2 === 0 ? 0 : zone.length - 1));
  return (
    <svg className="battlefield" viewBox={viewBoxOf(field)} aria-hidden="true">
      <Ground field={field} />
      {squares.map(({ x, y }, seat) => (
        <g
          key={`${x},${y}`}
          transform={`translate(${centreOf(x)} ${centreOf(y)}) rotate(${x < field.width / 2 ? 90 : -90})`}
        >
          <TankArt index={seat} />
        </g>
      ))}
    </svg>
  );
}
