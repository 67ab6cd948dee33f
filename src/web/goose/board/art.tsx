import type { ReactElement } from "react";
import type { Look } from "../../../goose/board.ts";

export type ArtName = Look | "gold" | "strength" | "flag" | "overload";

/** The printer's inks. Art keeps them by night too, as it always lies on paper. */
export const INK = {
  line: "#2b2118",
  white: "#fffdf6",
  red: "#c8452c",
  blue: "#4f93bf",
  green: "#5c9a55",
  deepGreen: "#2f6b43",
  gold: "#f0b92f",
  orange: "#e8822a",
  stone: "#cbbfa6",
  wood: "#b57a41",
  skin: "#f2bb8d",
  night: "#3d3530",
} as const;

const coin = (x: number, y: number): ReactElement => (
  <g transform={`translate(${x} ${y})`}>
    <path d="M-19 0v7c0 10 38 10 38 0V0" fill="#cf8f1c" />
    <ellipse rx="19" ry="7.5" fill={INK.gold} />
  </g>
);

/** Each drawing stays within ±40 of the origin. */
const DRAWINGS: Readonly<Record<ArtName, ReactElement>> = {
  goose: (
    <>
      <path d="M-5 25v11h9M8 24v12h9" stroke={INK.orange} strokeWidth="4" />
      <path d="M23-32l15 7-15 4z" fill={INK.orange} />
      <path
        d="M-37-4C-28 3-20 0-8-2 2-4 8 0 10-6 11-12 6-18 7-27 8-38 23-39 25-30v7c-4 1-6 3-5 9 2 8 8 14 7 24C26 22 12 27-2 27-22 27-34 14-37-4z"
        fill={INK.white}
      />
      <path d="M12 7C10 21-12 23-23 7c6 1 9 0 13-1M-15 14h9M-8 9h8" strokeWidth="2" />
      <circle cx="18" cy="-29" r="2" fill={INK.line} stroke="none" />
    </>
  ),
  bridge: (
    <>
      <path d="M-30 18h60v10q-7 7-15 2-8 6-15 0-8 6-15 0-8 5-15-2z" fill={INK.blue} />
      <path d="M-38 23V-2Q0-26 38-2v25H19c0-28-38-28-38 0z" fill={INK.stone} />
      <path d="M-38-14Q0-38 38-14M-35-16v12M-18-23v12M0-26v12M18-23v12M35-16v12" stroke={INK.red} strokeWidth="4" />
      <path d="M0 2v-9M-11 5l-5-8M11 5l5-8M-17 13l-10-4M17 13l10-4M-38 15h8M38 15h-8" strokeWidth="1.8" />
    </>
  ),
  inn: (
    <>
      <path d="M2-22v-13h9v20" fill={INK.stone} />
      <path d="M-30-6h46v39h-46z" fill={INK.white} />
      <path d="M-38-5L-7-33 24-5z" fill={INK.red} />
      <path d="M-3 33V16c0-9 13-9 13 0v17z" fill={INK.wood} />
      <path d="M-24 5h14v14h-14z" fill={INK.gold} />
      <path d="M-17 5v14M-24 12h14M16 1h22M25 1v6M34 1v6" strokeWidth="2" />
      <path d="M22 7h16v14H22z" fill={INK.deepGreen} />
      <circle cx="30" cy="14" r="3" fill={INK.gold} stroke="none" />
      <circle cx="-7" cy="-16" r="4" fill={INK.gold} strokeWidth="2" />
    </>
  ),
  well: (
    <>
      <path d="M-23-18h6v30h-6zM17-18h6v30h-6z" fill={INK.wood} />
      <path d="M-33-17l14-18h38l14 18z" fill={INK.red} />
      <path d="M-27 13v17c6 10 48 10 54 0V13" fill={INK.stone} />
      <ellipse cy="13" rx="27" ry="7" fill={INK.blue} />
      <path d="M0-17v8M-27 22c8 9 46 9 54 0M-12 19v8M12 19v8M0 29v8M-19 26v8M19 26v8" strokeWidth="1.8" />
      <path d="M-7-8H7L5 3H-5z" fill={INK.gold} strokeWidth="2" />
    </>
  ),
  maze: (
    <>
      <rect x="-32" y="-31" width="64" height="64" rx="5" fill="#f5e6b4" />
      <path
        d="M-8 28h-19v-54h54v54H6V15h9v-12M-15 15H-5M-15 15v-29H3M15-26v17M-27 1h12M-4 4v-7h8"
        stroke={INK.deepGreen}
        strokeWidth="6"
        strokeLinecap="square"
      />
      <circle cx="4" cy="6" r="3" fill={INK.red} stroke="none" />
    </>
  ),
  prison: (
    <>
      <path d="M-28 34l2-50-4-4v-13h13v8h10v-8H7v8h10v-8h13v13l-4 4 2 50z" fill={INK.stone} />
      <path d="M-15 24V2c0-18 30-18 30 0v22z" fill={INK.night} />
      <path d="M-7-8v31M0-10v33M7-8v31M-14 9h28" stroke={INK.white} strokeWidth="2.4" strokeLinecap="butt" />
      <path d="M-26-16h52M-26 0h6M20 8h7M-27 17h7M20 25h7" strokeWidth="1.8" />
    </>
  ),
  death: (
    <>
      <path d="M-30 8l60 24M30 8l-60 24" strokeWidth="11" />
      <path d="M-30 8l60 24M30 8l-60 24" stroke={INK.white} strokeWidth="6" />
      <path d="M-14 20V9C-36-2-28-34 0-34S36-2 14 9v11c-6 5-22 5-28 0z" fill={INK.white} />
      <path d="M-17-9a6 7 0 1 0 12 0 6 7 0 1 0-12 0M5-9a6 7 0 1 0 12 0A6 7 0 1 0 5-9M0 1l3 6h-6z" fill={INK.line} />
      <path d="M-7 15v7M0 15v8M7 15v7" strokeWidth="2" />
    </>
  ),
  ladder: (
    <g transform="rotate(16)">
      <path d="M-13-34v68M13-34v68M-13-22h26M-13-7h26M-13 8h26M-13 23h26" strokeWidth="9" />
      <path d="M-13-34v68M13-34v68M-13-22h26M-13-7h26M-13 8h26M-13 23h26" stroke={INK.wood} strokeWidth="4.5" />
    </g>
  ),
  snake: (
    <>
      <path d="M-30 28c20 6 54 4 52-10S-22 14-22-6c0-14 14-18 28-17" strokeWidth="15" />
      <path d="M-30 28c20 6 54 4 52-10S-22 14-22-6c0-14 14-18 28-17" stroke={INK.green} strokeWidth="10" />
      <path d="M26-21h7l5-4M33-21l5 4" stroke={INK.red} />
      <ellipse cx="13" cy="-22" rx="14" ry="10" fill={INK.green} />
      <circle cx="16" cy="-25" r="2.2" fill={INK.line} stroke="none" />
    </>
  ),
  gold: (
    <>
      {[20, 10, 0, -10].map((y) => (
        <g key={y}>{coin(-14 + (y % 20 ? 2 : 0), y)}</g>
      ))}
      <circle cx="15" cy="12" r="21" fill={INK.gold} />
      <circle cx="15" cy="12" r="15" stroke="#b27712" strokeWidth="2" />
      <path d="M15 3l3 6 6 3-6 3-3 6-3-6-6-3 6-3z" fill="#b27712" stroke="none" />
      <path d="M20-28v12M14-22h12" stroke="#b27712" />
    </>
  ),
  strength: (
    <>
      <path
        d="M-26 27V6C-18-9-1-8 5 7 7-1 6-9 3-15-6-11-14-16-12-25-10-34 7-37 14-29 24-14 34 8 32 22 18 32-8 32-26 27z"
        fill={INK.skin}
      />
      <path d="M-36 1h13v29h-13z" fill={INK.red} />
      <path d="M5 7c3 1 6 3 8 6M-12 15c5 4 12 4 17 2M-5-22l5 1M-3-28l5 2" strokeWidth="2" />
      <path d="M-26-12l-5-7M-17-14l-1-5" stroke={INK.red} />
    </>
  ),
  overload: (
    <>
      <path d="M-9-24l-7-12q8 4 12-1 6 5 14 0L5-24" fill={INK.wood} />
      <path d="M-9-24C-26-15-34 2-29 15l9-5 6 9 9-9 8 9 7-9 9 7 7-4C29-2 21-15 5-24z" fill={INK.wood} />
      <path d="M-11-23H7" stroke={INK.red} strokeWidth="5" />
      <path d="M-13-15l6 6m0-6l-6 6M3-15l6 6m0-6l-6 6M-10 4q8-10 16 0" />
      {[
        [-22, 30],
        [-3, 27],
        [16, 32],
        [32, 24],
      ].map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="7" fill={INK.gold} strokeWidth="2.2" />
      ))}
    </>
  ),
  flag: (
    <>
      <path d="M-20-30c16-10 28 10 50 0v30C8 10-4-10-20 0z" fill={INK.red} />
      <path d="M-20-34v68M-32 34h24" strokeWidth="4" />
    </>
  ),
};

interface ArtProps {
  readonly name: ArtName;
  readonly transform?: string;
}

/** A drawing, for use inside an SVG. */
export function Art({ name, transform }: ArtProps): ReactElement {
  return (
    <g
      transform={transform}
      fill="none"
      stroke={INK.line}
      strokeWidth="2.6"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {DRAWINGS[name]}
    </g>
  );
}

/** A drawing beside text. */
export function ArtIcon({ name }: { readonly name: ArtName }): ReactElement {
  return (
    <svg className="goose-art" viewBox="-42 -42 84 84" aria-hidden="true">
      <Art name={name} />
    </svg>
  );
}
