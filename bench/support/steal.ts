import { existsSync, readFileSync } from "node:fs";

const STAT = "/proc/stat";
const STEAL_COLUMN = 7;

function ticks(): { stolen: number; all: number } {
  const [, ...columns] = readFileSync(STAT, "utf8").split("\n", 1).join().split(/\s+/).map(Number);
  const counted = columns.slice(0, STEAL_COLUMN + 1);
  return { stolen: counted[STEAL_COLUMN] ?? 0, all: counted.reduce((sum, each) => sum + each, 0) };
}

/** The share of a virtual machine's time that its host gave to others during `work`. Only Linux tells. */
export async function stolenDuring(work: () => Promise<unknown>): Promise<number | undefined> {
  const before = existsSync(STAT) ? ticks() : undefined;
  await work();
  if (!before) return undefined;
  const after = ticks();
  return (after.stolen - before.stolen) / (after.all - before.all);
}
