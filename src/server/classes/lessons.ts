import type { LessonAttempt } from "../../api/courses.ts";
import type { BodyOf } from "../../api/routes.ts";
import { playerTopic } from "../database/hub.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { type PlayerRow, type PlayerWrite, writeAs } from "../players/players.ts";
import { classTopic } from "../players/presence.ts";
import { inKey, Refusal, staleRevision } from "../refusal.ts";
import type { Services } from "../services.ts";
import { requireDraftSize } from "../strategies/merge.ts";
import { betterMark, findAttempt, type Mark, markTexts, requireCriteria } from "./marks.ts";

/** The one last worked on comes last. */
export async function attemptsOf(db: Queries, playerId: number): Promise<LessonAttempt[]> {
  const rows = await db
    .selectFrom("lesson_attempts")
    .selectAll()
    .where("player_id", "=", playerId)
    .orderBy("updated_at")
    .execute();
  return rows.map(({ lesson, source, solved, updated_at, best_source, achieved, battles, comment }) => ({
    lesson,
    source,
    solved: solved === 1,
    updatedAt: isoTime(updated_at),
    best: best_source === null ? null : { source: best_source, achieved, battles },
    comment,
  }));
}

/** One text at a time for each player, so that nobody fills the judge's queue. */
export function handIn(
  services: Services,
  player: PlayerRow,
  lesson: string,
  { source, solution, replaces }: BodyOf<"PUT /me/lessons/:id">,
): Promise<void> {
  const { database, workers, queues } = services;
  inKey("source", () => requireDraftSize(source));
  inKey("solution", () => requireDraftSize(solution ?? ""));
  return queues.run(`hand in ${player.id}`, async () => {
    const criteria = await requireCriteria(database.read, player.class_id, lesson);
    const known = await findAttempt(database.read, player.id, lesson);
    const mark = await markTexts(workers, criteria, known, [solution ?? source, source]);
    await writeAs(services, player, async (write) => {
      const stored = await findAttempt(write.db, player.id, lesson);
      if (replaces !== undefined && (stored?.source ?? null) !== replaces) throw staleRevision();
      await keepAttempt(write, lesson, source, betterMark(stored, mark));
    });
  });
}

export async function keepAttempt(
  { db, announce, player, now }: PlayerWrite,
  lesson: string,
  source: string,
  mark: Mark,
): Promise<void> {
  // The exercise may have been deleted while the text was being judged.
  await requireCriteria(db, player.class_id, lesson);
  const work = { source, updated_at: now, ...mark };
  await db
    .insertInto("lesson_attempts")
    .values({ player_id: player.id, lesson, ...work })
    .onConflict((conflict) => conflict.columns(["player_id", "lesson"]).doUpdateSet(work))
    .execute();
  announce(playerTopic(player.id));
}

export async function keepComment(
  { db, announce }: PlayerWrite,
  pupil: PlayerRow,
  lesson: string,
  { text, replaces }: BodyOf<"PUT /pupils/:id/comments/:lesson">,
): Promise<void> {
  const stored = await findAttempt(db, pupil.id, lesson);
  if (!stored) {
    throw new Refusal(404, "no-such-attempt", {
      en: "this pupil has not begun it yet",
      it: "questo alunno non l'ha ancora cominciato",
    });
  }
  const comment = text || null;
  if (replaces !== undefined && ![replaces, comment].includes(stored.comment)) throw staleRevision();
  const own = db.updateTable("lesson_attempts").where("player_id", "=", pupil.id).where("lesson", "=", lesson);
  await own.set({ comment }).execute();
  announce(playerTopic(pupil.id));
  announce(classTopic(pupil.class_id));
}
