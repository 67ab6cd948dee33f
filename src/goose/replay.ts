import type { JsonValue } from "../base/json.ts";
import { openReplay, REPLAY_FORMATS } from "../base/replay-header.ts";
import type { Source } from "../base/text.ts";
import { isClassic } from "./board.ts";
import { boardFor, printBoard, readBoard } from "./board-file.ts";
import { SKILLS } from "./computers.ts";
import { MAX_THROWS, RULES_VERSION, requireDie } from "./engine.ts";
import { Game, requireChoice } from "./game.ts";
import { LEVELS } from "./level.ts";
import { namesOf } from "./players.ts";

/** `version` is that of the file's layout, `rules` that of the game. */
const NEWEST = { version: 2, rules: RULES_VERSION };

/** Version 2 adds the choice, `swap` and `win`. A game without them is saved as version 1, which older releases open. */
function versionOf({ choice, board }: Game): number {
  return choice || (isClassic(board) && (board.occupied === "swap" || board.overshoot === "win")) ? 2 : 1;
}

/** A replay file's text. It holds the whole board, so it outlives any change to the built-in ones. */
export function printReplay(game: Game): string {
  const { status, winner } = game.position;
  const lines = [
    `"format": "${REPLAY_FORMATS.goose}"`,
    `"version": ${versionOf(game)}`,
    `"rules": ${NEWEST.rules}`,
    `"level": "${game.level}"`,
    `"board": ${printBoard(game.board).trimEnd().replaceAll("\n", "\n  ")}`,
    `"players": [${game.players.map((name) => JSON.stringify(name)).join(", ")}]`,
    ...(game.computers.length > 0 ? [`"computers": [${game.computers.join(", ")}]`] : []),
    ...(game.choice ? ['"choice": true', `"skills": ["${game.skills.join('", "')}"]`] : []),
    `"dice": [${game.dice.join(", ")}]`,
    // As one text: a list would take the longest games past the limit on a file's values.
    ...(game.choice ? [`"keep": "${game.keep.join("")}"`] : []),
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
    ["computers", "choice", "skills", "keep"],
  );
  const level = keys.level.oneOf(LEVELS);
  const board = readBoard(keys.board);
  const names = keys.players.list().map((name) => name.string());
  const choice = keys.choice?.boolean() ?? false;
  const setup = {
    level,
    board: keys.board.blame(() => boardFor(level, board)),
    players: keys.players.blame(() => namesOf(names)),
    computers: keys.computers?.list().map((seat) => seat.whole(0, names.length - 1)),
    choice: (keys.choice ?? file).blame(() => requireChoice(level, choice)),
    skills: keys.skills?.list().map((skill) => skill.oneOf(SKILLS)),
  };
  const game = (keys.skills ?? file).blame(() => new Game(setup));
  playDice(game, keys.dice, keys.keep);
  const { status, winner } = game.position;
  if (keys.status.oneOf(["playing", "won", "drawn"]) !== status) throw contradiction(keys.status, `"${status}"`);
  const statedWinner = keys.winner.isNull ? null : keys.winner.whole(0, names.length - 1);
  if (statedWinner !== winner) throw contradiction(keys.winner, String(winner));
  return game;
}

function playDice(game: Game, list: JsonValue, keep: JsonValue | undefined): void {
  const [dice, kept] = [list.list(), keep?.string() ?? ""];
  if (dice.length > MAX_THROWS * game.dicePerThrow) {
    throw list.error("too-large", {
      en: `a replay holds at most ${MAX_THROWS} throws`,
      it: `un replay contiene al massimo ${MAX_THROWS} tiri`,
    });
  }
  for (let index = 0; index < dice.length; index += game.dicePerThrow) {
    const faces = dice.slice(index, index + game.dicePerThrow).map((die) => die.whole(1, 6));
    const face = kept[game.moves.length];
    (dice[index] ?? list).blame(() => game.requireThrow(faces));
    (keep ?? list).blame(() => game.play(faces, face === undefined ? face : requireDie(Number(face))));
  }
  if (!keep || kept.length <= game.moves.length) return;
  throw keep.error("damaged-replay", {
    en: 'this replay is damaged: "keep" has more faces than there are throws',
    it: 'questo replay è danneggiato: "keep" ha più facce di quanti sono i tiri',
  });
}

function contradiction(value: JsonValue, found: string): Error {
  return value.error("damaged-replay", {
    en: `this replay is damaged: by its dice, "${value.path}" should be ${found}`,
    it: `questo replay è danneggiato: secondo i suoi dadi, "${value.path}" dovrebbe essere ${found}`,
  });
}
