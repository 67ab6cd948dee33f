import type { Batches, LeagueSetup } from "../../tanks/duel/batches.ts";
import type { Score } from "../../tanks/duel/duel.ts";

/** What the threads of a league have in common. */
export interface SharedLeague {
  readonly setup: LeagueSetup;
  /** In shared memory: the batches claimed, and the battles played. */
  readonly counters: BigInt64Array;
}

const [BATCHES, BATTLES] = [0, 1];

export function shareLeague(setup: LeagueSetup): SharedLeague {
  return { setup, counters: new BigInt64Array(new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT)) };
}

/** Plays batches until none is left. `onProgress` is told how many battles all threads have played. */
export function playShare(batches: Batches, { counters }: SharedLeague, onProgress?: (done: number) => void): Score[] {
  const add = (counter: number, amount: number): number => Number(Atomics.add(counters, counter, BigInt(amount)));
  const job = batches.playing(() => add(BATCHES, 1));
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    const done = add(BATTLES, step.value) + step.value;
    onProgress?.(done);
  }
}
