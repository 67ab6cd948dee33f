import { type JudgedLesson, judgingAgain } from "../../../shared/work/merge-lessons.ts";
import type { WorkLesson } from "../../../shared/work/work.ts";
import { pausing } from "./pausing.ts";

export function* judgeAgain(lessons: readonly WorkLesson[]): Generator<JudgedLesson[] | undefined> {
  yield yield* pausing(judgingAgain(lessons));
}
