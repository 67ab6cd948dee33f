import type { Course, OwnCourse, SetWork, StoredExercise } from "../../api/courses.ts";
import type { Received } from "../../api/routes.ts";
import { quote } from "../../base/errors.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries, Row } from "../database/schema.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { classTopic } from "../players/presence.ts";
import { Refusal, staleRevision } from "../refusal.ts";
import { type ClassRow, pupilsOf } from "./access.ts";

export type ExerciseRow = Row<"exercises">;

export const isBuiltIn = (lesson: string): boolean => LESSONS.some(({ id }) => id === lesson);

export function workSetFor({ course }: ClassRow): SetWork {
  return course === null ? LESSONS.map(({ id }) => ({ lesson: id, due: null })) : JSON.parse(course);
}

export function exercisesOf(db: Queries, classId: number): Promise<ExerciseRow[]> {
  const own = db.selectFrom("exercises").selectAll().where("class_id", "=", classId);
  return own.orderBy("created_at").orderBy("lesson").execute();
}

export function findExercise(db: Queries, classId: number, lesson: string): Promise<ExerciseRow | undefined> {
  const own = db.selectFrom("exercises").selectAll().where("class_id", "=", classId);
  return own.where("lesson", "=", lesson).executeTakeFirst();
}

export function storedExercise({ lesson, source, solution, proven, revision }: ExerciseRow): StoredExercise {
  return { lesson, source, solution, proven: proven === 1, revision };
}

export async function courseOf(db: Queries, row: ClassRow): Promise<Course> {
  const exercises = await exercisesOf(db, row.id);
  return { revision: row.course_revision, work: workSetFor(row), exercises: exercises.map(storedExercise) };
}

export async function ownCourse(db: Queries, { id, class_id }: PlayerRow): Promise<OwnCourse> {
  const row = await db.selectFrom("classes").selectAll().where("id", "=", class_id).executeTakeFirst();
  const work = row?.course ? workSetFor(row) : null;
  const begun = await db.selectFrom("lesson_attempts").select("lesson").where("player_id", "=", id).execute();
  const seen = new Set([...(work ?? []), ...begun].map(({ lesson }) => lesson));
  const exercises = (await exercisesOf(db, class_id)).filter(({ lesson }) => seen.has(lesson));
  return { work, exercises: exercises.map(({ source }) => source) };
}

export function noSuchLesson(lesson: string): Refusal {
  return new Refusal(404, "no-such-lesson", {
    en: `the class has no exercise ${quote(lesson)}`,
    it: `la classe non ha l'esercizio ${quote(lesson)}`,
  });
}

export function unproven(): Refusal {
  return new Refusal(422, "unproven", {
    en: "an exercise can be set only while your own solution meets its goal",
    it: "un esercizio si può assegnare solo se la tua soluzione raggiunge l'obiettivo",
  });
}

export async function setWork(
  write: PlayerWrite,
  row: ClassRow,
  { work, revision = row.course_revision }: Received<"PUT /classes/:id/course", "body">,
): Promise<ClassRow> {
  // A repeat, after an answer that was lost.
  if (JSON.stringify(work) === row.course) return row;
  if (revision !== row.course_revision) throw staleRevision();
  const exercises = await exercisesOf(write.db, row.id);
  for (const [index, { lesson }] of work.entries()) {
    if (work.findIndex((item) => item.lesson === lesson) < index) {
      const text = { en: `${quote(lesson)} is listed twice`, it: `${quote(lesson)} compare due volte` };
      throw new Refusal(400, "repeated-lesson", text, { key: "work" });
    }
    if (isBuiltIn(lesson)) continue;
    const exercise = exercises.find((each) => each.lesson === lesson);
    if (!exercise?.proven) throw exercise ? unproven() : noSuchLesson(lesson);
  }
  return reviseCourse(write, row.id, work);
}

/** Call it after any change to a class's exercises, with the work to set if that changes too. */
export async function reviseCourse(write: PlayerWrite, id: number, work?: SetWork): Promise<ClassRow> {
  await announceToClass(write, id);
  return write.db
    .updateTable("classes")
    .set((eb) => ({ course_revision: eb("course_revision", "+", 1), course: work && JSON.stringify(work) }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function announceToClass({ db, announce }: PlayerWrite, id: number): Promise<void> {
  announce(classTopic(id));
  for (const pupil of await pupilsOf(db, id)) announce(playerTopic(pupil.id));
}
