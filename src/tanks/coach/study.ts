import type { Job } from "../duel/jobs.ts";
import type { Matchup } from "../duel/matchup.ts";
import type { Outcomes } from "../duel/series.ts";
import { Program } from "../engine/program.ts";
import { removeRule } from "../language/edits.ts";
import type { Strategy, Test } from "../language/strategy.ts";
import { Schedule } from "./schedule.ts";
import { type Splice, Trace, UNALTERED } from "./trace.ts";

/** Sums of weights that differ by less are equal. */
export const EPSILON = 1e-10;
/** Stands in for changes so rare that none has been seen yet, in battles. */
const UNSEEN = 3;

/** What is known of an edit, from the first so many battles of the schedule. */
export interface Trial {
  readonly battles: number;
  /** The sum of the changes to the score in them, and of their squares. */
  readonly sum: number;
  readonly squares: number;
  /** The gain over all the battles: an estimate with its standard error, and exact once they are all played. */
  readonly gain: number;
  readonly error: number;
  /** What the gain would be if every other battle were won. */
  readonly most: number;
}

export const UNTRIED: Trial = { battles: 0, sum: 0, squares: 0, gain: 0, error: 1, most: 1 };

/** A strategy's battles and their outcomes, against which any edit of it can be measured. */
export class Study {
  readonly schedule: Schedule;
  readonly outcomes: Outcomes;
  /** For each battle that the latest edit was tried on, the new outcome less the old. */
  readonly changes: Int8Array;
  private readonly modes: readonly string[];
  private readonly trace: Trace;
  /** By battle: the score that is still to be had in it and all later ones. */
  private readonly toBeHad: Float64Array;
  private readonly unseenSquares: number;
  private edit: { readonly strategy: Strategy; readonly splice: Splice; program?: Program } | undefined;

  /** An edit may use the strategy's own tests and `otherTests`. */
  constructor(strategy: Strategy, schedule: Schedule, bySeries: readonly Outcomes[], otherTests: readonly Test[] = []) {
    const { count, weights } = schedule;
    const program = new Program(strategy);
    this.schedule = schedule;
    this.modes = program.modes;
    this.trace = new Trace(strategy, program, otherTests, schedule);
    this.outcomes = schedule.shuffle(bySeries);
    this.changes = new Int8Array(count);
    this.toBeHad = new Float64Array(count + 1);
    let squares = 0;
    for (let battle = count - 1; battle >= 0; battle--) {
      const weight = weights[battle] as number;
      this.toBeHad[battle] =
        (this.toBeHad[battle + 1] as number) + (weight * (1 - (this.outcomes[battle] as number))) / 2;
      squares += weight * weight;
    }
    this.unseenSquares = (UNSEEN * squares) / count;
  }

  /** Takes a trial of an edited strategy on to the battle `to`. */
  try(edited: Strategy, soFar: Trial, to: number): Trial {
    const { count } = this.schedule;
    const battles = Math.min(to, count);
    let { sum, squares } = soFar;
    for (let battle = soFar.battles; battle < battles; battle++) {
      const change = this.changeIn(edited, battle);
      sum += change;
      squares += change * change;
    }
    const scale = count / battles;
    const variance = (squares - (sum * sum) / battles + this.unseenSquares) * (1 - 1 / scale);
    const most = sum + (this.toBeHad[battles] as number);
    return { battles, sum, squares, gain: scale * sum, error: scale * Math.sqrt(variance), most };
  }

  /** Whether it gains more than `least`, for certain. Most edits are ruled out by a part of the battles that were won. */
  gainsMore(edited: Strategy, least: number): boolean {
    const { outcomes } = this;
    let gain = 0;
    for (let battle = 0; battle < outcomes.length; battle++) {
      if (outcomes[battle] !== 1) gain += this.changeIn(edited, battle);
    }
    for (let battle = 0; battle < outcomes.length && gain > least; battle++) {
      if (outcomes[battle] === 1) gain += this.changeIn(edited, battle);
    }
    return gain > least;
  }

  /** Plays a battle only if the edit alters it, and only from there. */
  private changeIn(strategy: Strategy, battle: number): number {
    if (this.edit?.strategy !== strategy)
      this.edit = { strategy, splice: this.trace.spliceFor(strategy), program: undefined };
    const { edit, trace } = this;
    const before = this.outcomes[battle] as number;
    const choice = trace.firstAltered(edit.splice, battle);
    this.changes[battle] = 0;
    if (choice === UNALTERED) return 0;
    edit.program ??= new Program(strategy, this.modes);
    const after = trace.playAltered(battle, choice, edit.program);
    this.changes[battle] = after - before;
    return ((after - before) / 2) * (this.schedule.weights[battle] as number);
  }
}

export function* studying(strategy: Strategy, matchup: Matchup, otherTests?: readonly Test[]): Job<Study> {
  const schedule = new Schedule(new Program(strategy), matchup);
  const bySeries: Outcomes[] = [];
  for (const series of schedule.series) bySeries.push(yield* series.playing());
  return new Study(strategy, schedule, bySeries, otherTests);
}

/** For each rule, the score that is lost without it. In a sample, whatever is within the margin counts as 0. */
export function* worthOfRules(strategy: Strategy, matchup: Matchup): Job<number[]> {
  const study = yield* studying(strategy, matchup);
  const { count, margin, battlesBetweenPauses } = study.schedule;
  const worths: number[] = [];
  for (const index of strategy.rules.keys()) {
    const without = removeRule(strategy, index);
    let trial = UNTRIED;
    while (trial.battles < count) {
      trial = study.try(without, trial, trial.battles + battlesBetweenPauses);
      yield 0;
    }
    worths.push(Math.abs(trial.gain) > margin + EPSILON ? -trial.gain : 0);
  }
  return worths;
}
