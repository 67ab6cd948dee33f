import type { ReactElement } from "react";
import { playerColour, playerShape } from "../../ui/emblem.tsx";

/** The side of a square, in the drawing's units. */
export const CELL = 40;

export const centreOf = (coordinate: number): number => (coordinate + 0.5) * CELL;

const TREADS = "M0-11h7M0-7h7M0-3h7M0 1h7M0 5h7M0 9h7M0 13h7";

/** A tank from above, pointing north, centred on the origin. Its hatch has its player's shape. */
export function TankArt({ index }: { readonly index: number }): ReactElement {
  const colour = playerColour(index);
  return (
    <g stroke="var(--print-ink)" strokeWidth="1.2" strokeLinejoin="round">
      {[-15, 8].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <rect y="-14" width="7" height="30" rx="3" fill="#4d4237" />
          <path d={TREADS} stroke="#a39478" strokeWidth="1" />
          <rect y="-14" width="7" height="30" rx="3" fill="none" />
        </g>
      ))}
      <path d="M-7-13H7l3 4v21l-2 2H-8l-2-2V-9z" fill={colour} />
      <path d="M-6.7-12.4H6.7l2.4 3.4H-9.1z" fill="#fff" fillOpacity=".3" stroke="none" />
      <path d="M-9.4 9.5H9.4v2.3l-1.6 1.6H-7.8l-1.6-1.6z" fillOpacity=".25" stroke="none" />
      <g className="tank-gun">
        <rect x="-1.9" y="-18" width="3.8" height="14" fill="#d8cbae" />
        <rect x="-2.8" y="-19.3" width="5.6" height="3.2" rx=".8" fill="#4d4237" />
      </g>
      <circle cy="1.5" r="7.6" fill={colour} />
      <path d={playerShape(index)} transform="translate(0 1.5) scale(.5)" fill="var(--print-paper)" strokeWidth="1.6" />
    </g>
  );
}

export function BombArt({ owner }: { readonly owner: number }): ReactElement {
  return (
    <g stroke="var(--print-ink)" strokeWidth="1.2" strokeLinecap="round">
      <path d="M0-10.5v21M-10.5 0h21M-7.4-7.4L7.4 7.4M7.4-7.4L-7.4 7.4" strokeWidth="2.4" />
      <circle r="7.8" fill="#4d4237" />
      <path
        d={playerShape(owner)}
        transform="scale(.5)"
        fill={playerColour(owner)}
        stroke="var(--print-paper)"
        strokeWidth="1.8"
      />
    </g>
  );
}

/** A many-pointed star, for blasts and scorch marks. */
export function burst(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    // Every third ray is shorter, so that it looks torn and not stamped.
    const radius = corner % 2 === 1 ? inner : corner % 6 === 0 ? outer * 0.8 : outer;
    const angle = (Math.PI * corner) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

export function WreckArt({ index }: { readonly index: number }): ReactElement {
  return (
    <g>
      <path d={burst(10, 19, 12)} fill="var(--print-ink)" opacity=".3" />
      <g fill="#6b6053" stroke="var(--print-ink)" strokeLinejoin="round" opacity=".85">
        <rect x="-13" y="-9" width="5.5" height="20" rx="2.5" transform="rotate(-14)" />
        <rect x="7" y="-11" width="5.5" height="15" rx="2.5" transform="rotate(22)" />
        <path d="M-6-8l6 2 5-3 2 8-2 9-5-2-6 3z" />
        <path d={playerShape(index)} transform="scale(.45)" fill={playerColour(index)} strokeWidth="2" />
      </g>
    </g>
  );
}

/** A tank under the water, and its last bubbles. */
export function SunkenArt({ index, angle }: { readonly index: number; readonly angle: number }): ReactElement {
  return (
    <>
      <g transform={`rotate(${angle})`}>
        <g className="sunken">
          <TankArt index={index} />
        </g>
      </g>
      <g className="bubbles">
        <circle cx="-7" cy="-5" r="3.4" />
        <circle cx="-1" cy="-13" r="2.4" />
        <circle cx="8" cy="5" r="1.6" />
      </g>
    </>
  );
}
