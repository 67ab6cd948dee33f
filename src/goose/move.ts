import type { BySquare } from "./board.ts";
import { hasGold, type Level } from "./level.ts";

export type Status = "playing" | "won" | "drawn";

/** One thing that happened in a move. A move lists them in order, so it can be told or animated without the rules. */
export type MoveEvent =
  /** How the die became a number of steps, at the four levels. */
  | { readonly type: "steps"; readonly boost: number; readonly drag: number; readonly steps: number }
  /** Square by square, in either direction. */
  | { readonly type: "walk"; readonly from: number; readonly to: number }
  /** The surplus, walked back from the finish. */
  | { readonly type: "bounce"; readonly from: number; readonly to: number }
  | { readonly type: "goose"; readonly square: number }
  | { readonly type: "opening"; readonly from: number; readonly to: number }
  | { readonly type: "jump"; readonly from: number; readonly to: number }
  /** The move is cancelled: it would have passed the finish. */
  | { readonly type: "overshoot" }
  /** The move is cancelled: player `by` stands on its target. */
  | { readonly type: "blocked"; readonly square: number; readonly by: number }
  /** The pawn of player `displaced` makes way on `square`, and goes `to` where this turn began. */
  | { readonly type: "swap"; readonly square: number; readonly displaced: number; readonly to: number }
  | { readonly type: "take"; readonly square: number; readonly strength: number; readonly gold: number }
  /** Back to 0, losing `gold`. */
  | { readonly type: "overload"; readonly square: number; readonly gold: number }
  | { readonly type: "inn"; readonly square: number; readonly turns: number }
  /** `company` lists the pawns already there, which may now leave. */
  | { readonly type: "trap"; readonly square: number; readonly company: readonly number[] }
  | { readonly type: "arrive"; readonly place: number; readonly medal: number };

/** A turn that went by without a throw. */
export interface Pass {
  readonly player: number;
  readonly square: number;
  readonly reason: "trap" | "inn";
}

/** One throw, and all that came of it. */
export interface Move {
  readonly player: number;
  readonly dice: readonly number[];
  /** With a choice, the face that was kept. */
  readonly kept?: number;
  readonly from: number;
  /** Where the pawn stands afterwards. */
  readonly square: number;
  /** What the pawn holds afterwards; 0 in the classic game. */
  readonly strength: number;
  readonly gold: number;
  readonly events: readonly MoveEvent[];
  /** The turns missed between this throw and the next. */
  readonly passes: readonly Pass[];
}

/** The first of a move's events of one type. */
export function eventOf<Type extends MoveEvent["type"]>(
  { events }: Move,
  type: Type,
): Extract<MoveEvent, { type: Type }> | undefined {
  return events.find((event): event is Extract<MoveEvent, { type: Type }> => event.type === type);
}

export interface Pawn {
  readonly square: number;
  readonly strength: number;
  readonly gold: number;
  /** Turns still to miss at an inn. */
  readonly owed: number;
  /** Alone on a trap. */
  readonly trapped: boolean;
  /** Its place in the order of arrival, from 1; null until it arrives. */
  readonly place: number | null;
  readonly medal: number;
  readonly score: number;
}

/** A game at one moment, as plain data. */
export interface Position {
  readonly status: Status;
  readonly winner: number | null;
  /** Who throws next; null when the game is over. */
  readonly turn: number | null;
  readonly pawns: readonly Pawn[];
  /** The pickups still on the board. */
  readonly strength: BySquare;
  readonly gold: BySquare;
}

/** All the others are home, and the pawn whose turn it is throws on alone. */
export function isLastPawn({ pawns, turn }: Position): boolean {
  return turn !== null && pawns.length > 1 && pawns.every(({ place }, player) => place !== null || player === turn);
}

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
