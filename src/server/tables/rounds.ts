import { randomInt } from "node:crypto";
import type { Received } from "../../api/routes.ts";
import { shuffled } from "../../base/random.ts";
import { RULES_VERSION } from "../../goose/engine.ts";
import { rotated, withResult } from "../../goose/seats.ts";
import type { Moment } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import { gameOf } from "./games.ts";
import { withAllSeated } from "./seating.ts";
import type { GooseTable } from "./store.ts";

export function requireWaiting({ status }: GooseTable): void {
  if (status === "waiting") return;
  throw new Refusal(409, "game-started", {
    en: "the game has started: you can still watch it",
    it: "la partita è già iniziata: puoi comunque guardarla",
  });
}

export function started(table: GooseTable, now: Moment): GooseTable {
  if (table.status !== "waiting") return table;
  const { seating } = table;
  if (seating.seats.length === 0) {
    const text = { en: "a game needs at least one player", it: "per giocare serve almeno un giocatore" };
    throw new Refusal(400, "no-players", text, { key: "players" });
  }
  const seats = table.byLot ? shuffled(seating.seats, { below: (bound) => randomInt(bound) }) : seating.seats;
  return { ...table, status: "playing", seating: { ...seating, seats }, turnSince: now };
}

type Rematch = Received<"POST /tables/:code/rematch", "body">;

export function rematched(table: GooseTable, { waiting, abandon, rotate, round }: Rematch, now: Moment): GooseTable {
  if (round !== undefined && round < table.round) return table;
  const { status, seating } = table;
  if (!abandon && (status === "waiting" || status === "playing")) {
    throw new Refusal(409, "game-not-over", { en: "the game is not over yet", it: "la partita non è ancora finita" });
  }
  if (status === "waiting") return waiting ? table : started(table, now);
  const scored = withResult(seating.seats, gameOf(table).position.winner);
  return {
    ...table,
    rules: RULES_VERSION,
    round: table.round + 1,
    status: waiting ? "waiting" : "playing",
    seating: withAllSeated({ ...seating, seats: rotate ? rotated(scored) : scored }),
    dice: "",
    keep: "",
    offered: undefined,
    turnSince: now,
  };
}
