import { expect, it, onTestFinished, vi } from "vitest";
import { AccountExport } from "../../src/api/accounts.ts";
import { ClassExport } from "../../src/api/classes.ts";
import {
  DAY,
  HOUR,
  MAX_BATTLES_A_DAY,
  MAX_BATTLES_A_MINUTE,
  MAX_FOUGHT_BYTES,
  MAX_KEPT_BYTES_AN_HOUR,
  MAX_SAVED_BYTES_AN_HOUR,
  MAX_VERSIONS_BYTES,
  MINUTE,
} from "../../src/api/limits.ts";
import { ARENA, type Database } from "../../src/server/database/database.ts";
import { Workers } from "../../src/server/threads/workers.ts";
import { expectLevelToMatchHistory, IDLER, openLadder, openSite, WINNER } from "./support/site.ts";

/** Does `meanwhile` during each of the next battles, and tells how many were played. It hangs if they hold the lock. */
function duringBattles(count: number, meanwhile: () => Promise<unknown>) {
  const { fight } = Workers.prototype;
  const spy = vi.spyOn(Workers.prototype, "fight").mockImplementation(async function (this: Workers, task) {
    if (spy.mock.calls.length <= count) await meanwhile();
    return fight.call(this, task);
  });
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.length;
}

/** As if all but one of an allowance had been used. */
function nearlySpend(database: Database, key: string, most: number) {
  return database.write(ARENA, (db) =>
    db
      .updateTable("throttles")
      .set({ count: most - 1 })
      .where("key", "like", `${key}:%`)
      .execute(),
  );
}

it("others write while a battle is played, even one that must be played again", async () => {
  const { tank, setLevel } = await openLadder();
  const [ada, bo] = [await tank("Ada", WINNER), await tank("Bo", IDLER)];
  let level = 1;
  const played = duringBattles(2, async () => {
    await setLevel("Bo", ++level);
    await bo.use(`# ${level}\n${IDLER}`);
  });
  const { tanks } = await ada.ok("POST /battles", { opponent: "Bo" });
  expect([played(), tanks[1].level, tanks[1].levelChange]).toEqual([3, 3, -1]);
});

it("a lobby that changes during its battle fights as it now is, and one that never rests is told so", async () => {
  const { stranger } = await openSite();
  const ada = await stranger.signUp("Ada");
  const { code } = await ada.ok("POST /lobbies", { houseTanks: ["recruit"] });
  let equalLevel = 1;
  duringBattles(32, () => ada.ok(`PATCH /lobbies/${code}`, { equalLevel: ++equalLevel }));
  expect(await ada.refusal(`POST /lobbies/${code}/start`)).toBe("409 lineup-changed");
  const { battle } = await ada.ok(`POST /lobbies/${code}/start`);
  expect(await ada.ok(`GET /battles/${battle.id}/summary`)).toMatchObject({ id: 1, tanks: [{ level: 33 }, {}] });
});

it("a crowd that challenges one tank at once all get their battles, without playing them over and over", async () => {
  const { tank, stranger } = await openLadder();
  await tank("Champion", WINNER);
  const crowd = [];
  while (crowd.length < 8) crowd.push(await tank(`Guest ${crowd.length}`, IDLER));
  const played = duringBattles(0, async () => undefined);
  await Promise.all(crowd.map((guest) => guest.ok("POST /battles", { opponent: "Champion" })));
  expect(played()).toBeLessThanOrEqual(3 * crowd.length);
  await expectLevelToMatchHistory(stranger, "Champion");
});

it.each([
  [MAX_BATTLES_A_MINUTE, MINUTE, "a minute: try again in a minute"],
  [MAX_BATTLES_A_DAY, DAY, "a day: try again in 24 hours"],
])("a player starts %i battles in %i ms, and then is refused before any is played", async (most, within, words) => {
  const { stranger, database, passTime } = await openSite();
  const [ada, bo] = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const { code } = await ada.ok("POST /lobbies", { houseTanks: ["recruit"] });
  await ada.ok("POST /battles");
  await nearlySpend(database, `battles:${within}`, most);
  await ada.ok("POST /battles");
  const played = duringBattles(0, async () => undefined);
  const { body, headers } = await ada.call("POST /battles");
  expect(body).toMatchObject({ status: 429, code: "too-many-battles", detail: expect.stringContaining(words) });
  expect(await ada.refusal(`POST /lobbies/${code}/start`)).toBe("429 too-many-battles");
  expect([played(), headers.get("retry-after")]).toEqual([0, `${within / 1000}`]);
  await bo.ok("POST /battles", { opponent: "Ada" });
  passTime(within);
  for (const _ of [1, 2]) await ada.ok("POST /battles");
});

