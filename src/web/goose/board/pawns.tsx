import type { CSSProperties, ReactElement } from "react";
import { classes } from "../../ui/button.tsx";
import { playerColour, playerShape } from "../../ui/emblem.tsx";
import { Art, INK } from "./art.tsx";
import type { Spiral } from "./spiral.ts";
import { spotsOf } from "./spots.ts";

export interface Piece {
  /** Picks the shape and the colour. */
  readonly emblem: number;
  readonly square: number;
}

/** What one pawn is doing just now. A new `key` starts the movement again. */
export interface Motion {
  readonly player: number;
  readonly kind: "wait" | "hop" | "fly" | "bounce" | "shake" | "strength" | "gold";
  readonly milliseconds: number;
  readonly key: string;
}

interface PawnsProps {
  readonly spiral: Spiral;
  readonly pieces: readonly Piece[];
  readonly motion?: Motion | undefined;
}

export function Pawns({ spiral, pieces, motion }: PawnsProps): ReactElement {
  const spots = spotsOf(
    spiral,
    pieces.map((piece) => piece.square),
  );
  return (
    <g style={{ "--beat": `${motion?.milliseconds ?? 0}ms` } as CSSProperties}>
      {pieces.map(({ emblem, square }, player) => {
        const { x = 0, y = 0, scale = 1 } = spots[player] ?? {};
        const own = motion?.player === player ? motion : undefined;
        return (
          <g
            key={emblem}
            className="goose-pawn"
            data-pawn={player}
            data-on={square}
            style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
          >
            <ellipse className={own?.kind === "wait" ? "goose-halo" : "goose-shadow"} cy="31" rx="27" ry="8" />
            <g key={own?.key} className={classes("goose-figure", own?.kind)}>
              <Figure emblem={emblem} />
            </g>
            {(own?.kind === "gold" || own?.kind === "strength") && (
              <g key={`${own.key} prize`} className="goose-prize">
                <Art name={own.kind} />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}

const BODY = "M-7-4C-7 12-12 18-20 24v6c8 7 32 7 40 0v-6C12 18 7 12 7-4z";

/** A turned wooden pawn whose head is the player's emblem. */
export function Figure({ emblem }: { readonly emblem: number }): ReactElement {
  const head = { d: playerShape(emblem), transform: "translate(0 -13) scale(2.35)" };
  return (
    <g strokeLinejoin="round" fill={playerColour(emblem)}>
      <path d={BODY} stroke={INK.white} strokeWidth="8" />
      <path {...head} stroke={INK.white} strokeWidth="3.4" />
      <path d={BODY} stroke={INK.line} strokeWidth="2.8" />
      <path d="M-20 24c8 7 32 7 40 0v6c-8 7-32 7-40 0z" fill={INK.line} opacity="0.3" />
      <path {...head} stroke={INK.line} strokeWidth="1.2" />
      <circle cx="-4" cy="-16" r="3.4" fill={INK.white} opacity="0.6" />
    </g>
  );
}
