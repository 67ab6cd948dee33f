import type { StoredExercise } from "../../api/courses.ts";
import { MAX_EXERCISES } from "../../api/limits.ts";
import type { BodyOf } from "../../api/routes.ts";
import { printField } from "../../tanks/field/field.ts";
import { printRule } from "../../tanks/language/print.ts";
import { parseExercise, printExercise } from "../../tanks/lessons/exercise-file.ts";
import { flag } from "../database/schema.ts";
import { spend, storedBytes } from "../database/throttles.ts";
import type { PlayerWrite } from "../players/players.ts";
import { inKey, Refusal, staleRevision } from "../refusal.ts";
import { digestOf } from "../secrets.ts";
import { savedBy } from "../strategies/allowance.ts";
import type { Workers } from "../threads/workers.ts";
import type { ClassRow } from "./access.ts";
import {
  type ExerciseRow,
  findExercise,
  noSuchLesson,
  reviseCourse,
  storedExercise,
  unproven,
  workSetFor,
} from "./course.ts";

export type JudgedExercise = Omit<ExerciseRow, "class_id" | "revision" | "created_at">;

/** Takes the solution out of a file, and judges it. `key` is where the request holds the file. */
export async function judgeExercise(
  workers: Workers,
  classId: number,
  file: string,
  key: string,
): Promise<JudgedExercise> {
  const { lesson, solution = "" } = inKey(key, () => parseExercise(file));
  const source = printExercise({ lesson });
  // Printing may lengthen a file, and what is stored must open.
  inKey(key, () => parseExercise(printExercise({ lesson, solution })));
  const verdict = await workers.judge(classId, source, [solution]);
  const rival = lesson.opponent.strategy.rules.map((rule) => printRule(rule, "en"));
  const { field, settings, goal, level, tanks } = lesson;
  const terms = digestOf(
    JSON.stringify([printField(field), settings, rival, goal, ...(level || tanks ? [level, tanks] : [])]),
  );
  return { lesson: lesson.id, source, terms, solution, proven: flag(verdict?.passed === true) };
}

export async function keepExercise(
  write: PlayerWrite,
  row: ClassRow,
  exercise: JudgedExercise,
  { set, revision }: Omit<BodyOf<"PUT /classes/:id/exercises/:lesson">, "source">,
): Promise<StoredExercise> {
  const { lesson, source, solution } = exercise;
  const old = await findExercise(write.db, row.id, lesson);
  const work = workSetFor(row);
  const isSet = work.some((item) => item.lesson === lesson);
  // As when an answer was lost, and the request is repeated.
  const isSame = old?.source === source && old.solution === solution;
  if (!isSame && revision !== undefined && revision !== (old?.revision ?? 0)) throw staleRevision();
  if ((set || isSet) && !exercise.proven) throw unproven();
  const kept = isSame ? old : await storeExercise(write, row.id, exercise, old?.revision);
  const newWork = set && !isSet ? [...work, { lesson, due: null }] : undefined;
  if (!isSame || newWork) await reviseCourse(write, row.id, newWork);
  return storedExercise(kept);
}

export async function storeExercise(
  { db, player, now }: PlayerWrite,
  classId: number,
  { lesson, source, terms, solution, proven }: JudgedExercise,
  oldRevision = 0,
): Promise<ExerciseRow> {
  const held = await db.selectFrom("exercises").select("created_at").where("class_id", "=", classId).execute();
  if (oldRevision === 0 && held.length >= MAX_EXERCISES) {
    throw new Refusal(409, "too-many-exercises", {
      en: `a class has at most ${MAX_EXERCISES} exercises: delete one first`,
      it: `una classe può avere al massimo ${MAX_EXERCISES} esercizi: prima eliminane uno`,
    });
  }
  await spend(db, savedBy(player.id), now, storedBytes(source + solution));
  const content = { source, terms, solution, proven, revision: oldRevision + 1 };
  // Several that arrive at once keep their order.
  const created_at = Math.max(now, ...held.map((each) => each.created_at + 1));
  return db
    .insertInto("exercises")
    .values({ class_id: classId, lesson, created_at, ...content })
    .onConflict((conflict) => conflict.columns(["class_id", "lesson"]).doUpdateSet(content))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function deleteExercise(write: PlayerWrite, row: ClassRow, lesson: string): Promise<void> {
  const { db } = write;
  if (!(await findExercise(db, row.id, lesson))) throw noSuchLesson(lesson);
  const pupils = db.selectFrom("players").select("id").where("class_id", "=", row.id);
  await db.deleteFrom("lesson_attempts").where("lesson", "=", lesson).where("player_id", "in", pupils).execute();
  await db.deleteFrom("exercises").where("class_id", "=", row.id).where("lesson", "=", lesson).execute();
  const rest = workSetFor(row).filter((item) => item.lesson !== lesson);
  await reviseCourse(write, row.id, row.course === null ? undefined : rest);
}
