import type { ReactElement } from "react";
import { Art, INK } from "./art.tsx";
import { LANE, MARGIN, pondScale, type Spiral, TRACK_WIDTH } from "./spiral.ts";

/** All that lies under the squares: the meadow, its frame, and the path to the pond. */
export function Meadow({ spiral }: { readonly spiral: Spiral }): ReactElement {
  const { width, height, outerRadius, spine, lastStretch } = spiral;
  // A circle this large fits between a bend and the corner of the board.
  const room = outerRadius * 0.17;
  const inset = MARGIN + room * 0.85;
  const corners = [
    [inset, inset, 1],
    [width - inset, inset, -1],
    [width - inset, height - inset, -1],
  ] as const;
  return (
    <g strokeLinejoin="round">
      <rect className="goose-meadow" x="2" y="2" width={width - 4} height={height - 4} rx="18" />
      <rect className="goose-frame" x="11" y="11" width={width - 22} height={height - 22} rx="11" />
      {corners.map(([x, y, facing], index) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${(facing * room) / 40} ${room / 40})`}>
          {index === 2 ? FLOWERS : TREE}
        </g>
      ))}
      <Art
        name="flag"
        transform={`translate(${MARGIN + room * 0.8} ${height - MARGIN - LANE - room * 0.6}) scale(${room / 56})`}
      />
      <path d={lastStretch} fill="none" stroke={INK.line} strokeWidth="53" />
      <path d={lastStretch} fill="none" className="goose-path" strokeWidth="48" />
      <path d={spine} fill="none" stroke={INK.line} strokeWidth={TRACK_WIDTH + 6} />
    </g>
  );
}

const TREE = (
  <g stroke={INK.line} strokeWidth="2" strokeLinecap="round">
    <path d="M-9 36c3-8 3-16 2-28h9c-1 12-1 20 2 28z" fill={INK.wood} />
    <path
      d="M-20 14C-38 14-40-8-26-13-28-30-8-38 0-29 12-38 30-26 24-13 38-6 32 16 16 13 8 21-12 21-20 14z"
      fill={INK.green}
    />
    {["-17 -8", "2 -18", "14 -2", "-5 5"].map((place) => (
      <circle key={place} transform={`translate(${place})`} r="3.6" fill={INK.red} strokeWidth="1.4" />
    ))}
    <path d="M-24 36l-2-6M-20 36v-8M-16 36l2-6" stroke={INK.deepGreen} fill="none" />
  </g>
);

const BLOOMS = [
  { x: -20, y: -14, colour: INK.white },
  { x: 2, y: 2, colour: INK.red },
  { x: 24, y: 14, colour: INK.white },
] as const;

const FLOWERS = (
  <g stroke={INK.line} strokeWidth="1.6" strokeLinecap="round">
    {BLOOMS.map(({ x, y, colour }) => (
      <g key={x} transform={`translate(${x} ${y})`}>
        <path d={`M0 0V${36 - y}m0-4l-7-8m7 8l7-8`} stroke={INK.deepGreen} strokeWidth="2.6" fill="none" />
        {[0, 72, 144, 216, 288].map((angle) => (
          <ellipse key={angle} transform={`rotate(${angle})`} cy="-7.5" rx="4.6" ry="6" fill={colour} />
        ))}
        <circle r="4" fill={INK.gold} />
      </g>
    ))}
  </g>
);

const REEDS = (
  <g strokeLinecap="round" fill="none">
    <path d="M0 0v-46M9 0l5-36M-7 0q-2-20-12-30M14 0q4-12 13-17" stroke={INK.deepGreen} strokeWidth="3" />
    <path d="M0-48v14M14-38l-2 12" stroke="#7a4a22" strokeWidth="7" />
  </g>
);

/** The finish: a pond with its goose, and the number on a ribbon. */
export function Pond({ spiral }: { readonly spiral: Spiral }): ReactElement {
  const { x, y, width, height } = spiral.clearing;
  const scale = pondScale(spiral);
  const rx = Math.min(width / scale / 2 - 12, 185);
  const ry = Math.min(height / scale / 2 - 12, 130);
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke={INK.line} strokeWidth="2.6" strokeLinejoin="round">
      <ellipse className="goose-shore" rx={rx} ry={ry} />
      <ellipse className="goose-water" rx={rx - 9} ry={ry - 9} />
      <g transform={`translate(${-rx + 34} 4)`}>{REEDS}</g>
      <g transform={`translate(${rx - 32} 8) scale(-0.8 0.8)`}>{REEDS}</g>
      <Art name="goose" transform="translate(0 -36) scale(1.4)" />
      <path className="goose-water" d="M-46-6q12 7 23 0 12 7 23 0 12 7 23 0 12 7 23 0v26h-92z" stroke="none" />
      <path d="M-46-6q12 7 23 0 12 7 23 0 12 7 23 0 12 7 23 0" fill="none" strokeLinecap="round" />
      <path d="M-56 14h112l-9 15 9 15H-56l9-15z" fill="#9c311d" />
      <rect x="-38" y="8" width="76" height="42" rx="4" fill={INK.red} />
      <text className="goose-finish-number" y="41" stroke="none">
        {spiral.cells.length}
      </text>
    </g>
  );
}
