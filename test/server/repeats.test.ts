import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { HOUR } from "../../src/api/limits.ts";
import type { RouteTable } from "../../src/api/route.ts";
import { ROUTE_GROUPS } from "../../src/api/routes.ts";
import { issueSetupToken } from "../../src/server/accounts/sign-up.ts";
import { writeBackup } from "../../src/server/backup/write.ts";
import { ARENA, type Database } from "../../src/server/database/database.ts";
import { NEWEST_SCHEMA, tablesAt } from "../../src/server/database/migrate.ts";
import { deleteExpired } from "../../src/server/housekeeping.ts";
import { tempFile } from "../cli/run.ts";
import { type Client, PASSWORD } from "./support/client.ts";
import { CORRIDOR, historyOf, IDLER, openSite } from "./support/site.ts";

const keyed = (client: Client, key: string = randomUUID()) => client.with({ "idempotency-key": key });

async function everyRow({ read }: Database) {
  const rows = [];
  for (const [table] of tablesAt(NEWEST_SCHEMA))
    rows.push(...(await sql`select * from ${sql.table(table)}`.execute(read)).rows);
  return rows;
}

it("every route that creates something answers a repeat as it did at first, and changes nothing", async () => {
  const { stranger, makeAdmin, database } = await openSite();
  const [admin, ada] = [await makeAdmin(), await stranger.signUp("Ada")];
  const table = await stranger.ok("POST /tables", { waiting: true });
  const lobby = await admin.ok("POST /lobbies");
  const { code } = await admin.ok(`GET /tournaments/${(await admin.ok("POST /tournaments")).id}`);
  const { id, cards } = await admin.ok("POST /classes", { name: "1A", pupils: ["Bo"] });
  const work = { source: readFileSync("test/golden/work-v1.json", "utf8") };
  const requests: Record<string, [Client, body?: object, at?: unknown]> = {
    "POST /battles": [ada],
    "POST /strategies": [ada, { name: "Plan", source: IDLER }],
    "POST /strategies/import": [ada, { strategies: [{ name: "Draft", source: "if" }] }],
    "POST /lobbies": [ada],
    "PUT /lobbies/:code/me": [ada, {}, lobby.code],
    "POST /fields": [admin, { source: CORRIDOR }],
    "POST /boards": [admin, { source: '{ "name": "Plain" }' }],
    "POST /tournaments": [ada],
    "POST /tournaments/join": [ada, { code }],
    "POST /tables": [stranger, { players: ["Ada"] }],
    "POST /tables/:code/seats": [stranger, { players: ["Bo"] }, table.code],
    "POST /tables/:code/claims": [stranger, { seat: 2 }, table.code],
    "POST /classes": [admin, { name: "2A", pupils: ["Cy"] }],
    "POST /classes/import": [admin, await admin.ok(`GET /classes/${id}/export`)],
    "POST /classes/:id/pupils": [admin, { pupils: ["Di"] }, id],
    "POST /classes/:id/cards": [admin, {}, id],
    "POST /pupils/:id/card": [admin, {}, cards[0].pupilId],
    "POST /pupils/:id/work": [admin, work, cards[0].pupilId],
    "POST /me/work": [ada, work],
    "POST /admin/invitations": [admin],
    "POST /league/seasons": [admin, {}],
  };
  for (const [name, [client, body, at]] of Object.entries(requests)) {
    const send = () => keyed(client, "one key for all").call(name.replace(/:\w+/, `${at}`), body);
    const answers = await Promise.all([send(), send(), send()]);
    const stored = await everyRow(database);
    answers.push(await send());
    expect(answers[0].status, name).toBeLessThan(300);
    expect(new Set(answers.map(({ status, text }) => `${status} ${text}`)).size, name).toBe(1);
    expect(await everyRow(database), name).toEqual(stored);
  }
  const declared = Object.values<RouteTable>(ROUTE_GROUPS).flatMap(Object.entries);
  const creating = (isWanted) => declared.flatMap(([name, { creates }]) => (isWanted(creates) ? name : [])).sort();
  expect(creating((what) => what && what !== "password")).toEqual(Object.keys(requests).sort());
  // Each of these has its test below.
  expect(creating((what) => what === "password")).toEqual(["POST /accounts", "POST /setup", "PUT /me/password"]);
});

it.each(["POST /accounts", "POST /setup"])(
  "a repeated %s signs in, but only with the same key and password",
  async (route) => {
    const { stranger, database } = await openSite();
    const link = route === "POST /setup" ? { token: await issueSetupToken(database) } : {};
    const [ada, body] = [keyed(stranger), { name: "Ada", password: PASSWORD, ...link }];
    const answers = await Promise.all([1, 2, 3].map(() => ada.call(route, body)));
    for (const { status, body } of answers)
      expect([status, (await stranger.bearing(body.token).me()).account.name]).toEqual([201, "Ada"]);
    expect(answers.filter(({ headers }) => headers.has("idempotent-replayed"))).toHaveLength(2);
    expect(answers[2].headers.get("set-cookie")).toContain(answers[2].body.token);
    expect(await database.read.selectFrom("players").select("name").execute()).toEqual([{ name: "Ada" }]);

    for (const other of [stranger, keyed(stranger)])
      expect(await other.refusal(route, body)).toBe(link.token ? "403 bad-setup-link" : "409 name-taken");
    // Whoever has the key may guess no faster than by signing in.
    const guesses = [];
    for (let count = 0; count < 11; count++)
      guesses.push(await ada.refusal(route, { ...body, password: `guess ${count}!!` }));
    expect(guesses).toEqual([...Array(10).fill("409 already-done"), "429 too-many-attempts"]);
  },
);

