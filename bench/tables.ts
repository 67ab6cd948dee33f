// The table load alone, on Caselle and on boardgame.io's in-memory server.
import { openBoardgameTable, serveBoardgame } from "./load/boardgame-table.ts";
import { openCaselleTable } from "./load/caselle-table.ts";
import { DEVICES, type LoadTable, TABLES, THROWS_A_SECOND, throwAtPace } from "./load/throws.ts";
import { alternate, judge, median, medianOf, percentile, report } from "./support/measure.ts";
import { type ServerProcess, scratchFolder, serveCaselle, type Usage } from "./support/processes.ts";

const ROUNDS = 5;
const SECONDS = 15;
/** Another build's `dist/cli/main.js`, to set beside this one. */
const OTHER_BUILD = process.env.CASELLE_BESIDE;

interface Result extends Usage {
  readonly p50: number;
  readonly p99: number;
}

async function loadOn(server: ServerProcess, open: (url: string) => Promise<LoadTable>): Promise<Result> {
  const tables: LoadTable[] = [];
  while (tables.length < TABLES) tables.push(await open(server.url));
  const latencies = await throwAtPace(tables, SECONDS);
  for (const table of tables) table.close();
  return { p50: median(latencies), p99: percentile(latencies, 0.99), ...(await server.stop()) };
}

const beside: object = OTHER_BUILD
  ? { "The other build": async () => loadOn(await serveCaselle(scratchFolder(), OTHER_BUILD), openCaselleTable) }
  : {};
const runs = await alternate(ROUNDS, {
  Caselle: async () => loadOn(await serveCaselle(scratchFolder()), openCaselleTable),
  "Caselle, by requests": async () =>
    loadOn(await serveCaselle(scratchFolder()), (url) => openCaselleTable(url, "request")),
  "boardgame.io": async () => loadOn(await serveBoardgame(), openBoardgameTable),
  ...beside,
});

report(
  `${TABLES} tables of ${DEVICES} devices, ${THROWS_A_SECOND} throws a second each`,
  `${ROUNDS} runs of ${SECONDS} s`,
);
for (const [name, results] of Object.entries(runs)) {
  const [p50, p99] = [medianOf(results, "p50"), medianOf(results, "p99")].map((wait) => wait.toFixed(2));
  report(`${name}: median and p99`, `${p50} ms, ${p99} ms`);
  report("  p99 of each run", results.map((each) => each.p99.toFixed(1)).join(", "));
}
const ratio = medianOf(runs.Caselle, "p99") / medianOf(runs["boardgame.io"], "p99");
report("Caselle's p99 over boardgame.io's", `${ratio.toFixed(2)}×`);
judge("no worse than boardgame.io", ratio <= 1);
