// The league's arithmetic: from every pair's share to scores and ranks.
import { at } from "../../base/errors.ts";
import type { Results } from "./results.ts";

/** Scores and shares that are closer than this are equal. */
const TOLERANCE = 1e-12;

/** By text: its mean share against the other styles. Texts with the same share against every text are one style. */
export function scoresOf(given: readonly number[], results: Results): Map<number, number> {
  const texts = [...new Set(given)];
  const styles: { first: number; shares: Float64Array; total: number; members: number[] }[] = [];
  for (const [first, shares] of results.sharesAmong(texts).entries()) {
    let total = 0;
    for (const share of shares) total += share;
    // Comparing the totals first spares almost all of the rows.
    const style = styles.find(
      (each) =>
        Math.abs(each.total - total) <= TOLERANCE * texts.length &&
        shares.every((share, rival) => Math.abs(share - (each.shares[rival] as number)) <= TOLERANCE),
    );
    if (style) style.members.push(at(texts, first));
    else styles.push({ first, shares, total, members: [at(texts, first)] });
  }
  return new Map(
    styles.flatMap(({ first, shares, members }) => {
      let total = 0;
      for (const other of styles) if (other.first !== first) total += shares[other.first] as number;
      const score = styles.length > 1 ? total / (styles.length - 1) : 0.5;
      return members.map((text) => [text, score] as const);
    }),
  );
}

export const isAbove = (score: number, other: number): boolean => score > other + TOLERANCE;

/** Among the players' scores. Equals share a rank. */
export function rankOf(score: number, players: readonly number[]): number {
  return players.reduce((rank, other) => rank + Number(isAbove(other, score)), 1);
}
