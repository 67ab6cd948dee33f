// The league's arithmetic: from every pair's share to scores and ranks.

/** Scores and shares that are closer than this are equal. */
const TOLERANCE = 1e-12;

/** One text's share against another, averaged over the fields. It is a half against itself. */
export type ShareOf = (text: number, rival: number) => number;

/** By text: its mean share against the other styles. Texts with the same share against every text are one style. */
export function scoresOf(given: readonly number[], shareOf: ShareOf): Map<number, number> {
  const texts = [...new Set(given)];
  const styles: { first: number; total: number; members: number[] }[] = [];
  for (const text of texts) {
    const total = texts.reduce((sum, rival) => sum + shareOf(text, rival), 0);
    // Comparing the totals first spares almost all of the rows.
    const style = styles.find(
      (each) =>
        Math.abs(each.total - total) <= TOLERANCE * texts.length &&
        texts.every((rival) => Math.abs(shareOf(text, rival) - shareOf(each.first, rival)) <= TOLERANCE),
    );
    if (style) style.members.push(text);
    else styles.push({ first: text, total, members: [text] });
  }
  return new Map(
    styles.flatMap(({ first, members }) => {
      const total = styles.reduce((sum, other) => sum + (other.first === first ? 0 : shareOf(first, other.first)), 0);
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
