import { LRUCache } from "lru-cache";
import { MAX_TABLE_THROWS } from "../../api/limits.ts";
import { parseBoard } from "../../goose/board-file.ts";
import { Game } from "../../goose/game.ts";
import type { Status } from "../../goose/move.ts";
import type { Row } from "../database/schema.ts";
import type { Seating } from "./seating.ts";

/** As much of a table as decides its game. */
interface Played extends Readonly<Pick<Row<"goose_tables">, "code" | "level" | "board" | "dice">> {
  readonly seating: Seating;
  readonly choice: boolean;
  readonly keep: string;
}

interface Replayed {
  readonly board: string;
  readonly dice: string;
  readonly keep: string;
  readonly game: Game;
}

/** Saves replaying a game from its first throw. An entry is used only if the stored dice begin with its dice. */
const cache = new LRUCache<string, Replayed>({ max: 300 });

/** The game that a table's dice lead to, with its players unnamed. Read it at once, and do not play on it. */
export function gameOf({ code, level, board, seating, choice, dice, keep }: Played): Game {
  const players = seating.seats.length;
  const cached = cache.get(code);
  const isSame = cached?.board === board && cached.game.level === level && cached.game.players.length === players;
  const goesOn =
    isSame && cached.game.choice === choice && dice.startsWith(cached.dice) && keep.startsWith(cached.keep);
  const known = goesOn ? cached : undefined;
  const game = known?.game ?? new Game({ level, board: parseBoard(board), players, choice });
  // A throw may be refused halfway, which would leave the cached game ahead of its dice.
  cache.delete(code);
  for (let next = known?.dice.length ?? 0; next < dice.length; next += game.dicePerThrow) {
    game.play(
      [...dice.slice(next, next + game.dicePerThrow)].map(Number),
      Number(keep[game.moves.length]) || undefined,
    );
  }
  cache.set(code, { board, dice, keep, game });
  return game;
}

/** A game that reaches the limit on throws ends there, with no winner. */
export function statusOf(table: Played): Status {
  const { status, moves } = gameOf(table);
  return status === "playing" && moves.length >= MAX_TABLE_THROWS ? "drawn" : status;
}
