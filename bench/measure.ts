export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function report(label: string, figure: string): void {
  console.log(`  ${label.padEnd(58)}${figure}`);
}

/** Prints whether a target was met; a miss makes the benchmark exit with 1. */
export function judge(target: string, isMet: boolean): void {
  report(`Target: ${target}`, isMet ? "met" : "MISSED");
  if (!isMet) process.exitCode = 1;
}
