import type { ReactElement } from "react";
import { playerColour, playerShape } from "../ui/emblem.tsx";

function Phone({ emblem, transform }: { readonly emblem: number; readonly transform: string }): ReactElement {
  return (
    <g transform={transform}>
      <rect x="-9" y="-15" width="18" height="30" rx="3.5" />
      <path d="M-2.5 11.5h5" />
      <path d={playerShape(emblem)} transform="translate(0 -2) scale(.6)" fill={playerColour(emblem)} />
    </g>
  );
}

export function PhonesArt(): ReactElement {
  return (
    <svg className="goose-door-art" viewBox="0 0 44 40" aria-hidden="true">
      <Phone emblem={2} transform="translate(14 19) rotate(-12)" />
      <Phone emblem={0} transform="translate(30 21) rotate(10)" />
    </svg>
  );
}

/** An admission ticket. */
export function CodeArt(): ReactElement {
  return (
    <svg className="goose-door-art" viewBox="0 0 44 40" aria-hidden="true">
      <g transform="translate(22 20) rotate(-12)">
        <path d="M-19-11h38v7a4 4 0 0 0 0 8v7h-38v-7a4 4 0 0 0 0-8z" fill="var(--print-gold)" />
        <rect x="-11" y="-6" width="22" height="12" rx="1.5" />
        <path d="M-6-2v4M-2-2v4M2-2v4M6-2v4" />
      </g>
    </svg>
  );
}
