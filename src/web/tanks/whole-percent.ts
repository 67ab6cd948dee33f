/** Rounded, but only all of them is 100. */
export function wholePercent(part: number, total: number): number {
  return Math.min(Math.round((100 * part) / total), part < total ? 99 : 100);
}
