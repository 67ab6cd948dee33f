// A mark is the result of judging an attempt, outside any transaction. Its `terms` are a digest of the exercise
// as it was then, so that a changed exercise is judged again.
import { ARENA } from "../database/database.ts";
import { flag, type Queries, type Row } from "../database/schema.ts";
import type { Services } from "../services.ts";
import type { Workers } from "../threads/workers.ts";
import { findExercise, isBuiltIn, noSuchLesson } from "./course.ts";

export type AttemptRow = Row<"lesson_attempts">;
export type Mark = Pick<AttemptRow, "terms" | "solved" | "best_source" | "achieved" | "battles">;

/** `source` is a built-in lesson's id, or an exercise's file. */
export interface Criteria {
  readonly classId: number;
  readonly source: string;
  readonly terms: string;
}

const BUILT_IN = "built-in";

export async function requireCriteria(db: Queries, classId: number, lesson: string): Promise<Criteria> {
  const criteria = isBuiltIn(lesson) ? { source: lesson, terms: BUILT_IN } : await findExercise(db, classId, lesson);
  if (criteria) return { ...criteria, classId };
  throw noSuchLesson(lesson);
}

export function findAttempt(db: Queries, playerId: number, lesson: string): Promise<AttemptRow | undefined> {
  const own = db.selectFrom("lesson_attempts").selectAll().where("player_id", "=", playerId);
  return own.where("lesson", "=", lesson).executeTakeFirst();
}

/** Judges new texts, and with them the stored ones if the terms have changed since. */
export async function markTexts(
  workers: Workers,
  { classId, source, terms }: Criteria,
  stored: AttemptRow | undefined,
  texts: readonly string[],
): Promise<Mark> {
  const earlier = stored && stored.terms !== terms ? [stored.best_source ?? stored.source, stored.source] : [];
  const verdict = await workers.judge(classId, source, [...earlier, ...texts]);
  const { source: best_source = null, passed = false, achieved = 0, battles = 0 } = verdict ?? {};
  return { terms, solved: flag(passed), best_source, achieved, battles };
}

/** A built-in lesson that a page once judged stays solved, since the text that solved it was not kept. */
export function betterMark(stored: AttemptRow | undefined, mark: Mark): Mark {
  if (!stored) return mark;
  const { terms, solved, best_source, achieved, battles } = stored;
  const stands = terms === mark.terms && best_source !== null && achieved >= mark.achieved;
  if (stands) return { terms, solved, best_source, achieved, battles };
  return mark.terms === BUILT_IN && solved ? { ...mark, solved } : mark;
}

/** Judges what is unjudged, or was judged before its exercise changed: for a whole class, or for one player. */
export async function catchUpMarks(
  { database, workers, queues }: Services,
  column: "players.class_id" | "players.id",
  id: number,
): Promise<void> {
  const outdated = database.read
    .selectFrom("lesson_attempts as attempts")
    .innerJoin("players", "players.id", "attempts.player_id")
    .leftJoin("exercises", (join) =>
      join.onRef("exercises.class_id", "=", "players.class_id").onRef("exercises.lesson", "=", "attempts.lesson"),
    )
    .select(["player_id", "attempts.lesson", "exercises.source", "exercises.terms", "players.class_id as classId"])
    .where(column, "=", id)
    .where((eb) =>
      eb.or([
        eb("attempts.terms", "<>", eb.ref("exercises.terms")),
        eb("attempts.terms", "=", "").and("solved", "=", 0),
      ]),
    );
  await queues.run(`marks ${column} ${id}`, async () => {
    for (const { player_id, lesson, source, terms, classId } of await outdated.execute()) {
      const stored = await findAttempt(database.read, player_id, lesson);
      if (!stored || (source === null && !isBuiltIn(lesson))) continue;
      const mark = await markTexts(
        workers,
        { classId, source: source ?? lesson, terms: terms ?? BUILT_IN },
        stored,
        [],
      );
      await database.write(ARENA, async (db) => {
        const own = db.updateTable("lesson_attempts").where("player_id", "=", player_id).where("lesson", "=", lesson);
        await own.set(betterMark(await findAttempt(db, player_id, lesson), mark)).execute();
      });
    }
  });
}
