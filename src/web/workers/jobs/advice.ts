import type { BattleOptions, Entrant } from "../../../tanks/battle/battle.ts";
import { lossesBySquare, type SquareLosses } from "../../../tanks/coach/losses.ts";
import { breeding, NEMESIS_CANDIDATES, type Nemesis } from "../../../tanks/coach/nemesis.ts";
import { type Answer, type Subject, type Task, TaskRunner } from "../../../tanks/coach/tasks.ts";
import { findingTurningPoint, type TurningPoint } from "../../../tanks/coach/turning-point.ts";
import type { Action } from "../../../tanks/language/strategy.ts";
import { pausing } from "./pausing.ts";

export interface CoachRequest {
  /** The same for every task of one piece of advice. */
  readonly asking: number;
  readonly subject: Subject;
  readonly task: Task;
}

let latest: { readonly asking: number; readonly runner: TaskRunner } | undefined;

export function coach({ asking, subject, task }: CoachRequest): Answer[] {
  if (latest?.asking !== asking) latest = { asking, runner: new TaskRunner(subject) };
  return [latest.runner.run(task)];
}

export interface Breeding {
  readonly best: Nemesis | undefined;
  /** From 0 to 1. */
  readonly progress: number;
}

const CANDIDATES_BETWEEN_REPORTS = 500;

/** Reports each new best, and between them how far the search has come. */
export function* nemesis({ strategy, matchup }: Subject): Generator<Breeding | undefined> {
  let best: Nemesis | undefined;
  let [tried, nextReport] = [0, 0];
  const job = breeding(strategy, matchup, NEMESIS_CANDIDATES, (found) => {
    best = found;
    nextReport = 0;
  });
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return yield { best: step.value, progress: 1 };
    tried += step.value;
    const isDue = tried >= nextReport;
    if (isDue) nextReport = tried + CANDIDATES_BETWEEN_REPORTS;
    yield isDue ? { best, progress: tried / NEMESIS_CANDIDATES } : undefined;
  }
}

export function* losses({ strategy, matchup }: Subject): Generator<SquareLosses[][] | undefined> {
  yield yield* pausing(lossesBySquare(strategy, matchup));
}

export interface TurningRequest {
  readonly entrants: readonly Entrant[];
  readonly options: BattleOptions;
  readonly tank: number;
}

export function* turningPoint({
  entrants,
  options,
  tank,
}: TurningRequest): Generator<TurningPoint<Action> | undefined> {
  yield yield* pausing(findingTurningPoint(entrants, options, tank));
}
