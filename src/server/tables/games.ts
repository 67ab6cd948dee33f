import { MAX_TABLE_THROWS } from "../../api/limits.ts";
import { parseBoard } from "../../goose/board-file.ts";
import { Game } from "../../goose/game.ts";
import type { Status } from "../../goose/move.ts";
import type { Row } from "../database/schema.ts";
import type { Company } from "./company.ts";

const MOST_CACHED = 300;

/** As much of a table as decides its game. */
type Played = Readonly<Pick<Row<"goose_tables">, "code" | "level" | "board" | "dice">> & { readonly company: Company };

interface Replayed {
  readonly board: string;
  readonly dice: string;
  readonly game: Game;
}

/** Only saves replaying a game from its first throw: an entry is used when the stored dice bear it out. */
const cache = new Map<string, Replayed>();

/** The game that a table's dice lead to, with its players unnamed. Read it at once, and do not play on it. */
export function gameOf({ code, level, board, company, dice }: Played): Game {
  const players = company.seats.length;
  const cached = cache.get(code);
  const isSame = cached?.board === board && cached.game.level === level && cached.game.players.length === players;
  const known = isSame && dice.startsWith(cached.dice) ? cached : undefined;
  const game = known?.game ?? new Game({ level, board: parseBoard(board), players });
  cache.delete(code);
  for (let next = known?.dice.length ?? 0; next < dice.length; next += game.dicePerThrow) {
    game.play([...dice.slice(next, next + game.dicePerThrow)].map(Number));
  }
  cache.set(code, { board, dice, game });
  const [leastRecent = code] = cache.keys();
  if (cache.size > MOST_CACHED) cache.delete(leastRecent);
  return game;
}

/** A game that reaches the limit on throws ends there, with no winner. */
export function statusOf(table: Played): Status {
  const { status, moves } = gameOf(table);
  return status === "playing" && moves.length >= MAX_TABLE_THROWS ? "drawn" : status;
}
