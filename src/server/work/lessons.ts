import type { Language } from "../../base/language.ts";
import { type JudgedLesson, type MergedLessons, mergeLessons } from "../../shared/work/merge-lessons.ts";
import type { WorkLesson } from "../../shared/work/work.ts";
import { parseExercise } from "../../tanks/lessons/exercise-file.ts";
import type { Lesson } from "../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import { exercisesOf } from "../classes/course.ts";
import { attemptsOf, keepAttempt } from "../classes/lessons.ts";
import { betterMark, findAttempt, type Mark, markTexts, requireCriteria } from "../classes/marks.ts";
import { playerTopic } from "../database/hub.ts";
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
  const brought = lessons.map(({ id, source }): JudgedLesson => {
    const mark = marks.get(id);
    return { id, source, solution: (mark?.solved && mark.best_source) || undefined, isJudged: true };
  });
  return { brought, known, marks };
}

/** A text that is set aside still counts for the best score. */
export async function keepLessons(
  write: PlayerWrite,
  { brought, known, marks }: MarkedLessons,
  language: Language,
): Promise<MergedLessons> {
  const { db, announce, player } = write;
  const held = new Map((await attemptsOf(db, player.id)).map((attempt) => [attempt.lesson, attempt]));
  const merged = mergeLessons(held, brought, language, known);
  for (const [id, mark] of marks) {
    const stored = await findAttempt(db, player.id, id);
    const better = betterMark(stored, mark);
    const change = merged.changed.find((each) => each.id === id);
    if (change) await keepAttempt(write, id, change.source, better);
    else if (stored && better.best_source !== stored.best_source) await keepAttempt(write, id, stored.source, better);
  }
  announce(playerTopic(player.id));
  return merged;
}