it("a repeated change of password succeeds, and opens nothing once the password has changed again", async () => {
  const { stranger } = await openSite();
  const [signUp, credentials] = [keyed(stranger), { name: "Ada", password: PASSWORD }];
  const ada = stranger.bearing((await signUp.ok("POST /accounts", credentials)).token);
  const [press, change] = [keyed(ada), { current: PASSWORD, password: "second password" }];
  expect(await press.refusal("PUT /me/password", { ...change, current: "a slip" })).toBe("403 wrong-password");
  await Promise.all([1, 2].map(() => press.ok("PUT /me/password", change)));
  const elsewhere = stranger.bearing(
    (await stranger.ok("POST /sessions", { name: "Ada", password: change.password })).token,
  );
  await press.ok("PUT /me/password", change);
  expect((await elsewhere.me()).account.name).toBe("Ada");

  expect(await press.refusal("PUT /me/password", { ...change, password: "third password" })).toBe("409 already-done");
  expect(await keyed(ada).refusal("PUT /me/password", change)).toBe("403 wrong-password");
  expect(await signUp.refusal("POST /accounts", credentials)).toBe("409 already-done");
});

it("a key holds across servers, sessions and a restart, for an hour", async () => {
  const one = await openSite();
  const other = await openSite({ storage: one.storage });
  const ada = await one.stranger.signUp("Ada");
  for (const key of ["a", "b", "c"]) {
    const answers = await Promise.all(
      [one, other].map(({ stranger }) => keyed(stranger.with(ada.headers), key).ok("POST /battles")),
    );
    expect(answers[1]).toEqual(answers[0]);
  }
  await Promise.all([one.close(), other.close()]);

  const site = await openSite({ storage: one.storage });
  const { token } = await site.stranger.ok("POST /sessions", { name: "Ada", password: PASSWORD });
  const again = keyed(site.stranger.bearing(token), "a");
  const battles = await historyOf(again, "Ada");
  expect(battles).toHaveLength(3);
  expect(await again.ok("POST /battles", { expectRanked: false })).toMatchObject(battles[0]);
  site.passTime(HOUR);
  const { id } = await again.ok("POST /battles");
  expect([id > battles[2].id, (await again.ok("POST /battles")).id]).toEqual([true, id]);
  await deleteExpired(site as never);
  expect(await site.database.read.selectFrom("kept_answers").selectAll().execute()).toHaveLength(1);
});

it("a refusal is not kept, and nothing is made whose answer cannot be", async () => {
  const { stranger, database, log } = await openSite();
  const ada = keyed(await stranger.signUp("Ada"));
  expect(await ada.refusal("POST /battles", { opponent: "Bo" })).toBe("404 no-such-tank");
  await stranger.signUp("Bo");
  await ada.ok("POST /battles", { opponent: "Bo" });
  await database.write(ARENA, (db) => sql`create unique index trap on kept_answers (expires_at)`.execute(db));
  expect(await keyed(ada).refusal("POST /battles")).toBe("500 internal-error");
  log.splice(0);
  for (const key of ["", "k".repeat(256)])
    expect(await keyed(ada, key).refusal("POST /battles")).toBe("400 bad-idempotency-key");
  expect(await historyOf(ada, "Ada")).toHaveLength(1);
});

it("nobody gets another's answer by using the same key", async () => {
  const { stranger } = await openSite({ trustProxy: true });
  const players = [await stranger.signUp("Ada"), await stranger.signUp("Bo")];
  const [first, second] = await Promise.all(players.map((player) => keyed(player, "1").ok("POST /battles")));
  expect([first.tanks[0].name, second.tanks[0].name]).toEqual(["Ada", "Bo"]);
  expect(await keyed(stranger, "1").refusal("POST /battles")).toBe("401 not-signed-in");

  const open = async (key: string, address: string, player: string) =>
    (await keyed(stranger.with({ "x-forwarded-for": address }), key).ok("POST /tables", { players: [player] })).token;
  const tokens = [await open("1", "192.0.2.1", "Ada"), await open("1", "192.0.2.2", "Ada")];
  const key = randomUUID();
  tokens.push(await open(key, "192.0.2.1", "Ada"), await open(key, "192.0.2.1", "Bo"));
  expect(new Set(tokens).size).toBe(4);
  // A phone that lost its answer may have lost its network too.
  expect(await open(key, "192.0.2.9", "Ada")).toBe(tokens[2]);
});

it("tokens, card codes and real names in kept answers cannot be read, and go in no backup", async () => {
  const { stranger, makeAdmin, database } = await openSite();
  const admin = keyed(await makeAdmin());
  const list = { name: "1A", pupils: ["Bortolo Zanetti"] };
  const { id, cards } = await admin.ok("POST /classes", list);
  const table = await keyed(stranger).ok("POST /tables", { players: ["Ada"] });
  const { token } = await stranger.ok("POST /sessions", { name: "Root", password: PASSWORD });
  expect(await admin.bearing(token).refusal("POST /classes", list)).toBe("409 already-done");
  await admin.ok(`DELETE /classes/${id}`);

  const stored = (await everyRow(database)).flatMap(Object.values).join();
  for (const secret of [cards[0].code, "Zanetti", table.token, admin.headers["idempotency-key"]])
    expect(stored).not.toContain(secret);
  const file = tempFile("backup");
  await writeBackup(database, file);
  expect(gunzipSync(readFileSync(file)).toString()).not.toContain("kept_answers");
});
