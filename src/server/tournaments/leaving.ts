import { MIN_ENTRANTS } from "../../api/tournament-limits.ts";
import type { TournamentStatus } from "../../api/tournaments.ts";
import type { PlayerWrite } from "../players/players.ts";
import { layOut, planOf } from "./plan.ts";
import { endTournament, tournamentTopic, UNFINISHED } from "./store.ts";

/** Called just before a player is deleted. Others keep the results of what has ended, with no name or strategy in them. */
export async function leaveTournaments(write: PlayerWrite): Promise<void> {
  const { db, announce, player } = write;
  await leaveUnfinished(write, UNFINISHED);
  const entries = db.selectFrom("tournament_entrants").select("tournament_id");
  const touched = await db
    .selectFrom("tournaments")
    .select(["id", "owner_id", "started_at"])
    .where((eb) => eb("owner_id", "=", player.id).or("id", "in", entries.where("player_id", "=", player.id)))
    .execute();
  for (const { id, owner_id, started_at } of touched) {
    const own = db
      .selectFrom("tournament_entrants")
      .select("id")
      .where("tournament_id", "=", id)
      .where("player_id", "=", player.id);
    if (started_at === null) await db.deleteFrom("tournament_entrants").where("id", "in", own).execute();
    else await db.updateTable("tournament_entrants").set(NOBODY).where("id", "in", own).execute();
    const others = entries.where("tournament_id", "=", id).where("player_id", "is not", null);
    const hasReader = (owner_id !== null && owner_id !== player.id) || (await others.limit(1).executeTakeFirst());
    if (!hasReader) await db.deleteFrom("tournaments").where("id", "=", id).execute();
    announce(tournamentTopic(id));
  }
}

const NOBODY = { player_id: null, name: null, source: null } as const;

/** Of the tournaments with these statuses, cancels the player's own, and takes their tank out of the others. */
export async function leaveUnfinished(write: PlayerWrite, statuses: readonly TournamentStatus[]): Promise<void> {
  const { db, announce, player } = write;
  const unfinished = db.selectFrom("tournaments").where("status", "in", statuses);
  for (const { id } of await unfinished.select("id").where("owner_id", "=", player.id).execute())
    await endTournament(write, id, "cancelled");
  const entries = await unfinished
    .innerJoin("tournament_entrants as entrants", "tournament_id", "tournaments.id")
    .select(["entrants.id", "tournament_id", "position", "status"])
    .where("player_id", "=", player.id)
    .execute();
  for (const { id, tournament_id, position, status } of entries) {
    await db.deleteFrom("tournament_entrants").where("id", "=", id).execute();
    if (status === "running") await startAgain(write, tournament_id, position);
    announce(tournamentTopic(tournament_id));
  }
}

/** Points won from a tank that the others can no longer meet would make the standings unfair. */
async function startAgain(write: PlayerWrite, id: number, gap: number): Promise<void> {
  const { db } = write;
  await db
    .updateTable("tournament_entrants")
    .set((eb) => ({ position: eb("position", "-", 1) }))
    .where("tournament_id", "=", id)
    .where("position", ">", gap)
    .execute();
  const plan = await planOf(db, id);
  await layOut(write, id, plan);
  if (plan.chances.length < MIN_ENTRANTS) await endTournament(write, id, "cancelled");
}
