import { finish } from "../../tanks/duel/jobs.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { parseExercise } from "../../tanks/lessons/exercise-file.ts";
import { judging, objectionTo } from "../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";

export interface JudgeTask {
  /** A built-in lesson's id, or an exercise's file. */
  readonly lesson: string;
  readonly texts: readonly string[];
}

export interface Verdict {
  readonly source: string;
  readonly passed: boolean;
  readonly achieved: number;
  readonly battles: number;
}

/** On the first of the texts that do best. One that cannot be read, or breaks a rule of the lesson, does not count. */
export function judgeTexts({ lesson, texts }: JudgeTask): Verdict | undefined {
  const terms = LESSONS.find(({ id }) => id === lesson) ?? parseExercise(lesson).lesson;
  let best: Verdict | undefined;
  for (const source of new Set(texts)) {
    const { strategy, errors } = readStrategy(source, 1);
    if (errors.length > 0 || objectionTo(terms.goal, strategy)) continue;
    const { passed, achieved, battles } = finish(judging(terms, strategy));
    if (!best || achieved > best.achieved) best = { source, passed, achieved, battles };
  }
  return best;
}
