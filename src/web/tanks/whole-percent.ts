/** Rounded, but 100 only for all of them, and 0 only for none. */
export function wholePercent(part: number, total = 1): number {
  const percent = (100 * part) / total;
  return percent <= 0 || percent >= 100 ? percent : Math.min(99, Math.max(1, Math.round(percent)));
}
