// `caselle tanks league` as a whole process, from start to exit.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtInField, printField } from "../src/tanks/index.ts";
import { CLASS, writeLargerClass } from "./support/class.ts";
import { alternate, judge, medianOf, report } from "./support/measure.ts";
import { CASELLE, type Run, runNode, scratchFolder } from "./support/processes.ts";

const CLASS_ROUNDS = 15;
const SCHOOL = { size: 100, rounds: 3 } as const;
const LARGEST = 300;

const field = join(scratchFolder(), "open.field");
writeFileSync(field, printField(builtInField("open")));
const classFiles = CLASS.map(({ path }) => path);

const league = (files: readonly string[], ...flags: string[]): Promise<Run> =>
  runNode([CASELLE, "tanks", "league", ...files, "--field", field, "--json", ...flags]);
const standingsOf = ({ output }: Run): string => JSON.stringify(JSON.parse(output).standings);
const agree = (runs: readonly Run[]): boolean => new Set(runs.map(standingsOf)).size === 1;

function reportTimes(label: string, runs: readonly Run[]): void {
  report(label, `${medianOf(runs, "seconds").toFixed(2)} s, ${medianOf(runs, "cpuSeconds").toFixed(2)} s of CPU`);
}

async function againstYardstick(yardstick: string): Promise<void> {
  const runs = await alternate(CLASS_ROUNDS, {
    yardstick: () => runNode([yardstick, field, ...classFiles]),
    all: () => league(classFiles),
    one: () => league(classFiles, "--threads", "1"),
  });
  const overYardstick = (ours: readonly Run[]): number =>
    medianOf(ours, "cpuSeconds") / medianOf(runs.yardstick, "cpuSeconds");
  reportTimes(`The yardstick on the class (median of ${CLASS_ROUNDS})`, runs.yardstick);
  report("The league's CPU time over it, on every core", `${overYardstick(runs.all).toFixed(2)}×`);
  report("  and on one thread", `${overYardstick(runs.one).toFixed(2)}×`);
  judge("the yardstick's standings", agree(Object.values(runs).flat()));
  judge("at most three times its CPU time", overYardstick(runs.all) <= 3);
}

async function onOneThread(yardstick: string, files: readonly string[]): Promise<void> {
  const runs = await alternate(CLASS_ROUNDS, {
    yardstick: () => runNode([yardstick, field, ...files]),
    ours: () => league(files, "--threads", "1"),
  });
  const ratio = medianOf(runs.ours, "cpuSeconds") / medianOf(runs.yardstick, "cpuSeconds");
  reportTimes(`The yardstick on ${files.length} strategies`, runs.yardstick);
  report("The league's CPU time over it, on one thread", `${ratio.toFixed(2)}×`);
  judge("no more than the yardstick's, with its standings", ratio <= 1 && agree(Object.values(runs).flat()));
}

/** Two separate leagues at once share nothing, so they show the most that two of this machine's cores can give. */
async function onTwoCores(files: readonly string[], rounds: number): Promise<void> {
  const alone = (): Promise<Run> => league(files, "--threads", "1");
  const runs = await alternate(rounds, {
    one: alone,
    two: () => league(files, "--threads", "2"),
    pair: async () => {
      const [first, second] = await Promise.all([alone(), alone()]);
      return first.seconds > second.seconds ? first : second;
    },
  });
  const speedUp = (other: readonly Run[]): number => medianOf(runs.one, "seconds") / medianOf(other, "seconds");
  reportTimes(`${files.length} strategies on one thread (median of ${rounds})`, runs.one);
  reportTimes("  and on two", runs.two);
  report("  Speed-up", `${speedUp(runs.two).toFixed(2)}×`);
  report("  The machine's own, for two leagues at once", `${(2 * speedUp(runs.pair)).toFixed(2)}×`);
  judge("the same standings", agree(Object.values(runs).flat()));
  judge("1.6 times as fast on two", speedUp(runs.two) >= 1.6);
}

const yardstick = fileURLToPath(new URL("yardstick.mjs", import.meta.url));
await againstYardstick(yardstick);
await onOneThread(yardstick, writeLargerClass(40, scratchFolder()));
await onTwoCores(classFiles, CLASS_ROUNDS);
await onTwoCores(writeLargerClass(SCHOOL.size, scratchFolder()), SCHOOL.rounds);
const largest = writeLargerClass(LARGEST, scratchFolder());
for (const threads of ["2", "8"]) {
  const { seconds, peakMegabytes } = await league(largest, "--threads", threads);
  report(`${LARGEST} strategies on ${threads} threads`, `${seconds.toFixed(0)} s, ${peakMegabytes.toFixed(0)} MB`);
  judge("under 300 MB", peakMegabytes < 300);
}
