// Goose tables, ranked battles and tournaments, all at once on one server with SQLite.
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { FoughtBattle } from "../src/api/ladder.ts";
import type { AnswerOf } from "../src/api/routes.ts";
import { at } from "../src/base/errors.ts";
import { league } from "../src/tanks/index.ts";
import { type CaselleTable, openCaselleTable } from "./load/caselle-table.ts";
import { atMoments, TABLES, throwAtPace, WARM_UP_SECONDS } from "./load/throws.ts";
import { Api, makeAdmin } from "./support/api.ts";
import { CLASS } from "./support/class.ts";
import { judge, median, millisecondsUntil, percentile, report } from "./support/measure.ts";
import { scratchFolder, serveCaselle } from "./support/processes.ts";

const SECONDS = 60;
const PLAYERS = 300;
const BATTLES_A_SECOND = 30;
const LOOK_AT_TOURNAMENT_MS = 250;

const folder = scratchFolder();
const server = await serveCaselle(folder);
const admin = await makeAdmin(server);
const players: Api[] = [];
for (let index = 0; index < PLAYERS; index++) {
  const { name, strategy } = at(CLASS, index % CLASS.length);
  players.push(await new Api(server.url).signUp(index < CLASS.length ? name : `${name}-${index}`, strategy));
}
const tables: CaselleTable[] = [];
while (tables.length < TABLES) tables.push(await openCaselleTable(server.url));

const battles: FoughtBattle[] = [];
const battleTimes: number[] = [];

function fightAtPace(): Promise<unknown> {
  const gap = 1000 / BATTLES_A_SECOND;
  const moments = Array.from({ length: (WARM_UP_SECONDS + SECONDS) * BATTLES_A_SECOND }, (_, index) => index * gap);
  const fighting = players.map((player, index) =>
    atMoments(
      moments.filter((_, battle) => battle % PLAYERS === index),
      async () => {
        battleTimes.push(await millisecondsUntil(async () => battles.push(await player.call("POST /battles"))));
      },
    ),
  );
  return Promise.all(fighting);
}

/** One after another, for as long as the load lasts. */
async function holdTournaments(): Promise<AnswerOf<"GET /tournaments/:id">[]> {
  const ended = [];
  const body = { entrants: CLASS.map(({ name }) => name) };
  for (const until = performance.now() + (WARM_UP_SECONDS + SECONDS) * 1000; performance.now() < until; ) {
    const { id } = await admin.call("POST /tournaments", { body });
    let tournament: AnswerOf<"GET /tournaments/:id">;
    do {
      await setTimeout(LOOK_AT_TOURNAMENT_MS);
      tournament = await admin.call("GET /tournaments/:id", { at: id });
    } while (tournament.status === "running");
    ended.push(tournament);
  }
  return ended;
}

// Any refusal, and any throw that a device does not hear of, ends the benchmark with its cause.
const [latencies, tournaments] = await Promise.all([throwAtPace(tables, SECONDS), holdTournaments(), fightAtPace()]);
for (const table of tables) table.close();
const { peakMegabytes } = await server.stop();

const restarted = await serveCaselle(folder);
const reader = new Api(restarted.url);
let lost = 0;
for (const table of tables) if (!(await table.isKeptBy(reader))) lost++;
for (const { id, tanks } of battles) {
  const kept = await reader.call("GET /battles/:id/summary", { at: id });
  if (
    !isDeepStrictEqual(
      kept.tanks,
      tanks.map((tank) => ({ ...tank, mine: false })),
    )
  )
    lost++;
}
await restarted.stop();

const spread = (times: readonly number[]): string =>
  [median(times), percentile(times, 0.99), Math.max(...times)].map((time) => `${time.toFixed(1)} ms`).join(", ");
const ranked = battles.filter((battle) => battle.ranked).length;
const { standings } = league(CLASS);
report(`${latencies.length} throws in ${SECONDS} s, to other devices: median, p99, slowest`, spread(latencies));
report(`${battles.length} battles, ${ranked} of them ranked: median, p99, slowest`, spread(battleTimes));
report(`Tournaments of ${CLASS.length} tanks meanwhile`, `${tournaments.length}`);
report("The server's peak memory", `${peakMegabytes.toFixed(0)} MB`);
judge("no error, and every table and battle is there after a restart", lost === 0);
judge(
  "every tournament has the league's standings",
  tournaments.every((each) => isDeepStrictEqual(each.standings, standings)),
);
judge("p99 under 50 ms", percentile(latencies, 0.99) < 50);
judge("under 250 MB", peakMegabytes < 250);
