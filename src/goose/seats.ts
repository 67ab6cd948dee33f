import type { Skill } from "./computers.ts";
import type { Game, Setup } from "./game.ts";
import { MAX_PLAYERS } from "./players.ts";

/** Who sits in a seat, on one screen or across devices. All of it follows the person when the seats rotate. */
export interface Seat {
  readonly name: string;
  /** The shape and colour of the pawn. */
  readonly emblem: number;
  readonly computer: boolean;
  /** How the computer chooses between two dice. Steady if left out. */
  readonly skill?: Skill | undefined;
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

/** What a game's setup says of these seats. People count as steady. */
export function playersOf(seats: readonly Seat[], choice: boolean): Pick<Setup, "players" | "computers" | "skills"> {
  return {
    players: seats.map(({ name }) => name),
    computers: seats.flatMap(({ computer }, player) => (computer ? [player] : [])),
    skills: choice ? seats.map(({ computer, skill }) => (computer && skill) || "steady") : [],
  };
}

/** How many moves are left when a person's last throw is taken back. Undefined if no person has thrown. */
export function movesBeforeLastThrow(
  { moves, turn }: Game,
  seats: readonly Seat[],
  offered: readonly number[] | undefined,
): number | undefined {
  const throwers = [...moves.map(({ player }) => player), ...(offered && turn !== null ? [turn] : [])];
  const last = throwers.findLastIndex((player) => !seats[player]?.computer);
  return last < 0 ? undefined : last;
}

/** The first seat goes last, so that everybody gets to begin. */
export function rotated<Each>(seats: readonly Each[]): Each[] {
  return [...seats.slice(1), ...seats.slice(0, 1)];
}