it("saves and kept answers have an hour's allowance, and a draft is kept all the same", async () => {
  const { stranger, database, passTime } = await openSite();
  const ada = await stranger.signUp("Ada");
  const id = await ada.use(IDLER);
  await nearlySpend(database, "saved", MAX_SAVED_BYTES_AN_HOUR);
  await ada.ok(`PATCH /strategies/${id}`, { revision: 1, source: WINNER });
  const plan = { name: "Plan", source: IDLER };
  expect([
    await ada.refusal(`PATCH /strategies/${id}`, { revision: 2, source: IDLER }),
    await ada.refusal("POST /strategies", plan),
    await ada.refusal("POST /strategies/import", { strategies: [plan] }),
  ]).toEqual(Array(3).fill("429 too-many-saves"));
  await ada.ok(`PATCH /strategies/${id}`, { revision: 2, draft: "if" });

  passTime(HOUR);
  const add = (key: string) => ada.with({ "idempotency-key": key }).refusal("POST /strategies", plan);
  await add("a");
  await nearlySpend(database, "kept", MAX_KEPT_BYTES_AN_HOUR);
  expect([await add("b"), await add("c"), await add("a")]).toEqual([
    "201 undefined",
    "429 too-much-created",
    "201 undefined",
  ]);
});

it("an account over its size loses nothing and still fights, but grows only once there is room", async () => {
  const { stranger, database } = await openSite();
  const ada = await stranger.signUp("Ada");
  const id = await ada.use(IDLER);
  const huge = { source: "#".repeat(MAX_VERSIONS_BYTES + 1) };
  await database.write(ARENA, (db) =>
    db.updateTable("strategy_versions").set(huge).where("strategy_id", "=", 1).execute(),
  );
  const plan = { name: "New", source: WINNER };
  expect([
    await ada.refusal(`PATCH /strategies/${id}`, { revision: 1, source: WINNER }),
    await ada.refusal("POST /strategies", plan),
    await ada.refusal("POST /strategies/import", { strategies: [plan] }),
  ]).toEqual(Array(3).fill("409 garage-full"));
  await ada.ok(`PATCH /strategies/${id}`, { revision: 1, draft: WINNER, name: "Renamed" });
  await ada.ok("POST /battles");
  expect((await ada.ok("GET /strategies/1/versions")).versions[0].source.length).toBe(huge.source.length);
  await ada.ok("DELETE /strategies/1");
  await ada.ok("POST /strategies", plan);
});

it("once a player's share of fought texts is full, battles go on, and only new texts are left out", async () => {
  const { stranger, database } = await openSite();
  const ada = await stranger.signUp("Ada");
  await database.write(ARENA, (db) =>
    db
      .updateTable("players")
      .set({ fought_bytes: MAX_FOUGHT_BYTES - 1 })
      .execute(),
  );
  const shown = [];
  for (const source of [WINNER, IDLER, WINNER]) {
    await ada.use(source);
    const { id } = await ada.ok("POST /battles");
    shown.push((await ada.ok(`GET /battles/${id}`)).tanks[0].strategy?.source);
  }
  expect(shown).toEqual([WINNER, undefined, WINNER]);
});

it("an import tells namesakes apart, and knows a copy even within itself", async () => {
  const ada = await (await openSite()).stranger.signUp("Ada");
  const strategies = ["# a", "# b", "# a", "if"].map((source) => ({ name: "My tank", source }));
  for (const _ of [1, 2]) expect((await ada.ok("POST /strategies/import", { strategies })).ids).toEqual([2, 3, 2, 4]);
});

it("an account's export and a class's are sent as they are read, and are whole", async () => {
  const { makeAdmin, database } = await openSite();
  const admin = await makeAdmin();
  const texts = Array.from({ length: 45 }, (_, index) => `# "${index}" ${"è".repeat(3000)}`);
  const rows = texts.map((source, index) => ({ player_id: 1, digest: `${-index}`, source }));
  await database.write(ARENA, (db) => db.insertInto("battle_sources").values(rows).execute());
  const { id } = await admin.ok("POST /classes", { name: "1A", pupils: ["Ada", "Bo"] });
  await admin.ok("POST /tournaments");
  const [own, school] = [await admin.call("GET /me/export"), await admin.call(`GET /classes/${id}/export`)];
  expect([own, school].map(({ headers }) => headers.get("transfer-encoding"))).toEqual(["chunked", "chunked"]);
  expect(own.body).toMatchObject({ foughtWith: texts, battles: [], tournaments: [{ id: 1, source: null }] });
  expect([AccountExport.parse(own.body), ClassExport.parse(school.body)]).toEqual([own.body, school.body]);
});
