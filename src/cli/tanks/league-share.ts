import type { Score } from "../../tanks/duel/duel.ts";
import type { LeagueSetup, Legs } from "../../tanks/duel/legs.ts";

/** What the threads of a league have in common. */
export interface SharedLeague {
  readonly setup: LeagueSetup;
  /** In shared memory: the legs claimed, and the battles played. */
  readonly counters: BigInt64Array;
}

const [LEGS, BATTLES] = [0, 1];

export function shareLeague(setup: LeagueSetup): SharedLeague {
  return { setup, counters: new BigInt64Array(new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT)) };
}

/** Plays legs until none is left. `onProgress` is told how many battles all threads have played. */
export function playShare(legs: Legs, { counters }: SharedLeague, onProgress?: (done: number) => void): Score[] {
  const add = (counter: number, amount: number): number => Number(Atomics.add(counters, counter, BigInt(amount)));
  const job = legs.playing(() => add(LEGS, 1));
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    const done = add(BATTLES, step.value) + step.value;
    onProgress?.(done);
  }
}
