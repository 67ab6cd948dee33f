import { setTimeout } from "node:timers/promises";
import { seededRandom } from "../../src/base/random.ts";

export const TABLES = 100;
export const DEVICES = 4;
export const THROWS_A_SECOND = 2;
/** Throws in these first seconds are not timed, on either server: its code is still being compiled. */
export const WARM_UP_SECONDS = 5;
const LOST_AFTER_MS = 10_000;

/** A table with its devices connected. */
export interface LoadTable {
  /** Throws from the device whose turn it is. Resolves with the moment at which the last of the others has heard. */
  throwOnce(): Promise<number>;
  close(): void;
}

/** Runs `act` at each moment, in milliseconds from now. If one overruns, the next is told how late it is. */
export async function atMoments(moments: readonly number[], act: (lateBy: number) => Promise<void>): Promise<void> {
  const began = performance.now();
  for (const moment of moments) {
    const early = began + moment - performance.now();
    if (early > 0) await setTimeout(early);
    await act(Math.max(0, -early));
  }
}

/**
 * The milliseconds from each throw to the other devices. Each table has its own beat, and strays from it by up to half
 * a beat, so that different throws collide each time. Every run gets the same moments.
 */
export async function throwAtPace(tables: readonly LoadTable[], seconds: number): Promise<number[]> {
  const beat = 1000 / THROWS_A_SECOND;
  const random = seededRandom(1);
  const latencies: number[] = [];
  const playing = tables.map((table) => {
    const first = random.below(beat);
    const throws = (WARM_UP_SECONDS + seconds) * THROWS_A_SECOND;
    const moments = Array.from({ length: throws }, (_, index) => first + index * beat + random.below(beat / 2));
    let made = 0;
    return atMoments(moments, async (lateBy) => {
      const thrown = performance.now();
      const heard = await table.throwOnce();
      if (++made > WARM_UP_SECONDS * THROWS_A_SECOND) latencies.push(lateBy + heard - thrown);
    });
  });
  await Promise.all(playing);
  return latencies;
}

/** Follows which state each device of a table has seen. States are numbered upwards. */
export class Audience {
  readonly #seen = Array.from({ length: DEVICES }, () => ({ state: -1, at: 0 }));
  #onHearing: (() => void) | undefined;

  hear(device: number, state: number): void {
    this.#seen[device] = { state, at: performance.now() };
    this.#onHearing?.();
  }

  /** When the last of the devices, other than `thrower`, saw this state. Rejects if one never does. */
  heard(state: number, thrower?: number): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = globalThis.setTimeout(() => reject(new Error(`a device never saw state ${state}`)), LOST_AFTER_MS);
      this.#onHearing = () => {
        if (this.#seen.some((seen) => seen.state < state)) return;
        clearTimeout(timer);
        resolve(Math.max(...this.#seen.map(({ at }, device) => (device === thrower ? 0 : at))));
      };
      this.#onHearing();
    });
  }
}
