import { createContext, use, useMemo } from "react";
import type { Localized } from "../../../base/language.ts";
import { parseExercise, printExercise } from "../../../tanks/lessons/exercise-file.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { CHAPTERS, LESSONS } from "../../../tanks/lessons/lessons.ts";
import { ownedStore } from "../../ui/owner.ts";
import { defineStore, useStore } from "../../ui/storage.ts";

export interface Task {
  readonly lesson: Lesson;
  /** Such as "2027-01-15". */
  readonly due: string | null;
}

export interface Chapter {
  readonly title: Localized;
  readonly tasks: readonly Task[];
}

const undated = (lessons: readonly Lesson[]): Task[] => lessons.map((lesson) => ({ lesson, due: null }));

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
  readonly tasks: readonly Task[];
  /** A teacher chooses it, and not whoever sits here. */
  readonly isSet: boolean;
}

export function useCourse(): Course {
  const set = use(CourseContext);
  const [files] = useStore(exerciseStore);
  return useMemo(() => {
    const opened = { title: { en: "Exercises", it: "Esercizi" }, tasks: undated(lessonsIn(files)) };
    const chapters = set ?? (files.length > 0 ? [opened, ...BUILT_IN] : BUILT_IN);
    return { chapters, tasks: chapters.flatMap(({ tasks }) => tasks), isSet: set !== undefined };
  }, [set, files]);
}

/** Lessons are known by their numbers, which an exercise opened beside them does not shift. It has none. */
export function numberIn({ tasks, isSet }: Course, lesson: Lesson): number | undefined {
  const index = isSet ? tasks.findIndex((task) => task.lesson === lesson) : LESSONS.indexOf(lesson);
  return index < 0 ? undefined : index + 1;
}
