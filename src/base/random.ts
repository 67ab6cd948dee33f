import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { at, requireWhole } from "./errors.ts";

export interface Random {
  /** A whole number from 0 to `bound` − 1, each equally likely. */
  below(bound: number): number;
}

const MAX_SEED = Number.MAX_SAFE_INTEGER;

export function requireSeed(seed: number): number {
  return requireWhole(seed, 0, MAX_SEED, { en: "the seed", it: "il seme" });
}

/** One of a seed's independent streams. Saved seeds depend on these numbers, so a golden test pins them. */
export function seededRandom(seed: number, stream = 0): Random {
  const low = requireSeed(seed) >>> 0;
  const high = Math.floor(seed / 2 ** 32);
  const word = (lane: number): number => mix(mix(mix(low + Math.imul(lane, GOLDEN_RATIO)) + high + lane) + stream);
  // The generator must not start from all zeros.
  const generator = xoroshiro128plusFromState([word(1), word(2), word(3), word(4) | 1]);
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => at(left.splice(random.below(left.length), 1), 0));
}

const GOLDEN_RATIO = 0x9e3779b9;

/** MurmurHash3's finalizer: neighbouring seeds must not give neighbouring states. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Half the width of a 95% interval for a share measured on a sample, at its widest (a share of one half). */
export function marginOfSample(size: number): number {
  return 0.98 / Math.sqrt(size);
}
