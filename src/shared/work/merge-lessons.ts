import { fingerprintOf } from "../../base/fingerprint.ts";
import { LANGUAGES, type Language } from "../../base/language.ts";
import type { Job } from "../../tanks/duel/jobs.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { printStrategy } from "../../tanks/language/print.ts";
import { judging } from "../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";
import type { WorkLesson, WorkStrategy } from "./work.ts";

/** Its `solution` has been played here, and meets the goal. */
export interface JudgedLesson extends WorkLesson {
  readonly isJudged: true;
}

export interface HeldAttempt {
  readonly source: string;
  readonly solved: boolean;
  readonly history?: WorkLesson["history"];
}

export interface MergedLessons {
  /** The attempts that get another text, or become solved. */
  readonly changed: readonly (HeldAttempt & WorkLesson)[];
  /** By lesson, for all that were brought. */
  readonly histories: ReadonlyMap<string, string[]>;
  readonly newlySolved: number;
  /** Where a lesson had two texts, the one that it does not show. */
  readonly setAside: readonly WorkStrategy[];
}

/** `known` holds the built-in lessons, and the exercises that are at hand. */
export function* judgingAgain(lessons: readonly WorkLesson[], known = LESSONS): Job<JudgedLesson[]> {
  const judged: JudgedLesson[] = [];
  for (const { id, source, solution: claimed = source, history } of lessons) {
    const lesson = known.find((each) => each.id === id);
    let solution: string | undefined;
    for (const text of new Set([source, claimed])) {
      if (!lesson || solution !== undefined) break;
      const { strategy, errors } = readStrategy(text, 1);
      if (errors.length === 0 && (yield* judging(lesson, strategy)).passed) solution = text;
    }
    judged.push({ id, source, solution, history, isJudged: true });
  }
  return judged;
}

/** More trips than a school year has. */
const LONGEST_HISTORY = 80;

/** Call it for a text that goes into a file, and keep the result with the lesson too. */
export function historyWith(source: string, ...histories: WorkLesson["history"][]): string[] {
  const newestFirst = [...histories.flatMap((history) => history ?? []), fingerprintOf(source)].reverse();
  return [...new Set(newestFirst)].slice(0, LONGEST_HISTORY).reverse();
}

const wentOnFrom = (later: Pick<WorkLesson, "history">, { source }: Pick<WorkLesson, "source">): boolean =>
  later.history?.includes(fingerprintOf(source)) === true;

/** A text that went on from the other is the one shown. If neither did, none is dropped. */
export function mergeLessons(
  held: ReadonlyMap<string, HeldAttempt>,
  brought: readonly JudgedLesson[],
  language: Language,
  known = LESSONS,
): MergedLessons {
  const changed: (HeldAttempt & WorkLesson)[] = [];
  const histories = new Map<string, string[]>();
  const setAside: WorkStrategy[] = [];
  let newlySolved = 0;
  for (const attempt of brought) {
    const { id, solution } = attempt;
    const lesson = known.find((each) => each.id === id);
    const keep = (source: string): void => {
      const name = `${SET_ASIDE[language]}${lesson?.title[language] ?? id}`;
      setAside.push({ name, source, versions: [] });
    };
    if (!lesson) {
      keep(attempt.source);
      continue;
    }
    const isOwn = ({ source }: HeldAttempt | JudgedLesson): boolean =>
      LANGUAGES.every((each) => printStrategy(lesson.starter, each) !== source);
    const old = held.get(id);
    const isNewlySolved = solution !== undefined && !old?.solved;
    const choose = (): HeldAttempt | JudgedLesson => {
      if (!old || old.source === attempt.source || wentOnFrom(attempt, old)) return attempt;
      if (wentOnFrom(old, attempt)) return old;
      if (!isOwn(old) || !isOwn(attempt)) return isOwn(old) ? old : attempt;
      // Both have changed. A file with no history may be of any age, so it wins only by solving the lesson.
      const isBetter = attempt.history ? solution !== undefined || !old.solved : isNewlySolved;
      keep((isBetter ? old : attempt).source);
      return isBetter ? attempt : old;
    };
    const { source } = choose();
    histories.set(id, historyWith(attempt.source, attempt.history, old?.history));
    if (isNewlySolved) newlySolved++;
    if (isNewlySolved || source !== old?.source) {
      changed.push({ id, source, solution, solved: isNewlySolved || old?.solved === true });
    }
  }
  return { changed, histories, newlySolved, setAside };
}

/** How the name of a text that was set aside begins. */
export const SET_ASIDE = { en: "Lesson: ", it: "Lezione: " } as const;
