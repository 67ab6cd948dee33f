import { at } from "../../../base/errors.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import { type Judgement, judging } from "../../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { pausing } from "../../workers/pausing.ts";
import { serveJobs } from "../../workers/serve-jobs.ts";

export interface JudgeRequest {
  readonly lesson: number;
  readonly rules: string;
}

serveJobs<JudgeRequest, Judgement>(function* ({ lesson, rules }) {
  yield yield* pausing(judging(at(LESSONS, lesson), parseStrategy(rules)));
});
