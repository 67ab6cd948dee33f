// The dry league and the coach, as whole processes, beside the last release's.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLASS } from "./support/class.ts";
import { EIGHT_RULES } from "./support/edits.ts";
import { alternate, judge, medianOf, report } from "./support/measure.ts";
import { CASELLE, type Run, runNode, scratchFolder } from "./support/processes.ts";

/** A revision, which is built from git history and needs the network; or a folder in which one is built already. */
const RELEASE = process.env.CASELLE_RELEASE ?? "3524cf0";

/** Returns the path of its command. */
function buildRelease(): string {
  if (existsSync(RELEASE)) return join(RELEASE, "dist/cli/main.js");
  const folder = scratchFolder();
  execFileSync("git", ["clone", "--quiet", "--no-checkout", ".", folder]);
  execFileSync("git", ["-C", folder, "checkout", "--quiet", RELEASE]);
  execFileSync(process.execPath, [join(folder, "scripts/ready.js")], { stdio: "pipe" });
  return join(folder, "dist/cli/main.js");
}

const released = buildRelease();

/** `answerOf` picks out what the two must agree on. */
async function compare(
  label: string,
  args: readonly string[],
  rounds: number,
  most: number,
  answerOf: (run: Run) => unknown,
): Promise<void> {
  const run = (command: string): Promise<Run> => runNode([command, "tanks", ...args, "--json"]);
  const { ours, theirs } = await alternate(rounds, { ours: () => run(CASELLE), theirs: () => run(released) });
  const ratio = (key: "seconds" | "cpuSeconds"): number => medianOf(ours, key) / medianOf(theirs, key);
  report(`${label} (median of ${rounds})`, `${medianOf(ours, "seconds").toFixed(2)} s`);
  report(
    "  Over the release's time",
    `${ratio("seconds").toFixed(2)}×, and ${ratio("cpuSeconds").toFixed(2)}× in CPU time`,
  );
  judge("the same answer", new Set([...ours, ...theirs].map(answerOf)).size === 1);
  judge(`at most ${most} times`, ratio("seconds") <= most);
}

const files = CLASS.map(({ path }) => path);
await compare("The class's league on open", ["league", ...files], 11, 1.25, ({ output }) => output);
await compare("The same on one thread", ["league", ...files, "--threads", "1"], 11, 1.25, ({ output }) => output);

const strategy = join(scratchFolder(), "eight.tank");
writeFileSync(strategy, EIGHT_RULES);
const bestScore = ({ output }: Run): number => JSON.parse(output).suggestions[0].score;
await compare("The coach on lagoon", ["coach", strategy, "--field", "lagoon"], 5, 0.4, bestScore);
