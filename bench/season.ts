// The league on a real server with SQLite: a new season, a new entry, and reading the table.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { at } from "../src/base/errors.ts";
import { seededRandom } from "../src/base/random.ts";
import { createPlayer } from "../src/server/accounts/sign-up.ts";
import { ARENA, databaseFile, openDatabase } from "../src/server/database/database.ts";
import { keepResults, keepText, rulesIn } from "../src/server/league/results.ts";
import { openSeason } from "../src/server/league/seasons.ts";
import { entriesOf, settle } from "../src/server/league/settle.ts";
import { builtInField, duel } from "../src/tanks/index.ts";
import { Api, makeAdmin } from "./support/api.ts";
import { alternate, judge, median, millisecondsOf, millisecondsUntil, report } from "./support/measure.ts";
import { CASELLE, runNode, type ServerProcess, scratchFolder, serveCaselle } from "./support/processes.ts";

const FIELDS = ["island", "sandbar", "lagoon"];
const PAGE = { query: "?limit=50" };

/** Distinct strategies: each joins the first rules of one of a class's to another's. */
const STRATEGIES = (() => {
  const folder = new URL("../test/cases/tide-class/", import.meta.url);
  const texts = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
  const joined = texts.flatMap((_, shift) =>
    texts.map(
      (text, index) =>
        (shift === 0
          ? ""
          : (at(texts, (index + shift) % texts.length).match(/^if .*\n/gm) ?? []).slice(0, 2).join("")) + text,
    ),
  );
  return [...new Set(joined.map((text) => rulesIn(text, "source")))];
})();

interface Filled {
  readonly server: ServerProcess;
  readonly admin: Api;
  readonly folder: string;
}

/** A server whose table is full. Playing it would take an hour at 1,000, so those results are made up. */
async function leagueOf(size: number): Promise<Filled> {
  const folder = scratchFolder();
  await (await serveCaselle(folder)).stop();
  const database = await openDatabase({ folder });
  await database.write(ARENA, async (db, announce) => {
    const write = { db, announce, now: Date.now() };
    const season = await openSeason(write, 0);
    for (const [index, rules] of STRATEGIES.slice(0, size).entries()) {
      const player_id = await createPlayer(
        db,
        { name: `p${index}`, passwordHash: "", language: "en" },
        false,
        write.now,
      );
      await db
        .insertInto("league_entries")
        .values({ season_id: season.id, player_id, waiting_id: await keepText(write, rules) })
        .execute();
    }
    const texts = (await entriesOf(db, season)).map(({ waiting_id }) => waiting_id ?? 0);
    const random = seededRandom(1);
    for (const [index, entrant] of texts.entries()) {
      for (const field of FIELDS.keys()) {
        const scores = texts
          .slice(0, index)
          .map((rival): [number, [number, number, number]] => [rival, [random.below(999), 1, random.below(999)]]);
        await keepResults(db, season, { entrant, field }, scores);
      }
    }
    await settle(write, season);
  });
  await database.close();
  const server = await serveCaselle(folder);
  return { server, admin: await makeAdmin(server), folder };
}

/** Reads the table's first page until nothing is pending. Gives the slowest of those requests. */
async function untilSettled(reader: Api, pause: number): Promise<number> {
  for (let slowest = 0; ; await setTimeout(pause)) {
    const asked = performance.now();
    const { pending } = await reader.call("GET /league", PAGE);
    slowest = Math.max(slowest, performance.now() - asked);
    if (pending === 0) return slowest;
  }
}

async function enterAmong(size: number, { admin }: Filled): Promise<{ entered: number; alone: number }> {
  const times = await alternate(3, {
    async entered(round) {
      const { id } = await admin.call("POST /strategies", {
        body: { name: "New", source: at(STRATEGIES, 1100 + round) },
      });
      return millisecondsUntil(() =>
        admin.call("PUT /league/me", { body: { strategyId: id } }).then(() => untilSettled(admin, 25)),
      );
    },
    alone: (round) =>
      millisecondsOf(() => {
        for (const field of FIELDS.map(builtInField))
          for (const rival of STRATEGIES.slice(0, size)) duel(at(STRATEGIES, 1100 + round), rival, { field });
      }),
  });
  const [entered, alone] = [median(times.entered), median(times.alone)];
  const figures = `${(entered / 1000).toFixed(2)} s, ${(entered / alone).toFixed(2)}×`;
  report(`From entering to the new rank among ${size + 1}, and over its duels alone`, figures);
  return { entered, alone };
}

const [small, middling, full] = [await leagueOf(100), await leagueOf(199), await leagueOf(999)];
report("The database, with a season of 1,000", `${(statSync(databaseFile(full.folder)).size / 1e6).toFixed(0)} MB`);

const reads = await alternate(200, {
  small: () => millisecondsUntil(() => small.admin.call("GET /league", PAGE)),
  full: () => millisecondsUntil(() => full.admin.call("GET /league", PAGE)),
});
const growth = median(reads.full) / median(reads.small);
report(
  "A page of the table at 1,000, and over the time at 100",
  `${median(reads.full).toFixed(1)} ms, ${growth.toFixed(2)}×`,
);
judge("under 2×", growth < 2);
await small.server.stop();

const { entered, alone } = await enterAmong(199, middling);
judge("2 s, and under 2×", entered <= 2000 && entered < 2 * alone);
const amongAll = await enterAmong(999, full);
const { peakMegabytes } = await full.server.stop();
report("That server's peak memory", `${peakMegabytes.toFixed(0)} MB`);
judge("10 s, and 400 MB", amongAll.entered <= 10_000 && peakMegabytes < 400);

// At another level, so that nothing is known.
const { fields } = (await middling.admin.call("GET /league")).season;
let slowest = 0;
const season = await millisecondsUntil(async () => {
  await middling.admin.call("POST /league/seasons", { body: { level: 5, fields } });
  slowest = await untilSettled(new Api(middling.server.url), 250);
});
await middling.server.stop();
const files = STRATEGIES.slice(0, 200).map((rules, index) => {
  const path = join(middling.folder, `s${index}.tank`);
  writeFileSync(path, rules);
  return path;
});
const onFields = FIELDS.flatMap((name) => ["--field", name]);
const threads = String(Math.min(Math.max(availableParallelism() - 1, 1), 8));
const command = await runNode([
  CASELLE,
  "tanks",
  "league",
  ...files,
  ...onFields,
  "--level",
  "5",
  "--threads",
  threads,
  "--json",
]);
const ratio = season / 1000 / command.seconds;
report("A new season of 200, and over `caselle tanks league`", `${(season / 1000).toFixed(0)} s, ${ratio.toFixed(2)}×`);
report("The slowest request meanwhile", `${slowest.toFixed(0)} ms`);
judge("under 1.5×", ratio < 1.5);
