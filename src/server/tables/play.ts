import { randomInt } from "node:crypto";
import { MAX_TABLE_THROWS, TABLE_PATIENCE_SECONDS } from "../../api/limits.ts";
import type { Throw } from "../../api/tables.ts";
import { at, quote } from "../../base/errors.ts";
import type { Game } from "../../goose/game.ts";
import { movesBeforeLastThrow } from "../../goose/seats.ts";
import type { Moment } from "../database/schema.ts";
import { inKey, Refusal } from "../refusal.ts";
import { gameOf, statusOf } from "./games.ts";
import { isHost, isSeated } from "./seating.ts";
import type { GooseTable } from "./store.ts";

/** A throw that names no round is for this one, so that a repeat can never throw in a rematch. */
export const FIRST_ROUND = 1;

export function withMoves(table: GooseTable, dice: string, keep: string, now: Moment): GooseTable {
  const moved = { ...table, dice, keep, offered: undefined, turnSince: now };
  return { ...moved, status: statusOf(moved) };
}

/** Two unequal dice make no move yet. The turn goes on, so whoever could throw them can keep one. */
export function withThrow(table: GooseTable, dice: readonly number[], now: Moment): GooseTable {
  if (table.choice && dice[0] !== dice[1]) return { ...table, offered: dice };
  return withMoves(table, table.dice + dice.join(""), table.choice ? table.keep + dice[0] : "", now);
}

/** The game, if it stands just where the caller last saw it. Undefined if it has moved on. */
function gameAsSeen(table: GooseTable, { after, round = FIRST_ROUND }: Throw): Game | undefined {
  if (round < table.round) return undefined;
  if (table.status === "waiting") {
    throw new Refusal(409, "game-not-started", {
      en: "the game has not started",
      it: "la partita non è ancora iniziata",
    });
  }
  const game = gameOf(table);
  const made = game.moves.length;
  if (after > made || round > table.round) {
    throw new Refusal(409, "ahead-of-game", {
      en: `the table is at move ${made} of round ${table.round}, and this throw comes later`,
      it: `il tavolo è alla mossa ${made} della partita ${table.round}, e questo tiro viene dopo`,
    });
  }
  return after === made ? game : undefined;
}

function requireTurn(table: GooseTable, { turn }: Game): number {
  if (turn === null) throw new Refusal(409, "game-over", { en: "the game is over", it: "la partita è finita" });
  if (table.status === "playing") return turn;
  throw new Refusal(409, "too-many-throws", {
    en: `an online game ends after ${MAX_TABLE_THROWS} throws`,
    it: `una partita online finisce dopo ${MAX_TABLE_THROWS} tiri`,
  });
}

function requireRightToThrow(table: GooseTable, device: number, turn: number, now: Moment): void {
  const { seating } = table;
  const seat = at(seating.seats, turn);
  const isOpen = seat.computer || now - table.turnSince >= TABLE_PATIENCE_SECONDS * 1000;
  if (isHost(seating, device) || (isOpen && isSeated(seating, device))) return;
  if (device !== seat.device) {
    throw new Refusal(403, "not-your-turn", {
      en: `it is the turn of ${quote(seat.name)}`,
      it: `tocca a ${quote(seat.name)}`,
    });
  }
  // The host types real dice in, but the choice between them is still the player's.
  if (!table.realDice || table.offered) return;
  throw new Refusal(409, "real-dice", {
    en: "this table plays with real dice, which the host types in",
    it: "a questo tavolo si gioca con dadi veri, e li inserisce chi lo guida",
  });
}

/** The dice come from the system's random source, not from a seed, so nobody can predict them. */
export function afterThrow(table: GooseTable, device: number, seen: Throw, now: Moment): GooseTable {
  const game = gameAsSeen(table, seen);
  if (!game) return table;
  requireRightToThrow(table, device, requireTurn(table, game), now);
  if (table.offered) return table;
  return withThrow(
    table,
    Array.from({ length: game.dicePerThrow }, () => randomInt(1, 7)),
    now,
  );
}

export function afterKeep(table: GooseTable, device: number, kept: Throw & { face: number }, now: Moment): GooseTable {
  const game = gameAsSeen(table, kept);
  if (!game) return table;
  const turn = requireTurn(table, game);
  const { offered } = table;
  if (!offered) {
    throw new Refusal(409, "nothing-offered", {
      en: "no two dice are waiting for one to be kept",
      it: "non ci sono due dadi tra cui scegliere",
    });
  }
  requireRightToThrow(table, device, turn, now);
  inKey("face", () => game.preview(offered, kept.face));
  return withMoves(table, table.dice + offered.join(""), table.keep + kept.face, now);
}

/** Everybody can see that a table has real dice, so the host cannot choose a throw in secret. */
function requireRealDice({ realDice }: GooseTable): void {
  if (realDice) return;
  throw new Refusal(409, "no-real-dice", {
    en: "this table does not play with real dice",
    it: "a questo tavolo non si gioca con dadi veri",
  });
}

export function afterRealThrow(table: GooseTable, typed: Throw & { dice: number[] }, now: Moment): GooseTable {
  const game = gameAsSeen(table, typed);
  if (!game || table.offered) return table;
  requireRealDice(table);
  requireTurn(table, game);
  inKey("dice", () => game.requireThrow(typed.dice));
  return withThrow(table, typed.dice, now);
}

/** Back to before the last throw of a person. It opens a new round, so that no late repeat can throw it again. */
export function takenBack(table: GooseTable, seen: Throw, now: Moment): GooseTable {
  const game = gameAsSeen(table, seen);
  if (!game) return table;
  requireRealDice(table);
  const moves = movesBeforeLastThrow(game, table.seating.seats, table.offered);
  if (moves === undefined) return table;
  const { dice, keep, round } = table;
  return withMoves({ ...table, round: round + 1 }, dice.slice(0, moves * game.dicePerThrow), keep.slice(0, moves), now);
}
