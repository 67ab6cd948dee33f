import type { ReactElement } from "react";
import { at } from "../../base/errors.ts";
import { playerColour, playerShape } from "../ui/emblem.tsx";

const INK = { stroke: "var(--print-ink)", strokeLinejoin: "round", strokeLinecap: "round" } as const;

export function Trophy(): ReactElement {
  return (
    <svg className="tournament-trophy" viewBox="-32 -32 64 64" aria-hidden="true">
      <g {...INK} strokeWidth="2" fill="var(--print-gold)">
        <path d="M-15-22h-13c0 14 5 21 17 23v-5c-7-2-11-6-12-13h8zM15-22h13c0 14-5 21-17 23v-5c7-2 11-6 12-13h-8z" />
        <path d="M-3 5h6c0 7 2 10 7 14h-20c5-4 7-7 7-14z" />
        <path d="M-17-27h34C17-6 12 8 0 8s-17-14-17-35z" />
        <path d="M-11-20c0 8 1 13 4 18" fill="none" stroke="var(--print-paper)" />
        <rect x="-20" y="-30" width="40" height="5" rx="2.5" />
        <rect x="-15" y="19" width="30" height="11" rx="2" fill="var(--player-0)" />
        <path d="M-6 24.5h12" stroke="var(--print-paper)" />
        <path d={playerShape(4)} transform="translate(1 -12) scale(.75)" fill="var(--print-paper)" />
      </g>
    </svg>
  );
}

/** A tank from the side, on parade, facing right. Its turret has its player's shape. */
export function ParadeTank({ index }: { readonly index: number }): ReactElement {
  const colour = playerColour(index);
  return (
    <svg className="tournament-tank" viewBox="-62 -88 124 90" aria-hidden="true">
      <g {...INK} strokeWidth="2.2">
        <path d="M-22-56v-29" stroke="var(--edge)" />
        <path d="M-22-85l-24 6.5 24 6.5z" fill={colour} />
        <g transform="rotate(-14 10 -50)">
          <rect x="10" y="-54" width="42" height="8" fill="#d8cbae" />
          <rect x="48" y="-56" width="9" height="12" rx="2" fill="#4d4237" />
        </g>
        <rect x="-13" y="-69" width="20" height="8" rx="3" fill="#d8cbae" />
        <path d="M-29-37c0-18 5-27 16-27H6c11 0 17 9 17 27z" fill={colour} />
        <path d={playerShape(index)} transform="translate(-3 -51) scale(.85)" fill="var(--print-paper)" />
        <path d="M-50-22l5-16h80l17 16z" fill={colour} />
        <path d="M-42-34h74" stroke="#fff" strokeOpacity=".4" />
        <rect x="-54" y="-25" width="108" height="26" rx="13" fill="#4d4237" />
        <rect x="-51" y="-22" width="102" height="20" rx="10" fill="none" stroke="#a39478" strokeDasharray="1 5" />
        {[-40, -20, 0, 20, 40].map((x) => (
          <g key={x}>
            <circle cx={x} cy="-12" r="7.5" fill="#d8cbae" />
            <circle cx={x} cy="-12" r="1" />
          </g>
        ))}
      </g>
    </svg>
  );
}

const SWAGS = [0, 400, 800, 1200];
const FLAGS_ALONG = [0.1, 0.26, 0.42, 0.58, 0.74, 0.9];
const FLAG_INKS = [0, 3, 1, 2];
const SAG = 70;

/** The strings of flags of a village fair. */
export function Bunting(): ReactElement {
  return (
    <svg className="tournament-bunting" viewBox="0 0 1600 90" aria-hidden="true">
      {SWAGS.map((left, swag) => (
        <g key={left} transform={`translate(${left} 2)`} {...INK} strokeWidth="2">
          <path d={`M0 0Q200 ${SAG} 400 0`} fill="none" stroke="var(--edge)" />
          {FLAGS_ALONG.map((along, flag) => {
            const tilt = (Math.atan2(2 * SAG * (1 - 2 * along), 400) * 180) / Math.PI;
            return (
              <path
                key={along}
                d="M-21 0h42L0 44z"
                transform={`translate(${400 * along} ${2 * SAG * along * (1 - along)}) rotate(${tilt})`}
                fill={playerColour(at(FLAG_INKS, (swag * FLAGS_ALONG.length + flag) % FLAG_INKS.length))}
              />
            );
          })}
        </g>
      ))}
    </svg>
  );
}
