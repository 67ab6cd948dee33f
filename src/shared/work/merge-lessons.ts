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
}

export interface MergedLessons {
  /** Only the attempts that change. */
  readonly changed: readonly (HeldAttempt & WorkLesson)[];
  readonly newlySolved: number;
  /** Where a lesson had two texts, the one that it does not show. */
  readonly setAside: readonly WorkStrategy[];
}

/** `known` holds the built-in lessons, and the exercises that are at hand. */
export function* judgingAgain(lessons: readonly WorkLesson[], known = LESSONS): Job<JudgedLesson[]> {
  const judged: JudgedLesson[] = [];
  for (const { id, source, solution: claimed = source } of lessons) {
    const lesson = known.find((each) => each.id === id);
    let solution: string | undefined;
    for (const text of new Set([source, claimed])) {
      if (!lesson || solution !== undefined) break;
      const { strategy, errors } = readStrategy(text, 1);
      if (errors.length === 0 && (yield* judging(lesson, strategy)).passed) solution = text;
    }
    judged.push({ id, source, solution, isJudged: true });
  }
  return judged;
}

/** A lesson keeps the text that it has, unless that is unsolved and the brought one is solved. No text is dropped. */
export function mergeLessons(
  held: ReadonlyMap<string, HeldAttempt>,
  brought: readonly JudgedLesson[],
  language: Language,
  known = LESSONS,
): MergedLessons {
  const changed: (HeldAttempt & WorkLesson)[] = [];
  const setAside: WorkStrategy[] = [];
  let newlySolved = 0;
  for (const { id, source: broughtText, solution } of brought) {
    const lesson = known.find((each) => each.id === id);
    const keep = (source: string): void => {
      const name = `${LESSON[language]}: ${lesson?.title[language] ?? id}`;
      setAside.push({ name, source, versions: [] });
    };
    if (!lesson) {
      keep(broughtText);
      continue;
    }
    const isOwn = (text: string): boolean => LANGUAGES.every((each) => printStrategy(lesson.starter, each) !== text);
    const old = held.get(id);
    const isNewlySolved = solution !== undefined && !old?.solved;
    const [source, other] =
      old && isOwn(old.source) && !isNewlySolved ? [old.source, broughtText] : [broughtText, old?.source];
    if (other !== undefined && other !== source && isOwn(other)) keep(other);
    if (isNewlySolved) newlySolved++;
    if (isNewlySolved || source !== old?.source) {
      changed.push({ id, source, solution, solved: isNewlySolved || old?.solved === true });
    }
  }
  return { changed, newlySolved, setAside };
}

const LESSON = { en: "Lesson", it: "Lezione" } as const;
