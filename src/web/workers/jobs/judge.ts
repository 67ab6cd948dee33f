import { at } from "../../../base/errors.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { type Judgement, judging } from "../../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { pausing } from "./pausing.ts";

export interface JudgeRequest {
  readonly lesson: number;
  readonly rules: string;
}

export function* judge({ lesson, rules }: JudgeRequest): Generator<Judgement | undefined> {
  yield yield* pausing(judging(at(LESSONS, lesson), parseStrategy(rules)));
}
