import { type Progress, playSlice, type Slice } from "../../../shared/tournament/slice.ts";

/** Plays a tournament's batch to its end, and reports after each slice. */
export function* duels(batch: Slice): Generator<Progress> {
  while (batch.progress.duels < batch.rivals.length) yield playSlice(batch).progress;
}
