import type { LessonAttempt } from "../../api/classes.ts";
import type { BodyOf } from "../../api/routes.ts";
import { flag, isoTime, type Queries } from "../database/schema.ts";
import type { PlayerWrite } from "../players/players.ts";
import { staleRevision } from "../refusal.ts";

/** The one last worked on comes last. */
export async function attemptsOf(db: Queries, playerId: number): Promise<LessonAttempt[]> {
  const rows = await db
    .selectFrom("lesson_attempts")
    .selectAll()
    .where("player_id", "=", playerId)
    .orderBy("updated_at")
    .execute();
  return rows.map(({ lesson, source, solved, updated_at }) => ({
    lesson,
    source,
    solved: solved === 1,
    updatedAt: isoTime(updated_at),
  }));
}

export async function keepAttempt(
  { db, player, now }: PlayerWrite,
  lesson: string,
  { source, solved, replaces }: BodyOf<"PUT /me/lessons/:id">,
): Promise<void> {
  if (replaces !== undefined) {
    const own = db.selectFrom("lesson_attempts").select("source").where("player_id", "=", player.id);
    const stored = await own.where("lesson", "=", lesson).executeTakeFirst();
    if ((stored?.source ?? null) !== replaces) throw staleRevision();
  }
  const work = { source, updated_at: now };
  await db
    .insertInto("lesson_attempts")
    .values({ player_id: player.id, lesson, solved: flag(solved), ...work })
    .onConflict((conflict) =>
      conflict.columns(["player_id", "lesson"]).doUpdateSet(solved ? { ...work, solved: 1 } : work),
    )
    .execute();
}
