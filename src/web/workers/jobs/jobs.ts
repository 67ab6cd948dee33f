import { type Progress, playSlice, type Slice } from "../../../shared/tournament/slice.ts";
import type { CheckOptions } from "../../../tanks/check/check.ts";
import { checkStrategy } from "../../../tanks/check/check.ts";
import { coach, losses, nemesis, turningPoint } from "./advice.ts";
import { keep, story } from "./goose.ts";
import { judge, judgeAgain } from "./judge.ts";
import { mistakes } from "./mistakes.ts";
import { type LineRequest, OddsLine } from "./odds-line.ts";
import { compare, score } from "./score.ts";
import { survey } from "./survey.ts";

/** Plays a tournament's batch to its end, and reports after each slice. */
function* duels(batch: Slice): Generator<Progress> {
  while (batch.progress.duels < batch.rivals.length) yield playSlice(batch).progress;
}

const line = new OddsLine();

/** All that a page can ask of a worker. What a job yields is sent to the page; undefined only offers a pause. */
export const JOBS = {
  check: ({ rules, ...options }: CheckOptions & { readonly rules: string }) => [checkStrategy(rules, options)],
  coach,
  compare,
  duels,
  judge,
  judgeAgain,
  keep,
  losses,
  nemesis,
  odds: (request: LineRequest) => line.extend(request),
  score,
  mistakes,
  story,
  survey,
  turningPoint,
} satisfies Record<string, (request: never) => Iterable<unknown>>;

export type JobName = keyof typeof JOBS;
export type RequestOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ReplyOf<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Iterable<infer Reply> ? NonNullable<Reply> : never;
