import { parseBoard } from "../../goose/board-file.ts";
import { Game } from "../../goose/game.ts";
import type { GooseTable } from "./store.ts";

const MOST_CACHED = 300;

interface Replayed {
  readonly setup: string;
  readonly dice: string;
  readonly game: Game;
}

/** Only saves replaying a game from its first throw: an entry is used when the stored dice bear it out. */
const cache = new Map<string, Replayed>();

/** The game that a table's dice lead to. Read it at once, and do not play on it. */
export function gameOf({ code, level, board, company, dice }: GooseTable): Game {
  const players = company.seats.map(({ name }) => name);
  const setup = JSON.stringify([level, board, players]);
  const cached = cache.get(code);
  const known = cached?.setup === setup && dice.startsWith(cached.dice) ? cached : undefined;
  const game = known?.game ?? new Game({ level, board: parseBoard(board), players });
  cache.delete(code);
  for (let next = known?.dice.length ?? 0; next < dice.length; next += game.dicePerThrow) {
    game.play([...dice.slice(next, next + game.dicePerThrow)].map(Number));
  }
  cache.set(code, { setup, dice, game });
  const [leastRecent = code] = cache.keys();
  if (cache.size > MOST_CACHED) cache.delete(leastRecent);
  return game;
}
