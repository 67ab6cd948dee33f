// The class tournament on a real server with SQLite, and how long other requests wait meanwhile.
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { AnswerOf } from "../src/api/routes.ts";
import { league } from "../src/tanks/index.ts";
import { Api, makeAdmin } from "./support/api.ts";
import { CLASS } from "./support/class.ts";
import { judge, median, report } from "./support/measure.ts";
import { scratchFolder, serveCaselle } from "./support/processes.ts";

const PAUSE_MS = 20;

const server = await serveCaselle(scratchFolder());
const admin = await makeAdmin(server);
for (const { name, strategy } of CLASS) await new Api(server.url).signUp(name, strategy);

const start = performance.now();
const { id } = await admin.call("POST /tournaments", { body: { entrants: CLASS.map(({ name }) => name) } });
const waits: number[] = [];
let tournament: AnswerOf<"GET /tournaments/:id">;
do {
  await setTimeout(PAUSE_MS);
  const asked = performance.now();
  tournament = await admin.call("GET /tournaments/:id", { at: id });
  waits.push(performance.now() - asked);
} while (tournament.status === "running");
const seconds = (performance.now() - start) / 1000;
await server.stop();

report(`${CLASS.length} tanks on open, ${tournament.progress.done} battles`, `${seconds.toFixed(1)} s`);
const [usual, worst] = [median(waits), Math.max(...waits)].map((wait) => wait.toFixed(0));
report(`${waits.length} requests meanwhile: median and slowest`, `${usual} ms, ${worst} ms`);
judge("the league's standings", isDeepStrictEqual(tournament.standings, league(CLASS).standings));
judge("within 10 s", seconds <= 10);
