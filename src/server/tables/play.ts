import { randomInt } from "node:crypto";
import { MAX_TABLE_THROWS } from "../../api/limits.ts";
import type { Throw } from "../../api/tables.ts";
import { at, quote } from "../../base/errors.ts";
import { Refusal } from "../refusal.ts";
import { HOST, requireDevice } from "./company.ts";
import { gameOf } from "./games.ts";
import type { GooseTable } from "./store.ts";

/** A throw that names no round is for this one, so that a repeat can never throw in a rematch. */
const FIRST_ROUND = 1;

export function requireWaiting({ status }: GooseTable): void {
  if (status === "waiting") return;
  throw new Refusal(409, "game-started", {
    en: "the game has started: you can still watch it",
    it: "la partita è già iniziata: puoi comunque guardarla",
  });
}

export function started(table: GooseTable): GooseTable {
  if (table.status !== "waiting") return table;
  if (table.company.seats.length > 0) return { ...table, status: "playing" };
  const text = { en: "a game needs at least one player", it: "per giocare serve almeno un giocatore" };
  throw new Refusal(400, "no-players", text, { key: "players" });
}

export function rematched(table: GooseTable, waiting: boolean): GooseTable {
  if (table.status === "won" || table.status === "drawn") {
    return { ...table, round: table.round + 1, dice: "", status: waiting ? "waiting" : "playing" };
  }
  throw new Refusal(409, "game-not-over", { en: "the game is not over yet", it: "la partita non è ancora finita" });
}

/** The dice come from the system at this moment. There is no seed, so nothing exists from which to foresee them. */
export function afterThrow(table: GooseTable, token: string, { after, round = FIRST_ROUND }: Throw): GooseTable {
  const device = requireDevice(table.company, token);
  if (round < table.round) return table;
  if (table.status === "waiting") {
    throw new Refusal(409, "game-not-started", {
      en: "the game has not started",
      it: "la partita non è ancora iniziata",
    });
  }
  const { moves, position, dicePerThrow } = gameOf(table);
  if (after > moves.length || round > table.round) {
    throw new Refusal(409, "ahead-of-game", {
      en: `the table is at move ${moves.length} of round ${table.round}, and this throw comes later`,
      it: `il tavolo è alla mossa ${moves.length} della partita ${table.round}, e questo tiro viene dopo`,
    });
  }
  if (after < moves.length) return table;
  if (position.turn === null)
    throw new Refusal(409, "game-over", { en: "the game is over", it: "la partita è finita" });
  const seat = at(table.company.seats, position.turn);
  if (device !== HOST && device !== seat.device) {
    throw new Refusal(403, "not-your-turn", {
      en: `it is the turn of ${quote(seat.name)}`,
      it: `tocca a ${quote(seat.name)}`,
    });
  }
  if (moves.length >= MAX_TABLE_THROWS) {
    throw new Refusal(409, "too-many-throws", {
      en: `an online game stops after ${MAX_TABLE_THROWS} throws`,
      it: `una partita online si ferma dopo ${MAX_TABLE_THROWS} tiri`,
    });
  }
  const thrown = { ...table, dice: table.dice + Array.from({ length: dicePerThrow }, () => randomInt(1, 7)).join("") };
  return { ...thrown, status: gameOf(thrown).status };
}
