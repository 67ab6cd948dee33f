import { ARENA } from "./database/database.ts";
import type { Services } from "./services.ts";

/** Every query passes over what has expired; this only gives the space back. */
export function deleteExpired({ database, now }: Services): Promise<void> {
  return database.write(ARENA, async (db) => {
    for (const table of ["sessions", "lobbies", "goose_tables"] as const) {
      await db.deleteFrom(table).where("expires_at", "<=", now()).execute();
    }
    await db.deleteFrom("throttles").where("resets_at", "<=", now()).execute();
  });
}
