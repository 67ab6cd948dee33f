import { DAY } from "../api/limits.ts";
import { OPEN_TOURNAMENT_DAYS } from "../api/tournament-limits.ts";
import { sweepAbandonedClasses } from "./classes/erasing.ts";
import { ARENA } from "./database/database.ts";
import { MEETINGS } from "./ladder/rules.ts";
import { tendLeagues } from "./league/seasons.ts";
import type { Services } from "./services.ts";

/** Gives back the space of what has expired, which every query passes over, and of tournaments that never started. */
export async function deleteExpired(services: Services): Promise<void> {
  const { database, now } = services;
  await sweepAbandonedClasses(services);
  await tendLeagues(services);
  await database.write(ARENA, async (db) => {
    for (const table of ["sessions", "lobbies", "goose_tables", "kept_answers", "endings", "invitations"] as const) {
      await db.deleteFrom(table).where("expires_at", "<=", now()).execute();
    }
    await db.deleteFrom("throttles").where("resets_at", "<=", now()).execute();
    await db
      .deleteFrom("meetings")
      .where("played_at", "<=", now() - MEETINGS.within)
      .execute();
    const unstarted = db
      .deleteFrom("tournaments")
      .where("status", "in", ["open", "cancelled"])
      .where("started_at", "is", null);
    await unstarted.where("created_at", "<=", now() - OPEN_TOURNAMENT_DAYS * DAY).execute();
  });
}
