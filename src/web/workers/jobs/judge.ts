import { type JudgedLesson, judgingAgain } from "../../../shared/work/merge-lessons.ts";
import type { WorkLesson } from "../../../shared/work/work.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { type Judgement, judging, type Terms } from "../../../tanks/lessons/lesson.ts";
import { pausing } from "./pausing.ts";

export interface JudgeRequest {
  readonly terms: Terms;
  readonly rules: string;
}

export function* judge({ terms, rules }: JudgeRequest): Generator<Judgement | undefined> {
  yield yield* pausing(judging(terms, parseStrategy(rules)));
}

interface JudgeAgainRequest {
  readonly lessons: readonly WorkLesson[];
  readonly known: readonly Lesson[];
}

export function* judgeAgain({ lessons, known }: JudgeAgainRequest): Generator<JudgedLesson[] | undefined> {
  yield yield* pausing(judgingAgain(lessons, known));
}
