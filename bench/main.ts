// Runs every benchmark, or those named: `npm run bench -- league`.
import { report } from "./support/measure.ts";
import { stolenDuring } from "./support/steal.ts";

const BENCHMARKS: Readonly<Record<string, () => Promise<unknown>>> = {
  league: () => import("./league.ts"),
  duels: () => import("./duels.ts"),
  melee: () => import("./melee.ts"),
  tournament: () => import("./tournament.ts"),
  season: () => import("./season.ts"),
  "class-files": () => import("./class-files.ts"),
  "live-score": () => import("./live-score.ts"),
  release: () => import("./release.ts"),
  coach: () => import("./coach.ts"),
  goose: () => import("./goose.ts"),
  start: () => import("./start.ts"),
  tables: () => import("./tables.ts"),
  load: () => import("./load.ts"),
  growth: () => import("./growth.ts"),
  bounds: () => import("./bounds.ts").then(() => import("./bystanders.ts")),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
for (const name of names) {
  const run = BENCHMARKS[name];
  if (!run) throw new Error(`There is no benchmark "${name}"; choose from ${Object.keys(BENCHMARKS).join(", ")}`);
  console.log(`\n${name}`);
  const stolen = await stolenDuring(run);
  if (stolen) report("CPU time that this machine's host withheld meanwhile", `${(100 * stolen).toFixed(1)}%`);
}
