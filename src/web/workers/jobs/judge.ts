import { parseStrategy } from "../../../tanks/language/parse.ts";
import { type Judgement, judging, type Terms } from "../../../tanks/lessons/lesson.ts";
import { pausing } from "./pausing.ts";

export interface JudgeRequest {
  readonly terms: Terms;
  readonly rules: string;
}

export function* judge({ terms, rules }: JudgeRequest): Generator<Judgement | undefined> {
  yield yield* pausing(judging(terms, parseStrategy(rules)));
}
