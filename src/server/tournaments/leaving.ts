import { MIN_ENTRANTS } from "../../api/tournament-limits.ts";
import type { PlayerWrite } from "../players/players.ts";
import { layOut, planOf } from "./plan.ts";
import { endTournament, tournamentTopic } from "./store.ts";

/** Called just before a player is deleted. Others keep the results of what has ended, with no name or strategy in them. */
export async function leaveTournaments(write: PlayerWrite): Promise<void> {
  const { db, announce, player } = write;
  const owned = await db.deleteFrom("tournaments").where("owner_id", "=", player.id).returning("id").execute();
  for (const { id } of owned) announce(tournamentTopic(id));

  const entries = await db
    .selectFrom("tournament_entrants as entrants")
    .innerJoin("tournaments", "tournaments.id", "entrants.tournament_id")
    .select(["entrants.id", "tournament_id", "position", "status", "started_at"])
    .where("player_id", "=", player.id)
    .execute();
  for (const { id, tournament_id, position, status, started_at } of entries) {
    if (status === "running" || started_at === null) {
      await db.deleteFrom("tournament_entrants").where("id", "=", id).execute();
    } else {
      await db.updateTable("tournament_entrants").set(NOBODY).where("id", "=", id).execute();
    }
    if (status === "running") await startAgain(write, tournament_id, position);
    announce(tournamentTopic(tournament_id));
  }
}

/** For a pupil who changes class, and so may no longer meet those who are waiting with them. */
export async function leaveOpenTournaments({ db, announce, player }: PlayerWrite): Promise<void> {
  const open = db.selectFrom("tournaments").select("id").where("status", "=", "open");
  const entries = db.deleteFrom("tournament_entrants").where("player_id", "=", player.id);
  const left = await entries.where("tournament_id", "in", open).returning("tournament_id as id").execute();
  const owned = db.deleteFrom("tournaments").where("owner_id", "=", player.id).where("status", "=", "open");
  for (const { id } of [...left, ...(await owned.returning("id").execute())]) announce(tournamentTopic(id));
}

const NOBODY = { player_id: null, name: null, source: null } as const;

/** Points won from a tank that the others can no longer meet would make the standings unfair. */
async function startAgain(write: PlayerWrite, id: number, gap: number): Promise<void> {
  const { db, announce } = write;
  await db
    .updateTable("tournament_entrants")
    .set((eb) => ({ position: eb("position", "-", 1) }))
    .where("tournament_id", "=", id)
    .where("position", ">", gap)
    .execute();
  const plan = await planOf(db, id);
  await layOut(db, announce, id, plan);
  if (plan.chances.length < MIN_ENTRANTS) await endTournament(write, id, "cancelled");
}
