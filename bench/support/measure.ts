/** The value that this share of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const medianOf = <Key extends string>(results: readonly Readonly<Record<Key, number>>[], key: Key): number =>
  median(results.map((result) => result[key]));

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function millisecondsUntil(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the contenders in turn, round after round, so that a busy moment falls on all alike. */
export async function alternate<Name extends string, Result>(
  rounds: number,
  contenders: Readonly<Record<Name, (round: number) => Result | Promise<Result>>>,
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(contenders) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) results[name].push(await contenders[name](round));
  }
  return results;
}

export function report(label: string, figure: string): void {
  console.log(`  ${label.padEnd(70)} ${figure}`);
}

/** Prints whether a target was met; a miss makes the benchmark exit with 1. */
export function judge(target: string, isMet: boolean): void {
  report(`Target: ${target}`, isMet ? "met" : "MISSED");
  if (!isMet) process.exitCode = 1;
}
