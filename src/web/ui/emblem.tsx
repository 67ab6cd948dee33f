import type { ReactElement } from "react";

/** One shape per player, within ±10 of the origin, so that colour is never the only difference. */
const SHAPES = [
  "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0z",
  "M-7-7H7V7H-7z",
  "M0-9L9 7H-9z",
  "M0-9.5L8.5 0 0 9.5-8.5 0z",
  "M0-9.5l2.9 5.9 6.4 1-4.6 4.5 1.1 6.4L0 5.3l-5.8 3 1.1-6.4-4.6-4.5 6.4-1z",
  "M-3-8.5h6V-3h5.5v6H3v5.5h-6V3h-5.5v-6H-3z",
  "M0 8.5C-13-1-6-12 0-4.5 6-12 13-1 0 8.5z",
  "M-4.5-8h9L9 0 4.5 8h-9L-9 0z",
] as const;

export function playerShape(index: number): string {
  return SHAPES[index % SHAPES.length] ?? SHAPES[0];
}

export function playerColour(index: number): string {
  return `var(--player-${index % SHAPES.length})`;
}

export function Emblem({ index }: { readonly index: number }): ReactElement {
  return (
    <svg className="emblem" viewBox="-11 -11 22 22" aria-hidden="true">
      <path
        d={playerShape(index)}
        fill={playerColour(index)}
        stroke="var(--edge)"
        strokeWidth="1.5"
        strokeLinejoin="round"
      />
    </svg>
  );
}
