// `caselle tanks league` as a whole process, from start to exit.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeLargerClass } from "./support/class.ts";
import { alternate, judge, medianOf, report } from "./support/measure.ts";
import { CASELLE, type Run, runNode, scratchFolder } from "./support/processes.ts";

const TIDE_ROUNDS = 9;
const SCHOOL = { size: 100, rounds: 3 } as const;

const league = (files: readonly string[], ...flags: string[]): Promise<Run> =>
  runNode([CASELLE, "tanks", "league", ...files, "--json", ...flags]);
const standingsOf = ({ output }: Run): string => JSON.stringify(JSON.parse(output).standings);
const agree = (runs: readonly Run[]): boolean => new Set(runs.map(standingsOf)).size === 1;

function reportTimes(label: string, runs: readonly Run[]): void {
  report(label, `${medianOf(runs, "seconds").toFixed(2)} s, ${medianOf(runs, "cpuSeconds").toFixed(2)} s of CPU`);
}

async function againstYardstick(): Promise<void> {
  const cases = fileURLToPath(new URL("../test/cases", import.meta.url));
  const lagoon = join(cases, "tanks/lagoon.field");
  const files = ["tide-class", "strong"].flatMap((folder) =>
    readdirSync(join(cases, folder)).map((file) => join(cases, folder, file)),
  );
  const runs = await alternate(TIDE_ROUNDS, {
    yardstick: () => runNode([fileURLToPath(new URL("yardstick.mjs", import.meta.url)), lagoon, "1", ...files]),
    ours: () => league(files, "--field", lagoon, "--threads", "1"),
  });
  const share = (key: "seconds" | "cpuSeconds"): number => medianOf(runs.yardstick, key) / medianOf(runs.ours, key);
  reportTimes(`The yardstick, ${files.length} strategies on lagoon (median of ${TIDE_ROUNDS})`, runs.yardstick);
  reportTimes("The league on one thread", runs.ours);
  report(
    "  Share of the yardstick's speed",
    `${share("seconds").toFixed(2)}, and ${share("cpuSeconds").toFixed(2)} in CPU time`,
  );
  judge("the yardstick's standings", agree(Object.values(runs).flat()));
  judge("as fast", share("seconds") >= 1);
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

await againstYardstick();
await onTwoCores(writeLargerClass(SCHOOL.size, scratchFolder()), SCHOOL.rounds);
