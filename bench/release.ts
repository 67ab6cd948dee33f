// The league and the live score, beside those of the last release. It is built from git history, which needs the network.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.ts";
import { CLASS } from "./support/class.ts";
import { EDITS, openWorkshop, timeEdit } from "./support/edits.ts";
import { alternate, judge, median, medianOf, report } from "./support/measure.ts";
import { CASELLE, type Run, runNode, scratchFolder, serveCaselle } from "./support/processes.ts";

const RELEASE = process.env.CASELLE_RELEASE ?? "9b992ff";
const LEAGUES = 25;

/** Returns the path of its command. */
function buildRelease(): string {
  const folder = scratchFolder();
  execFileSync("git", ["clone", "--quiet", "--no-checkout", ".", folder]);
  execFileSync("git", ["-C", folder, "checkout", "--quiet", RELEASE]);
  execFileSync(process.execPath, [join(folder, "scripts/ready.js")], { stdio: "pipe" });
  return join(folder, "dist/cli/main.js");
}

function compare(label: string, ours: number, theirs: number): void {
  report(label, `${ours.toFixed(0)} ms, and ${theirs.toFixed(0)} ms at ${RELEASE}: ${(ours / theirs).toFixed(2)}×`);
  judge("no slower", ours <= theirs);
}

async function compareLeagues(released: string): Promise<void> {
  const league = (command: string): Promise<Run> =>
    runNode([command, "tanks", "league", ...CLASS.map(({ path }) => path), "--field", "open", "--json"]);
  const { ours, theirs } = await alternate(LEAGUES, { ours: () => league(CASELLE), theirs: () => league(released) });
  const cpuOf = (runs: readonly Run[]): number => 1000 * medianOf(runs, "cpuSeconds");
  compare(`The class's league, in CPU time (median of ${LEAGUES})`, cpuOf(ours), cpuOf(theirs));
  report("  From start to exit", `${(medianOf(ours, "seconds") / medianOf(theirs, "seconds")).toFixed(2)}×`);
  judge("the same standings", new Set([...ours, ...theirs].map(({ output }) => output)).size === 1);
}

async function compareLiveScores(released: string): Promise<void> {
  const [browser, ourSite, theirSite] = await Promise.all([
    launchChromium(),
    serveCaselle(scratchFolder()),
    serveCaselle(scratchFolder(), released),
  ]);
  try {
    const ourPage = await openWorkshop(browser, ourSite.url, "open");
    const theirPage = await openWorkshop(browser, theirSite.url, "open");
    const { ours, theirs } = await alternate(EDITS, {
      ours: (number) => timeEdit(ourPage, number),
      theirs: (number) => timeEdit(theirPage, number),
    });
    compare(`Edit to score on open (median of ${EDITS})`, median(ours), median(theirs));
  } finally {
    await Promise.all([browser.close(), ourSite.stop(), theirSite.stop()]);
  }
}

const released = buildRelease();
await compareLeagues(released);
await compareLiveScores(released);
