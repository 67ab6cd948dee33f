import { MAX_PLAYERS } from "./players.ts";

/** Who sits in a seat, on one screen or across devices. All of it follows the person when the seats rotate. */
export interface Seat {
  readonly name: string;
  /** The shape and colour of the pawn. */
  readonly emblem: number;
  readonly computer: boolean;
  /** Games won at this table before the present one. */
  readonly wins: number;
}

export const EMBLEMS = [...Array(MAX_PLAYERS).keys()];

/** The `wanted` emblem if nobody has it, or else the first that nobody has. */
export function freeEmblem(seats: readonly Pick<Seat, "emblem">[], wanted = 0): number | undefined {
  return [wanted, ...EMBLEMS].find((emblem) => seats.every((seat) => seat.emblem !== emblem));
}

/** The seats with a game added to their score. One that was drawn or given up has no winner, and adds nothing. */
export function withResult<Each extends Seat>(seats: readonly Each[], winner: number | null): Each[] {
  return seats.map((seat, player) => (player === winner ? { ...seat, wins: seat.wins + 1 } : seat));
}

/** The score to show. It appears from the second game on, and has the present game in it once that is won. */
export function eveningScore(seats: readonly Seat[], winner: number | null): readonly Seat[] {
  return seats.some(({ wins }) => wins > 0) ? withResult(seats, winner) : seats;
}

/** The first seat goes last, so that everybody gets to begin. */
export function rotated<Each>(seats: readonly Each[]): Each[] {
  return [...seats.slice(1), ...seats.slice(0, 1)];
}
