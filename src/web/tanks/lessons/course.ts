import { createContext, use, useMemo } from "react";
import type { Localized } from "../../../base/language.ts";
import type { WorkCourse } from "../../../shared/work/work.ts";
import { parseExercise, printExercise } from "../../../tanks/lessons/exercise-file.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { CHAPTERS, LESSONS } from "../../../tanks/lessons/lessons.ts";
import { definePersonalStore, ownedStore } from "../../ui/owner.ts";
import { defineStore, useStore } from "../../ui/storage.ts";

export interface Task {
  readonly lesson: Lesson;
  /** Such as "2027-01-15". */
  readonly due: string | null;
}

export interface Chapter {
  readonly title: Localized;
  readonly tasks: readonly Task[];
  /** Work that is no longer set, and so counts for nothing. */
  readonly isPast?: boolean;
}

export const SET_BY_TEACHER: Localized = { en: "Set by your teacher", it: "Assegnati dall'insegnante" };

export const undated = (lessons: readonly Lesson[]): Task[] => lessons.map((lesson) => ({ lesson, due: null }));

export const BUILT_IN: readonly Chapter[] = CHAPTERS.map(({ title, lessons }) => ({ title, tasks: undated(lessons) }));

export const isExercise = ({ id }: Pick<Lesson, "id">): boolean => !LESSONS.some((lesson) => lesson.id === id);

export const lessonsIn = (files: readonly string[]): Lesson[] => files.map((file) => parseExercise(file).lesson);

/** Puts the lesson or the exercise in place of each id. */
export function tasksOf(work: readonly { lesson: string; due: string | null }[], exercises: readonly Lesson[]): Task[] {
  const known = [...LESSONS, ...exercises];
  return work.flatMap(({ lesson: id, due }) =>
    known.filter((each) => each.id === id).map((lesson) => ({ lesson, due })),
  );
}

const inBrowser = defineStore<readonly string[]>({
  key: "tanks.exercises",
  version: 1,
  initial: () => [],
  read: (stored) => (Array.isArray(stored) && lessonsIn(stored) ? stored : undefined),
});

/** The files of the exercises that the player has opened. */
export const exerciseStore = ownedStore<readonly string[], string>(inBrowser, {
  kind: "exercise",
  itemsOf: (files) => files,
  valueOf: (files) => files,
  print(text) {
    const { id, title } = parseExercise(text).lesson;
    return { key: id, title: title.en, text };
  },
  parse: (text) => printExercise(parseExercise(text)),
});

/** What came home in a pupil's work file. */
export const carriedCourse = definePersonalStore<WorkCourse>({
  key: "tanks.course",
  beginsEmpty: true,
  outlastsSignOut: true,
  version: 1,
  initial: () => ({ savedAt: "", work: [], comments: [] }),
  read(stored) {
    const { savedAt, work, comments } = stored as WorkCourse;
    return { savedAt: String(savedAt), work: [...work], comments: [...comments] };
  },
});

/** It replaces an earlier edition, and a colleague's solution is left behind. False if it was there already. */
export function keepExercise(lesson: Lesson): boolean {
  const [files, file] = [exerciseStore.get(), printExercise({ lesson })];
  const place = lessonsIn(files).findIndex(({ id }) => id === lesson.id);
  exerciseStore.set(place < 0 ? [...files, file] : files.map((old, index) => (index === place ? file : old)));
  return !files.includes(file);
}

export function forgetExercise(id: string): void {
  exerciseStore.set(exerciseStore.get().filter((file) => parseExercise(file).lesson.id !== id));
}

/** What a signed-in pupil's teacher has set, if the app hands it in. */
export const CourseContext = createContext<readonly Chapter[] | undefined>(undefined);

export interface Course {
  readonly chapters: readonly Chapter[];
  /** Without those that are past. */
  readonly tasks: readonly Task[];
  /** A teacher chooses it, and not whoever sits here. */
  readonly isSet: boolean;
}

function ownChapters(work: WorkCourse["work"], exercises: readonly Lesson[]): Chapter[] {
  const homework = tasksOf(work, exercises);
  const isHomework = ({ lesson }: Task): boolean => homework.some((task) => task.lesson === lesson);
  const others = [{ title: { en: "Exercises", it: "Esercizi" }, tasks: undated(exercises) }, ...BUILT_IN].map(
    (chapter) => ({ ...chapter, tasks: chapter.tasks.filter((task) => !isHomework(task)) }),
  );
  return [{ title: SET_BY_TEACHER, tasks: homework }, ...others].filter(({ tasks }) => tasks.length > 0);
}

export function useCourse(): Course {
  const set = use(CourseContext);
  const [files] = useStore(exerciseStore);
  const [{ work }] = useStore(carriedCourse);
  return useMemo(() => {
    const chapters = set ?? ownChapters(work, lessonsIn(files));
    return {
      chapters,
      tasks: chapters.flatMap(({ tasks, isPast }) => (isPast ? [] : tasks)),
      isSet: set !== undefined,
    };
  }, [set, work, files]);
}

/** Lessons are known by their numbers, which an exercise opened beside them does not shift. It has none. */
export function numberIn({ tasks, isSet }: Course, lesson: Lesson): number | undefined {
  const index = isSet ? tasks.findIndex((task) => task.lesson === lesson) : LESSONS.indexOf(lesson);
  return index < 0 ? undefined : index + 1;
}
