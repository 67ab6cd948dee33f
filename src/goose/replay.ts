import type { JsonValue } from "../base/json.ts";
import { openReplay, REPLAY_FORMATS } from "../base/replay-header.ts";
import type { Source } from "../base/text.ts";
import { boardFor, printBoard, readBoard } from "./board-file.ts";
import { MAX_THROWS, RULES_VERSION } from "./engine.ts";
import { Game } from "./game.ts";
import { LEVELS } from "./level.ts";
import { namesOf } from "./players.ts";

/** `version` is that of the file's layout, `rules` that of the game. */
const NEWEST = { version: 1, rules: RULES_VERSION };

/** A replay file's text. It holds the whole board, so it outlives any change to the built-in ones. */
export function printReplay(game: Game): string {
  const { status, winner } = game.position;
  const lines = [
    `"format": "${REPLAY_FORMATS.goose}"`,
    `"version": ${NEWEST.version}`,
    `"rules": ${NEWEST.rules}`,
    `"level": "${game.level}"`,
    `"board": ${printBoard(game.board).trimEnd().replaceAll("\n", "\n  ")}`,
    `"players": [${game.players.map((name) => JSON.stringify(name)).join(", ")}]`,
    ...(game.computers.length > 0 ? [`"computers": [${game.computers.join(", ")}]`] : []),
    `"dice": [${game.dice.join(", ")}]`,
    `"status": "${status}"`,
    `"winner": ${winner}`,
  ];
  return `{\n  ${lines.join(",\n  ")}\n}\n`;
}

/** Reads a replay by playing it again, and refuses one whose dice do not lead to the ending that it states. */
export function parseReplay(source: Source): Game {
  const file = openReplay(source, "goose", NEWEST);
  const keys = file.object(
    ["format", "version", "rules", "level", "board", "players", "dice", "status", "winner"],
    ["computers"],
  );
  const level = keys.level.oneOf(LEVELS);
  const board = readBoard(keys.board);
  const names = keys.players.list().map((name) => name.string());
  const game = new Game({
    level,
    board: keys.board.blame(() => boardFor(level, board)),
    players: keys.players.blame(() => namesOf(names)),
    computers: keys.computers?.list().map((seat) => seat.whole(0, names.length - 1)),
  });
  playDice(game, keys.dice);
  const { status, winner } = game.position;
  if (keys.status.oneOf(["playing", "won", "drawn"]) !== status) throw contradiction(keys.status, `"${status}"`);
  const statedWinner = keys.winner.isNull ? null : keys.winner.whole(0, names.length - 1);
  if (statedWinner !== winner) throw contradiction(keys.winner, String(winner));
  return game;
}

function playDice(game: Game, list: JsonValue): void {
  const dice = list.list();
  if (dice.length > MAX_THROWS * game.dicePerThrow) {
    throw list.error("too-large", {
      en: `a replay holds at most ${MAX_THROWS} throws`,
      it: `un replay contiene al massimo ${MAX_THROWS} tiri`,
    });
  }
  for (let index = 0; index < dice.length; index += game.dicePerThrow) {
    const faces = dice.slice(index, index + game.dicePerThrow).map((die) => die.whole(1, 6));
    (dice[index] ?? list).blame(() => game.play(faces));
  }
}

function contradiction(value: JsonValue, found: string): Error {
  return value.error("damaged-replay", {
    en: `this replay is damaged: by its dice, "${value.path}" should be ${found}`,
    it: `questo replay è danneggiato: secondo i suoi dadi, "${value.path}" dovrebbe essere ${found}`,
  });
}
