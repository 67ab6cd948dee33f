import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { TournamentStatus } from "../../api/tournaments.ts";
import type { Announce } from "../database/database.ts";
import { causeOfEnding } from "../database/endings.ts";
import type { Moment, Queries, Row, Schema } from "../database/schema.ts";
import { classTopic } from "../players/presence.ts";
import { Refusal } from "../refusal.ts";

export type TournamentRow = Row<"tournaments">;

export const UNFINISHED: readonly TournamentStatus[] = ["open", "running"];

export const tournamentTopic = (id: number): string => `tournament:${id}`;

/** Who may read a tournament: its owner, its entrants, and their teachers, now or at the time. */
export function involves(eb: ExpressionBuilder<Schema, "tournaments">, playerId: number): Expression<SqlBool> {
  const pupils = eb
    .selectFrom("class_teachers")
    .innerJoin("players", "players.class_id", "class_teachers.class_id")
    .select("players.id")
    .where("teacher_id", "=", playerId);
  const played = eb
    .selectFrom("class_teachers")
    .innerJoin("class_tournaments", "class_tournaments.class_id", "class_teachers.class_id")
    .select("tournament_id")
    .where("teacher_id", "=", playerId);
  const entered = eb
    .selectFrom("tournament_entrants")
    .select("tournament_id")
    .where((entrant) => entrant("player_id", "=", playerId).or("player_id", "in", pupils));
  return eb("tournaments.owner_id", "=", playerId)
    .or("tournaments.id", "in", entered)
    .or("tournaments.id", "in", played);
}

export function findTournament(db: Queries, id: number, readerId: number): Promise<TournamentRow | undefined> {
  const one = db.selectFrom("tournaments").selectAll().where("id", "=", id);
  return one.where((eb) => involves(eb, readerId)).executeTakeFirst();
}

/** The key under which a player is told why they are no longer in a tournament. */
export const placeIn = (id: number, playerId: number): string => `tournament:${id}:${playerId}`;

const WHY_OUT = {
  unknown: {
    en: "there is no such tournament, or you have no part in it",
    it: "questo torneo non esiste, oppure non ne fai parte",
  },
  removed: {
    en: "the host has removed your tank from this tournament",
    it: "chi ospita il torneo ha tolto il tuo carro",
  },
  deleted: { en: "the host has deleted this tournament", it: "chi ospitava questo torneo lo ha eliminato" },
} as const;

/** One that the reader has no part in is answered like one that does not exist. */
export async function requireTournament(db: Queries, id: number, readerId: number): Promise<TournamentRow> {
  const tournament = await findTournament(db, id, readerId);
  if (tournament) return tournament;
  const cause = await causeOfEnding<keyof typeof WHY_OUT>(db, placeIn(id, readerId));
  throw new Refusal(404, "no-such-tournament", WHY_OUT[cause ?? "unknown"]);
}

export async function requireOwnTournament(db: Queries, id: number, playerId: number): Promise<TournamentRow> {
  const tournament = await requireTournament(db, id, playerId);
  if (tournament.owner_id === playerId) return tournament;
  throw new Refusal(403, "owner-only", {
    en: "only the player who opened the tournament can do this",
    it: "può farlo solo chi ha aperto il torneo",
  });
}

export function requireOpen({ status }: TournamentRow): void {
  if (status === "open") return;
  throw new Refusal(409, "tournament-closed", {
    en: "this tournament has started or been cancelled, so it can no longer change",
    it: "questo torneo è già iniziato o è stato annullato, quindi non si può più modificare",
  });
}

export function fieldsOf(db: Queries, id: number): Promise<Row<"tournament_fields">[]> {
  return db.selectFrom("tournament_fields").selectAll().where("tournament_id", "=", id).orderBy("position").execute();
}

/** The duels that were completed stay, and slices that are still being played will find nothing to add to. */
export async function endTournament(
  { db, announce, now }: { db: Queries; announce: Announce; now: Moment },
  id: number,
  status: "finished" | "cancelled" | "failed",
): Promise<void> {
  await db.updateTable("tournaments").set({ status, code: null, ended_at: now }).where("id", "=", id).execute();
  const waiting = db
    .updateTable("tournament_batches")
    .where("tournament_id", "=", id)
    .where("owner_id", "is not", null);
  await waiting.set({ owner_id: null }).execute();
  await announceTournament(db, announce, id);
}

/** Also to the dashboards that list it. */
export async function announceTournament(db: Queries, announce: Announce, id: number): Promise<void> {
  announce(tournamentTopic(id));
  const classes = db.selectFrom("class_tournaments").select("class_id").where("tournament_id", "=", id);
  for (const { class_id } of await classes.execute()) announce(classTopic(class_id));
}
