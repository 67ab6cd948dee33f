import { at, InputError } from "../../../base/errors.ts";
import type { Localized } from "../../../base/language.ts";
import { type FullBoard, Game, type Level, oddsOf } from "../../../goose/index.ts";
import { DEFAULT_GAMES } from "../../../goose/sample.ts";

export interface LineRequest {
  readonly level: Level;
  readonly board: FullBoard;
  readonly players: number;
  readonly throws: readonly (readonly number[])[];
  /** The number of moves after which the odds matter most. */
  readonly focus: number;
}

export interface OddsPoint {
  readonly wins: readonly number[];
  readonly draw: number;
  /** The size of its sample; undefined when it is exact. */
  readonly games: number | undefined;
}

export interface LineReply {
  /** By number of moves played; there are gaps while the work goes on. */
  readonly points: readonly (OddsPoint | undefined)[];
  readonly problem?: Localized;
}

/** A sample grows in batches, so that a rough answer comes at once and a new throw need not wait. */
const BATCHES = 25;
const BATCH = DEFAULT_GAMES / BATCHES;

const rulesKey = ({ level, board, players }: LineRequest): string => JSON.stringify([level, board, players]);

/** How many points of a line hold for both requests. */
export function sharedPoints(a: LineRequest, b: LineRequest): number {
  if (rulesKey(a) !== rulesKey(b)) return 0;
  const parting = a.throws.findIndex((dice, index) => String(dice) !== String(b.throws[index]));
  return (parting < 0 ? a.throws.length : parting) + 1;
}

/** Works out the odds through a game, keeping what it already knows from one request to the next. */
export class OddsLine {
  #earlier: { request: LineRequest; board: FullBoard } | undefined;
  #points: (OddsPoint | undefined)[] = [];

  *extend(request: LineRequest): Generator<LineReply> {
    const kept = this.#earlier ? sharedPoints(request, this.#earlier.request) : 0;
    // The very same board object, because an exact solution is remembered by it.
    const board = kept > 0 && this.#earlier ? this.#earlier.board : request.board;
    const game = new Game({ level: request.level, board, players: request.players });
    for (const dice of request.throws) game.play(dice);
    this.#earlier = { request, board: game.board };
    this.#points = this.#points.slice(0, kept);
    const points = this.#points;
    try {
      if (points[request.focus]) yield { points };
      for (let moves = request.focus; moves >= 0; moves--) {
        if (points[moves]) continue;
        points[moves] = refined(game.after(moves), undefined);
        yield { points };
      }
      const present = game.after(request.focus);
      while ((points[request.focus]?.games ?? DEFAULT_GAMES) < DEFAULT_GAMES) {
        points[request.focus] = refined(present, points[request.focus]);
        yield { points };
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { points, problem: error.text };
    }
  }
}

function refined(game: Game, point: OddsPoint | undefined): OddsPoint {
  const before = point?.games ?? 0;
  const odds = oddsOf(game, { games: BATCH, seed: before / BATCH + 1 });
  if (odds.exact) return { wins: odds.wins, draw: odds.draw, games: undefined };
  const pooled = (old: number, fresh: number): number => (old * before + fresh * BATCH) / (before + BATCH);
  return {
    wins: odds.wins.map((fresh, seat) => pooled(point ? at(point.wins, seat) : 0, fresh)),
    draw: pooled(point?.draw ?? 0, odds.draw),
    games: before + BATCH,
  };
}
