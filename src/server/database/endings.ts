// What has been deleted cannot say why, so the cause is kept apart for a while.
import { DAY, SESSION_DAYS } from "../../api/limits.ts";
import type { Moment, Queries } from "./schema.ts";

export async function recordEnding(db: Queries, key: string, cause: string, now: Moment): Promise<void> {
  const ending = { cause, expires_at: now + SESSION_DAYS * DAY };
  await db
    .insertInto("endings")
    .values({ key, ...ending })
    .onConflict((conflict) => conflict.column("key").doUpdateSet(ending))
    .execute();
}

export async function causeOfEnding<Cause extends string>(db: Queries, key: string): Promise<Cause | undefined> {
  const ending = await db.selectFrom("endings").select("cause").where("key", "=", key).executeTakeFirst();
  return ending?.cause as Cause | undefined;
}

export async function forgetEnding(db: Queries, key: string): Promise<void> {
  await db.deleteFrom("endings").where("key", "=", key).execute();
}
