import { type JudgedLesson, judgingAgain } from "../../../shared/work/merge-lessons.ts";
import type { WorkLesson } from "../../../shared/work/work.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { pausing } from "./pausing.ts";

interface JudgeAgainRequest {
  readonly lessons: readonly WorkLesson[];
  readonly known: readonly Lesson[];
}

export function* judgeAgain({ lessons, known }: JudgeAgainRequest): Generator<JudgedLesson[] | undefined> {
  yield yield* pausing(judgingAgain(lessons, known));
}
