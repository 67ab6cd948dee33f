import type { ReactElement, ReactNode } from "react";

// Each diagram is a field of 40 units around the origin. Its own tank points up, and up is north.
export const MINE = "var(--player-0)";
export const THEIRS = "var(--player-1)";
export const GOLD = "var(--print-gold)";

export function Token({
  x = 0,
  y = 0,
  angle = 0,
  fill = MINE,
}: {
  x?: number;
  y?: number;
  angle?: number;
  fill?: string;
}): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <rect x="-4.5" y="-4" width="9" height="9" rx="2" fill={fill} />
      <path d="M0 0v-7.5" strokeWidth="2.2" />
    </g>
  );
}

export const Turned = ({ angle, children }: { angle: number; children: ReactNode }): ReactElement => (
  <g transform={`rotate(${angle})`}>{children}</g>
);
export const Arrow = ({ from, to }: { from: number; to: number }): ReactElement => (
  <path d={`M0 ${from}V${to}m-4 4.5l4-4.5 4 4.5`} strokeWidth="2.2" />
);
export const Beam = ({ from, to }: { from: number; to: number }): ReactElement => (
  <rect x="-3.5" y={to} width="7" height={from - to} fill={GOLD} stroke="none" />
);
export const Figure = ({ children }: { children: string }): ReactElement => <text y="6">{children}</text>;

export function Mine({ scale = 1 }: { scale?: number }): ReactElement {
  return (
    <g transform={`scale(${scale})`}>
      <path d="M0-12v24M-12 0h24M-8.5-8.5l17 17M8.5-8.5l-17 17" strokeWidth="2.6" />
      <circle r="9" fill="#4d4237" />
      <circle r="3" fill={MINE} stroke="var(--print-paper)" />
    </g>
  );
}

export const Heart = ({ fill }: { fill: string }): ReactElement => (
  <path d="M0 13C-21-2-9-19 0-7 9-19 21-2 0 13z" fill={fill} />
);

export const Hill = (): ReactElement => (
  <>
    <path d="M-14-15h28v31h-28z" fill="#8a6844" />
    <path d="M-14-15h28V9h-28z" fill="#7fae4f" />
  </>
);

export const Sea = ({ bottom = 19 }: { bottom?: number }): ReactElement => (
  <>
    <path d={`M-19 -19h38V${bottom}h-38z`} fill="#6db4d8" stroke="none" />
    <path d={`M-15 -13q2.5-3 5 0t5 0M4 ${bottom - 4}q2.5-3 5 0t5 0`} stroke="#fff" />
  </>
);

/** Three terraces, rising towards the top. */
export const Slope = (): ReactElement => (
  <g stroke="none">
    <path d="M-19-19h38v22h-38z" fill="#c5d48f" />
    <path d="M-19-19h38v11h-38z" fill="#7fae4f" />
  </g>
);

export const Tracks = ({ fill }: { fill: string }): ReactElement => (
  <>
    <path d="M-11 13V1H0v-12h8" stroke={fill} strokeWidth="9" opacity=".4" />
    <Token x={9} y={-11} angle={90} fill={fill} />
  </>
);
