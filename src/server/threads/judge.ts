import { readStrategy } from "../../tanks/language/parse.ts";
import { parseExercise } from "../../tanks/lessons/exercise-file.ts";
import { judging, objectionTo } from "../../tanks/lessons/lesson.ts";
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

/** Gives the verdict, or what is left to do. A text that cannot be read, or breaks a rule of the lesson, gets neither. */
export function judgeForATurn(task: JudgeTask): Verdict | JudgeTask | undefined {
  const { lesson, source } = task;
  const terms = LESSONS.find(({ id }) => id === lesson) ?? parseExercise(lesson).lesson;
  const { strategy, errors } = readStrategy(source, 1);
  if (errors.length > 0 || objectionTo(terms.goal, strategy)) return undefined;
  const tally = { played: task.played, achieved: task.achieved };
  const job = judging(terms, strategy, tally);
  let step = job.next();
  for (const end = performance.now() + TURN_MS; !step.done && performance.now() < end; ) step = job.next();
  if (!step.done) return { ...task, ...tally };
  const { passed, achieved, battles } = step.value;
  return { source, passed, achieved, battles };
}
