import { at, InputError } from "../../../base/errors.ts";
import type { Localized } from "../../../base/language.ts";
import { type FullBoard, Game, type Level, oddsOf, type Skill } from "../../../goose/index.ts";
import type { Outlook } from "../../../goose/outlook.ts";
import { DEFAULT_GAMES } from "../../../goose/sample.ts";

export interface LineRequest {
  readonly level: Level;
  readonly board: FullBoard;
  readonly players: number;
  /** With a choice, how each seat chooses. */
  readonly skills?: readonly Skill[] | undefined;
  /** Each move's dice, and with a choice then the face kept. */
  readonly throws: readonly (readonly number[])[];
  /** The number of moves after which the odds matter most. */
  readonly focus: number;
}

export interface LineReply {
  /** By number of moves played; there are gaps while the work goes on. */
  readonly points: readonly (Outlook | undefined)[];
  readonly problem?: Localized;
}

/** A sample grows in batches, so that a rough answer comes at once and a new throw need not wait. */
const SIZES = {
  usual: { batch: DEFAULT_GAMES / 25, first: DEFAULT_GAMES / 25, full: DEFAULT_GAMES },
  /** One game with a sharp seat takes as long as thousands without. */
  sharp: { batch: 2, first: 100, full: 400 },
} as const;

const rulesKey = ({ level, board, players, skills }: LineRequest): string =>
  JSON.stringify([level, board, players, skills]);

/** How many points of a line hold for both requests. */
export function sharedPoints(a: LineRequest, b: LineRequest): number {
  if (rulesKey(a) !== rulesKey(b)) return 0;
  const parting = a.throws.findIndex((dice, index) => String(dice) !== String(b.throws[index]));
  return (parting < 0 ? a.throws.length : parting) + 1;
}

/** Works out the odds through a game, keeping what it already knows from one request to the next. */
export class OddsLine {
  #earlier: { request: LineRequest; board: FullBoard } | undefined;
  #points: (Outlook | undefined)[] = [];

  *extend(request: LineRequest): Generator<LineReply | undefined> {
    const kept = this.#earlier ? sharedPoints(request, this.#earlier.request) : 0;
    // The very same board object, because an exact solution is remembered by it.
    const board = kept > 0 && this.#earlier ? this.#earlier.board : request.board;
    const { level, players, skills, throws, focus } = request;
    const game = new Game({ level, board, players, choice: skills !== undefined, skills });
    for (const dice of throws) game.play(dice.slice(0, 2), dice[2]);
    const { batch, first, full } = SIZES[skills?.includes("sharp") ? "sharp" : "usual"];
    this.#earlier = { request, board: game.board };
    this.#points = this.#points.slice(0, kept);
    const points = this.#points;
    // Smaller samples are kept for the next request, but not shown.
    const shown = (): LineReply => ({
      points: Array.from(points, (point) => ((point?.games ?? first) < first ? undefined : point)),
    });
    function* grow(moves: number, size: number): Generator<LineReply | undefined> {
      let then: Game | undefined;
      while (!points[moves] || (points[moves].games ?? size) < size) {
        then ??= game.after(moves);
        const point = refined(then, points[moves], batch);
        points[moves] = point;
        yield (point.games ?? 0) % first === 0 ? shown() : undefined;
      }
    }
    try {
      // The page asks again only once it has an answer, so it gets one before any slow work.
      if (points[focus] || batch < first) yield shown();
      // Or, where throws come faster than samples, none would ever be finished.
      const begun = points.findLastIndex((point) => (point?.games ?? first) < first);
      if (begun >= 0) yield* grow(begun, first);
      for (let moves = focus; moves >= 0; moves--) yield* grow(moves, first);
      yield* grow(focus, full);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { ...shown(), problem: error.text };
    }
  }
}

function refined(game: Game, point: Outlook | undefined, batch: number): Outlook {
  const before = point?.games ?? 0;
  const odds = oddsOf(game, { games: batch, seed: before / batch + 1 });
  if (odds.exact) return { wins: odds.wins, draw: odds.draw, games: undefined };
  const pooled = (old: number, fresh: number): number => (old * before + fresh * batch) / (before + batch);
  return {
    wins: odds.wins.map((fresh, seat) => pooled(point ? at(point.wins, seat) : 0, fresh)),
    draw: pooled(point?.draw ?? 0, odds.draw),
    games: before + batch,
  };
}
