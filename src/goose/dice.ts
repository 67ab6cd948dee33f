import { requireWhole } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";

/** The most dice whose combinations fit a 31-bit number. */
const DICE_PER_DRAW = 11;
const COMBINATIONS = 6 ** DICE_PER_DRAW;

/** A fair die. The same seed always gives the same throws. */
export function seededDie(seed: number): () => number {
  const random = seededRandom(seed);
  let digits = 0;
  let left = 0;
  return () => {
    if (left === 0) {
      digits = random.below(COMBINATIONS) | 0;
      left = DICE_PER_DRAW;
    }
    left--;
    const face = digits % 6;
    digits = (digits / 6) | 0;
    return face + 1;
  };
}

export function requireDie(face: number): number {
  return requireWhole(face, 1, 6, { en: "a die", it: "un dado" });
}
