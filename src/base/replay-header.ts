import { type JsonValue, readJson } from "./json.ts";
import { KIB, type Source } from "./text.ts";

export const MAX_REPLAY_BYTES = 4 * KIB * KIB;

export const REPLAY_FORMATS = { tanks: "caselle-tanks-replay", goose: "caselle-goose-replay" } as const;
export type Game = keyof typeof REPLAY_FORMATS;

const GAME_NAMES = {
  tanks: { en: "a TankWar battle", it: "una battaglia di TankWar" },
  goose: { en: "a goose game", it: "una partita al Gioco dell'Oca" },
} as const;

/** Which game a replay file belongs to. */
export function gameOfReplay(source: Source): Game {
  return gameOf(readJson(source, MAX_REPLAY_BYTES));
}

/**
 * Opens a replay after checking its `format`, `version` and `rules`.
 * They come first so that a file from a later release is called newer, and not damaged.
 */
export function openReplay(source: Source, game: Game, newest: { version: number; rules: number }): JsonValue {
  const file = readJson(source, MAX_REPLAY_BYTES);
  const found = gameOf(file);
  if (found !== game) {
    throw file.error("other-game", {
      en: `this is the replay of ${GAME_NAMES[found].en}, not of ${GAME_NAMES[game].en}`,
      it: `questo è il replay di ${GAME_NAMES[found].it}, non di ${GAME_NAMES[game].it}`,
    });
  }
  for (const key of ["version", "rules"] as const) {
    const value = file.peek(key);
    const number = value?.whole(1, Number.MAX_SAFE_INTEGER) ?? 0;
    if (value && number > newest[key]) {
      throw value.error("newer-replay", {
        en: `a newer Caselle saved this replay ("${key}" is ${number}, and this one reads up to ${newest[key]}): update Caselle to open it`,
        it: `questo replay viene da un Caselle più recente ("${key}" è ${number}, e questo legge fino a ${newest[key]}): aggiorna Caselle per aprirlo`,
      });
    }
  }
  return file;
}

function gameOf(file: JsonValue): Game {
  const format = file.peek("format");
  const name = format?.string().trim().toLowerCase();
  if (name === REPLAY_FORMATS.tanks) return "tanks";
  if (name === REPLAY_FORMATS.goose) return "goose";
  throw (format ?? file).error("not-a-replay", {
    en: "this file is not a Caselle replay",
    it: "questo file non è un replay di Caselle",
  });
}
