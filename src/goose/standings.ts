import { hasGold, type Level } from "./level.ts";
import type { Pawn, Position } from "./move.ts";

export interface Standing extends Pawn {
  readonly player: number;
  /** From 1. Pawns that nothing tells apart share a rank. */
  readonly rank: number;
}

/** The players, best first: by score and then arrival where there is gold, otherwise by how far they got. */
export function standingsOf(level: Level, { pawns, status }: Position): Standing[] {
  const arrival = (pawn: Pawn): number => pawn.place ?? pawns.length + 1;
  const compare = (a: Pawn, b: Pawn): number => {
    if (status === "drawn") return 0;
    return (hasGold(level) ? b.score - a.score : 0) || arrival(a) - arrival(b) || b.square - a.square;
  };
  return pawns
    .map((pawn, player) => ({ ...pawn, player, rank: 1 + pawns.filter((other) => compare(other, pawn) < 0).length }))
    .sort(compare);
}
