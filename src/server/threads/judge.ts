import { LRUCache } from "lru-cache";
import type { Job } from "../../tanks/duel/jobs.ts";
import { readStrategy } from "../../tanks/language/parse.ts";
import { parseExercise } from "../../tanks/lessons/exercise-file.ts";
import { type Judgement, judging, objectionTo } from "../../tanks/lessons/lesson.ts";
import { LESSONS } from "../../tanks/lessons/lessons.ts";

export interface JudgeTask {
  /** A built-in lesson's id, or an exercise's file. */
  readonly lesson: string;
  readonly source: string;
  /** How many starts earlier turns have played, and in how many of them the goal was met. */
  readonly played: number;
  readonly achieved: number;
}

export interface Verdict {
  readonly source: string;
  readonly passed: boolean;
  readonly achieved: number;
  readonly battles: number;
}

const TURN_MS = 40;

/** By what is left to do. Reading a long strategy again takes as long as a turn, but a job need not be here to go on. */
const paused = new LRUCache<string, NonNullable<ReturnType<typeof begin>>>({ max: 8 });

function begin({
  lesson,
  source,
  played,
  achieved,
}: JudgeTask): { job: Job<Judgement>; tally: Pick<JudgeTask, "played" | "achieved"> } | undefined {
  const terms = LESSONS.find(({ id }) => id === lesson) ?? parseExercise(lesson).lesson;
  const { strategy, errors } = readStrategy(source, 1);
  if (errors.length > 0 || objectionTo(terms.goal, strategy)) return undefined;
  const tally = { played, achieved };
  return { job: judging(terms, strategy, tally), tally };
}

/** Gives the verdict, or what is left to do. A text that cannot be read, or breaks a rule of the lesson, gets neither. */
export function judgeForATurn(task: JudgeTask): Verdict | JudgeTask | undefined {
  const key = JSON.stringify(task);
  const work = paused.get(key) ?? begin(task);
  paused.delete(key);
  if (!work) return undefined;
  let step = work.job.next();
  for (const end = performance.now() + TURN_MS; !step.done && performance.now() < end; ) step = work.job.next();
  if (step.done) {
    const { passed, achieved, battles } = step.value;
    return { source: task.source, passed, achieved, battles };
  }
  const rest = { ...task, ...work.tally };
  paused.set(JSON.stringify(rest), work);
  return rest;
}
