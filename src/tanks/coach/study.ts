import { BATTLES_BETWEEN_PAUSES, type Outcomes } from "../duel/ground.ts";
import type { Job } from "../duel/jobs.ts";
import type { Program } from "../engine/program.ts";
import type { Strategy, Test } from "../language/strategy.ts";
import type { Schedule } from "./schedule.ts";
import { Trace } from "./trace.ts";
import { spliceBetween, Variant } from "./variant.ts";

/** Stands in for gains so rare that none has been seen yet, in battles. */
const UNSEEN = 3;
const FIRST_LOOK = 12;
/** Sums of weights that differ by less are equal. */
export const HAIR = 1e-10;

/** What is known of an edit's gain in the score. */
export interface Trial {
  /** An estimate, with its standard error, until the trial is `complete`. */
  readonly gain: number;
  readonly error: number;
  /** What the gain would be if it won every battle that is left. */
  readonly most: number;
  readonly complete: boolean;
  readonly played: number;
  /** Of the battles played, in their order. */
  readonly outcomes: readonly number[];
}

/** A strategy's battles, played once, against which any edit of it can then be measured. */
export class Study {
  readonly schedule: Schedule;
  readonly outcomes: Outcomes;
  /** The outcomes under the latest edit that was tried to the end. */
  readonly latest: Outcomes;
  private readonly strategy: Strategy;
  private readonly program: Program;
  private readonly trace: Trace;
  private readonly touched: Int32Array;
  private readonly weights: Float64Array;
  private readonly heaviest: number;

  /** An edit may use the strategy's own tests and `otherTests`. */
  static *of(strategy: Strategy, schedule: Schedule, otherTests: readonly Test[] = []): Job<Study> {
    const program = schedule.enlist(strategy);
    const study = new Study(strategy, program, schedule, new Trace(strategy, program, otherTests, schedule.count));
    const { trace, outcomes } = study;
    schedule.host(trace);
    for (let battle = 0, isFollowed = true; battle < schedule.count; battle++) {
      if (isFollowed && !trace.hasRoom) {
        isFollowed = false;
        schedule.host(program);
      }
      outcomes[battle] = schedule.play(battle);
      if (isFollowed) trace.endBattle();
      if (battle % BATTLES_BETWEEN_PAUSES === 0) yield 0;
    }
    return study;
  }

  private constructor(strategy: Strategy, program: Program, schedule: Schedule, trace: Trace) {
    this.strategy = strategy;
    this.program = program;
    this.schedule = schedule;
    this.trace = trace;
    this.outcomes = new Int8Array(schedule.count);
    this.latest = new Int8Array(schedule.count);
    this.touched = new Int32Array(schedule.count);
    this.weights = new Float64Array(schedule.count).map((_, battle) => schedule.weightOf(battle));
    this.heaviest = this.weights.reduce((most, weight) => Math.max(most, weight));
  }

  /**
   * Plays only the battles in which the edit alters a choice. Now and then it asks whether to go on.
   * It takes up an `earlier` trial of the same edit where that stopped.
   */
  try(edited: Strategy, isWorthMore: (soFar: Trial) => boolean = () => true, earlier: readonly number[] = []): Trial {
    const { schedule, outcomes, latest, weights, heaviest } = this;
    const splice = spliceBetween(this.strategy, edited);
    const touched = this.trace.listTouched(splice, this.touched);
    let toBeHad = 0;
    for (let index = 0; index < touched.length; index++) {
      const battle = touched[index] as number;
      toBeHad += ((1 - (outcomes[battle] as number)) / 2) * (weights[battle] as number);
    }
    const found: number[] = [];
    const unplayed = { gain: 0, error: 1, most: toBeHad, complete: false, played: 0, outcomes: found };
    if (!isWorthMore(unplayed)) return unplayed;

    if (this.program.readsLuck) schedule.enlist(edited);
    else schedule.host(new Variant(this.program, splice));
    latest.set(outcomes);
    let gain = 0;
    let squares = 0;
    for (let played = 0, look = FIRST_LOOK; played < touched.length; ) {
      const battle = touched[played] as number;
      const before = outcomes[battle] as number;
      const weight = weights[battle] as number;
      const after = played < earlier.length ? (earlier[played] as number) : schedule.play(battle);
      played = found.push(after);
      latest[battle] = after;
      const change = ((after - before) / 2) * weight;
      gain += change;
      squares += change * change;
      toBeHad -= ((1 - before) / 2) * weight;
      if (played < look || played === touched.length) continue;
      look += Math.max(FIRST_LOOK, look >> 2);
      const scale = touched.length / played;
      const variance = (squares - (gain * gain) / played + UNSEEN * heaviest * heaviest) * (1 - 1 / scale);
      const soFar = {
        gain: scale * gain,
        error: scale * Math.sqrt(variance),
        most: gain + toBeHad,
        complete: false,
        played,
        outcomes: found,
      };
      if (!isWorthMore(soFar)) return soFar;
    }
    return { gain, error: 0, most: gain, complete: true, played: touched.length, outcomes: found };
  }
}
