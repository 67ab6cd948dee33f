import type { Language } from "../../base/language.ts";
import { type JudgedLesson, type MergedLessons, mergeLessons } from "../../shared/work/merge-lessons.ts";
import type { WorkLesson } from "../../shared/work/work.ts";
import { parseExercise } from "../../tanks/lessons/exercise-file.ts";
import type { Lesson } from "../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { exercisesOf } from "../classes/course.ts";
import { attemptsOf, keepAttempt } from "../classes/lessons.ts";
import { betterMark, findAttempt, type Mark, markTexts, requireCriteria } from "../classes/marks.ts";
import { type Queries, wordsOf } from "../database/schema.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import type { Services } from "../services.ts";

export interface MarkedLessons {
  readonly brought: readonly JudgedLesson[];
  /** The built-in lessons, and those of the class's exercises that the file has work on. */
  readonly known: readonly Lesson[];
  readonly marks: ReadonlyMap<string, Mark>;
}

/** Judges a work file's lessons like any that are handed in. */
export async function markLessons(
  { database: { read: db }, workers }: Services,
  owner: PlayerRow,
  lessons: readonly WorkLesson[],
): Promise<MarkedLessons> {
  const named = (await exercisesOf(db, owner.class_id)).filter(({ lesson }) => lessons.some(({ id }) => id === lesson));
  const known = [...LESSONS, ...named.map(({ source }) => parseExercise(source).lesson)];
  const marks = new Map<string, Mark>();
  for (const { id, source, solution = source } of lessons) {
    if (!known.some((lesson) => lesson.id === id)) continue;
    const standard = await requireCriteria(db, owner.class_id, id);
    marks.set(id, await markTexts(workers, standard, await findAttempt(db, owner.id, id), [source, solution]));
  }
  const brought = lessons.map(({ id, source, history }): JudgedLesson => {
    const mark = marks.get(id);
    return { id, source, history, solution: (mark?.solved && mark.best_source) || undefined, isJudged: true };
  });
  return { brought, known, marks };
}

/** What would become of them. Nothing is written. */
export async function planLessons(
  db: Queries,
  playerId: number,
  { brought, known }: MarkedLessons,
  language: Language,
): Promise<MergedLessons> {
  const histories = await historiesOf(db, playerId);
  const attempts = await attemptsOf(db, playerId);
  const held = new Map(
    attempts.map((attempt) => [attempt.lesson, { ...attempt, history: histories.get(attempt.lesson) }]),
  );
  return mergeLessons(held, brought, language, known);
}

/** A text that is set aside still counts for the best score. */
export async function keepLessons(
  write: PlayerWrite,
  marked: MarkedLessons,
  language: Language,
): Promise<MergedLessons> {
  const { db, player } = write;
  const merged = await planLessons(db, player.id, marked, language);
  for (const [id, mark] of marked.marks) {
    const stored = await findAttempt(db, player.id, id);
    const better = betterMark(stored, mark);
    const change = merged.changed.find((each) => each.id === id);
    if (change) await keepAttempt(write, id, change.source, better);
    else if (stored && better.best_source !== stored.best_source) await keepAttempt(write, id, stored.source, better);
  }
  await keepHistories(db, player.id, merged.histories);
  return merged;
}

export async function historiesOf(db: Queries, playerId: number): Promise<Map<string, string[]>> {
  const own = db.selectFrom("lesson_attempts").select(["lesson", "history"]).where("player_id", "=", playerId);
  return new Map((await own.execute()).map(({ lesson, history }) => [lesson, wordsOf(history)]));
}

export async function keepHistories(
  db: Queries,
  playerId: number,
  histories: Iterable<[lesson: string, history: string[]]>,
): Promise<void> {
  const own = db.updateTable("lesson_attempts").where("player_id", "=", playerId);
  for (const [lesson, history] of histories)
    await own
      .set({ history: history.join(" ") })
      .where("lesson", "=", lesson)
      .execute();
}
