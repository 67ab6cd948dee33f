import type { DuelOutcome, ExampleQuery } from "../../api/tournaments.ts";
import type { ByOutcome } from "./slice.ts";

export const OUTCOMES: ByOutcome<DuelOutcome> = ["win", "draw", "loss"];

/**
 * Which battle to show as the final, from the champion's scores against the second, by field.
 * Failing a win of theirs, any decisive battle is better to watch than a draw.
 */
export function finalAmong(scores: readonly (ByOutcome<number> | undefined)[]): Required<ExampleQuery> {
  const fieldWith = (outcome: DuelOutcome): number => scores.findIndex((score) => score?.[OUTCOMES.indexOf(outcome)]);
  const outcome = (["win", "loss"] as const).find((decisive) => fieldWith(decisive) >= 0) ?? "draw";
  return { field: fieldWith(outcome), outcome, example: 0 };
}
