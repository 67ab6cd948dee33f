import type { Random } from "../../../base/random.ts";

/** The browser's own randomness. Unlike most of `crypto`, this much works on plain HTTP. */
export const luck: Random = {
  below(bound) {
    // The last few values are thrown away, or they would favour the low results.
    const fair = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
      if (value < fair) return value % bound;
    }
  },
};

export function throwDice(count: number): number[] {
  return Array.from({ length: count }, () => luck.below(6) + 1);
}
