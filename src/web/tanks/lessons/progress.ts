import { type ComponentType, createContext, use } from "react";
import type { JudgedLesson } from "../../../shared/work/merge-lessons.ts";
import type { WorkLesson } from "../../../shared/work/work.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { mergeTexts } from "../../ui/merge-changes.ts";
import { ownedStore, parseVersioned, printVersioned } from "../../ui/owner.ts";
import { defineStore, useStore } from "../../ui/storage.ts";
import { languageStore } from "../../ui/strings.ts";
import { runJobs } from "../../workers/run-jobs.ts";
import { carriedCourse, keepExercise } from "./course.ts";

export interface Attempt {
  /** The teacher's. */
  readonly comment?: string | null | undefined;
  readonly source: string;
  /** It stays solved, whatever is tried afterwards. */
  readonly solved: boolean;
  /** The text that solved it, which a work file carries as the proof. */
  readonly solution?: string | undefined;
  readonly history?: WorkLesson["history"];
}

/** By lesson id. */
export type Attempts = Readonly<Record<string, Attempt>>;

export interface Progress {
  readonly attempts: Attempts;
  readonly record: (id: string, source: string, solved: boolean) => void;
  /** Above a lesson's editor: says so if its text could not be kept. */
  readonly Trouble?: ComponentType<{ readonly id: string }>;
}

const inBrowser = defineStore<Attempts>({
  key: "tanks.lessons",
  version: 1,
  initial: () => ({}),
  merge: mergeTexts,
  read(stored) {
    const attempts = stored as Attempts;
    return Object.values(attempts).every(({ source }) => typeof source === "string") ? attempts : undefined;
  },
});

export const attemptStore = ownedStore<Attempts, [string, Attempt]>(inBrowser, {
  kind: "lesson",
  itemsOf: Object.entries,
  valueOf: Object.fromEntries,
  print([key, attempt]) {
    const title = LESSONS.find(({ id }) => id === key)?.title[languageStore.get()] ?? key;
    return { key, title, text: printVersioned(attempt) };
  },
  parse: (text, id) => [id, parseVersioned<Attempt>(text)],
});

function record(id: string, source: string, solved: boolean): void {
  const old = attemptStore.get();
  const before = old[id];
  const solution = solved ? source : before?.solved ? (before.solution ?? before.source) : undefined;
  attemptStore.set({ ...old, [id]: { ...before, source, solved: solution !== undefined, solution } });
}

export function lessonsOf(attempts: Attempts): WorkLesson[] {
  return Object.entries(attempts).map(([id, { source, solved, solution = source, history }]) => ({
    id,
    source,
    solution: solved ? solution : undefined,
    history,
  }));
}

export async function judgeAgain(lessons: readonly WorkLesson[], known: readonly Lesson[]): Promise<JudgedLesson[]> {
  let judged: JudgedLesson[] = [];
  await runJobs("judgeAgain", [{ lessons, known }], (reply) => {
    judged = reply;
  });
  return judged;
}

/** Keeps exercises, and judges the work on them again, since a goal may have changed. Gives how many were new. */
export async function keepExercises(exercises: readonly Lesson[]): Promise<number> {
  const known = exercises.filter(keepExercise);
  const begun = lessonsOf(attemptStore.get()).filter(({ id }) => known.some((lesson) => lesson.id === id));
  for (const { id, solution } of begun.length > 0 ? await judgeAgain(begun, known) : []) {
    const attempts = attemptStore.get();
    const attempt = attempts[id];
    if (attempt) attemptStore.set({ ...attempts, [id]: { ...attempt, solved: solution !== undefined, solution } });
  }
  return known.length;
}

/** A signed-in pupil's progress, which the server judges. Anybody else's is in `attemptStore`. */
export const ProgressContext = createContext<Progress | undefined>(undefined);

export function useProgress(): Progress {
  const [stored] = useStore(attemptStore);
  const [{ comments }] = useStore(carriedCourse);
  const attempts = { ...stored };
  for (const { lesson, text } of comments)
    if (Object.hasOwn(stored, lesson)) attempts[lesson] = { ...(stored[lesson] as Attempt), comment: text };
  return use(ProgressContext) ?? { attempts, record };
}
