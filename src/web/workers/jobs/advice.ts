import type { Field } from "../../../tanks/arena/field.ts";
import { DEFAULT_SETTINGS } from "../../../tanks/arena/settings.ts";
import type { BattleOptions, Entrant } from "../../../tanks/battle/battle.ts";
import { type Advice, coaching, type Tip } from "../../../tanks/coach/coach.ts";
import { lossesBySquare, type SquareLosses } from "../../../tanks/coach/losses.ts";
import { breeding, NEMESIS_CANDIDATES, type Nemesis } from "../../../tanks/coach/nemesis.ts";
import { findingTurningPoint, type TurningPoint } from "../../../tanks/coach/turning-point.ts";
import type { Job } from "../../../tanks/duel/jobs.ts";
import type { Scorecard } from "../../../tanks/duel/score.ts";
import { rivalsOn } from "../../../tanks/house/strategies.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import type { Action, Strategy } from "../../../tanks/language/strategy.ts";
import { pausing } from "./pausing.ts";
import { opponentsIn, optionsOf, type Setting } from "./rivals.ts";
import { scoreOf } from "./score.ts";

/** A strategy to give advice on. */
export interface Subject extends Setting {
  readonly strategy: Strategy;
}

export interface Search<Found> {
  readonly best: Found | undefined;
  /** From 0 to 1. */
  readonly progress: number;
}

const STEPS_BETWEEN_REPORTS = 500;

/** Reports each new best, and between them how far the search has come. */
function* searching<Found>(
  start: (onBetter: (found: Found) => void) => Job<Found>,
  stepsFor: (found: Found) => number,
): Generator<Search<Found> | undefined> {
  let best: Found | undefined;
  let [steps, nextReport] = [0, 0];
  const job = start((found) => {
    best = found;
    nextReport = 0;
  });
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return yield { best: step.value, progress: 1 };
    steps += step.value;
    const isDue = steps >= nextReport;
    if (isDue) nextReport = steps + STEPS_BETWEEN_REPORTS;
    yield isDue ? { best, progress: best ? steps / stepsFor(best) : 0 } : undefined;
  }
}

export function coach(request: Subject): Generator<Search<Advice<Tip>> | undefined> {
  const options = { ...optionsOf(request), opponents: opponentsIn(request) };
  return searching<Advice<Tip>>(
    (onBetter) => coaching(request.strategy, options, onBetter),
    ({ candidates }) => 2 * candidates,
  );
}

export function nemesis(request: Subject): Generator<Search<Nemesis> | undefined> {
  return searching<Nemesis>(
    (onBetter) => breeding(request.strategy, optionsOf(request), onBetter),
    () => NEMESIS_CANDIDATES,
  );
}

export interface Ladder {
  readonly level: number;
  readonly fields: readonly Field[];
}

export interface LossesReply {
  readonly squares: readonly SquareLosses[];
  /** For the ladder's first fields so far. */
  readonly scores: readonly Scorecard[];
}

export function* losses(request: Subject & { readonly ladder: Ladder }): Generator<LossesReply | undefined> {
  const { strategy, ladder } = request;
  const squares = yield* pausing(lossesBySquare(strategy, opponentsIn(request), optionsOf(request)));
  const scores: Scorecard[] = [];
  yield { squares, scores };
  for (const field of ladder.fields) {
    const levels = [ladder.level, ladder.level] as const;
    const setting = { field, levels, settings: DEFAULT_SETTINGS, opponents: rivalsOn(field) };
    scores.push(yield* scoreOf(printStrategy(strategy), setting));
    yield { squares, scores };
  }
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
