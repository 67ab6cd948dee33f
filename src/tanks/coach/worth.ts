import type { DuelOptions } from "../duel/duel.ts";
import type { Job } from "../duel/jobs.ts";
import { removeRule } from "../language/edits.ts";
import type { Strategy } from "../language/strategy.ts";
import { Schedule } from "./schedule.ts";
import { HAIR, Study } from "./study.ts";

/** For each rule, the score that is lost without it. In a sample, whatever is within the margin counts as 0. */
export function* worthOfRules(strategy: Strategy, opponents: readonly Strategy[], options: DuelOptions): Job<number[]> {
  const schedule = new Schedule(strategy, opponents, options);
  const study = yield* Study.of(strategy, schedule);
  const worths: number[] = [];
  for (const index of strategy.rules.keys()) {
    const { gain, played } = study.try(removeRule(strategy, index));
    worths.push(Math.abs(gain) > schedule.margin + HAIR ? -gain : 0);
    yield played;
  }
  return worths;
}
