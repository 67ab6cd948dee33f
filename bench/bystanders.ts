// How long a pupil of another class waits while somebody asks for something heavy.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { type Api, makeAdmin } from "./support/api.ts";
import { judge, millisecondsUntil, report } from "./support/measure.ts";
import { CASELLE, type ServerProcess, scratchFolder, serveCaselle, startNodeServer } from "./support/processes.ts";

const SHOOTER = "if enemy in line of fire then shoot\notherwise turn right";
/** 45 KB of rules, of which none ever fires. */
const PONDERER = Array.from({ length: 200 }, (_, rule) => {
  const tests = Array.from(
    { length: 9 },
    (_, test) => `${test % 2 ? "my ground" : "enemy distance"} > ${1000 + 9 * rule + test}`,
  );
  return `if ${tests.join(" or ")} or turn = ${499 - rule} then wait`;
}).join("\n");
const golden = (name: string): object =>
  JSON.parse(readFileSync(new URL(`../test/golden/${name}.json`, import.meta.url), "utf8"));

function classOf(strategies: number, source: string): object {
  const savedAt = "2026-01-01T00:00:00.000Z";
  const strategy = {
    name: "Plan",
    source,
    draft: null,
    active: false,
    updatedAt: savedAt,
    versions: [{ version: 1, source, savedAt }],
  };
  const pupils = Array.from({ length: 200 }, (_, index) => ({
    id: index + 1,
    realName: `Pupil ${index}`,
    tank: { name: `Tank ${index}`, level: 1, wins: 0, draws: 0, defeats: 0 },
    lessons: [],
    strategies: Array(strategies).fill(strategy),
  }));
  return { format: "caselle-class", version: 1, name: "Large", pupils };
}

async function measure(database: string, server: ServerProcess): Promise<void> {
  const teacher = await makeAdmin(server);
  const byCard = async (code = ""): Promise<Api> =>
    teacher.bearing((await teacher.call("POST /sessions/card", { body: { code } })).token);
  const other = await teacher.call("POST /classes", { body: { name: "Other", pupils: ["Bystander"] } });
  const bystander = await byCard(other.cards[0]?.code);
  const requests = [
    () => bystander.call("PUT /me/presence"),
    () => bystander.call("GET /me"),
    () => bystander.call("PUT /me/lessons/:id", { at: "shoot", body: { source: SHOOTER } }),
  ];
  for (const request of requests) await request();

  let worstShare = 0;
  async function beside<Result>(label: string, heavy: () => Promise<Result>): Promise<Result> {
    // Making the body is this process's own work, and is over when `heavy` returns.
    const working = heavy();
    let [isOver, slowest] = [false, 0];
    const whole = millisecondsUntil(() => working).finally(() => {
      isOver = true;
    });
    while (!isOver) for (const request of requests) slowest = Math.max(slowest, await millisecondsUntil(request));
    const share = slowest / (await whole);
    worstShare = Math.max(worstShare, share);
    report(`${database}: ${label}`, `${slowest.toFixed(0)} ms of ${(await whole).toFixed(0)} ms, ${share.toFixed(2)}×`);
    return working;
  }
  const refused = (cause: string, asking: Promise<unknown>): Promise<void> =>
    asking.then(
      () => Promise.reject(new Error("it was not refused")),
      (error) => (error.message.includes(cause) ? undefined : Promise.reject(error)),
    );

  const large = await beside("importing 200 pupils with 200 strategies", () =>
    teacher.call("POST /classes/import", { body: classOf(200, SHOOTER) }),
  );
  await beside("erasing that class", () => teacher.call("DELETE /classes/:id", { at: large.id }));
  const { id, cards } = await beside("importing 200 pupils with a long strategy", () =>
    teacher.call("POST /classes/import", { body: classOf(1, PONDERER) }),
  );
  const fields = (await teacher.call("GET /fields")).fields.slice(0, 1).map((field) => field.id);
  const entrants = cards.map(({ tankName }) => tankName);
  const tournament = await beside("starting their tournament", () =>
    teacher.call("POST /tournaments", { body: { entrants, fields } }),
  );
  await teacher.call("POST /tournaments/:id/cancel", { at: tournament.id });

  const exercise = {
    ...golden("exercise-v1"),
    field: `${"111111......222222\n".repeat(2)}111111.......22222\n${".".repeat(18)}`,
    settings: {},
    goal: { kind: "win", percent: 50 },
  };
  await teacher.call("PUT /classes/:id/exercises/:lesson", {
    at: [id, "x-quick-draw"],
    body: { source: JSON.stringify(exercise) },
  });
  const pupil = await byCard(cards[0]?.code);
  await beside("handing in 200 rules, for 9,792 starts", () =>
    pupil.call("PUT /me/lessons/:id", { at: "x-quick-draw", body: { source: PONDERER } }),
  );

  const strategies = Array.from({ length: 199 }, (_, index) => {
    const texts = Array.from({ length: 100 }, (_, version) => `# ${index}, ${version}\n${SHOOTER}`);
    const versions = texts.map((source) => ({ source, savedAt: "2026-01-01T00:00:00.000Z" }));
    return { name: `Plan ${index}`, source: texts.at(-1), versions };
  });
  const source = JSON.stringify({ format: "caselle-work", version: 2, owner: "Pupil", strategies, lessons: [] });
  await beside("opening a work file of 19,900 versions", () => pupil.call("POST /me/work", { body: { source } }));

  const flood = Buffer.from(`{"pupils":[${"{},".repeat(5_000_000)}{}]}`);
  await beside("a pupil's 15 MB of {}, 20 times as an import and as a work file", async () => {
    for (let time = 0; time < 20; time++) {
      await refused("teacher-only", pupil.call("POST /classes/import", { body: flood }));
      await refused("too-large", pupil.call("POST /me/work", { body: flood }));
    }
  });

  const { peakMegabytes } = await server.stop();
  report(`${database}: peak memory`, `${peakMegabytes.toFixed(0)} MB`);
  judge(`on ${database}, a fifth of the heavy request's time, and 400 MB`, worstShare < 0.2 && peakMegabytes < 400);
}

const cluster = process.env.CASELLE_TEST_POSTGRES;
if (cluster) {
  const args = [CASELLE, "serve", "--port", "0", "--data", scratchFolder(), "--log-level", "warn"];
  await measure("PostgreSQL", await startNodeServer(args, { DATABASE_URL: cluster }));
} else {
  await measure("SQLite", await serveCaselle(scratchFolder()));
  // The script makes a throwaway cluster, and runs this file again with its address.
  const { status } = spawnSync("bash", [".ci/postgres", "--exec", "npx", "tsx", "bench/bystanders.ts"], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
