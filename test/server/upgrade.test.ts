import { sql } from "kysely";
import { expect, it } from "vitest";
import { HOUR } from "../../src/api/limits.ts";
import { hashPassword } from "../../src/server/accounts/passwords.ts";
import { ARENA, connectDatabase } from "../../src/server/database/database.ts";
import { migrate } from "../../src/server/database/migrate.ts";
import type { Queries } from "../../src/server/database/schema.ts";
import { PASSWORD } from "./support/client.ts";
import { openSite } from "./support/site.ts";
import { freshStorage } from "./support/storage.ts";

/** A site on a database of version 4, which had these players and whatever `fill` adds. */
async function openUpgraded(names: string[], fill = async (_db: Queries) => {}) {
  const storage = await freshStorage();
  const database = await connectDatabase(storage);
  const hash = await hashPassword(PASSWORD);
  await database.write(ARENA, async (db) => {
    await migrate(db, database.dialect, 4);
    for (const name of names) {
      const key = name.toLowerCase();
      await sql`insert into players (name, name_key, tank_name, tank_key, password_hash, admin, level, created_at)
        values (${name}, ${key}, ${name}, ${key}, ${hash}, 0, 1, 0)`.execute(db);
    }
    await fill(db);
  });
  await database.close();
  const site = await openSite({ storage });
  const signIn = async (name: string) =>
    site.stranger.bearing((await site.stranger.ok("POST /sessions", { name, password: PASSWORD })).token);
  return { ...site, signIn };
}

it("accounts that look alike each keep their name, and no third joins them", async () => {
  const names = ["Ada", "Ad\u0430"];
  const { stranger, signIn } = await openUpgraded(names);
  expect(await stranger.refusal("POST /accounts", { name: "\u0410da", password: PASSWORD })).toBe("409 name-taken");
  for (const name of names) {
    const player = await signIn(name);
    await player.ok("PUT /me/tank", { name: "Comet" });
    await player.ok("PUT /me/tank", { name });
    expect((await stranger.ok(`GET /tanks/${name}`)).name).toBe(name);
  }
});

it("the last hour's meetings, and the texts fought with, still count", async () => {
  const { signIn, passTime, database } = await openUpgraded(["Ada", "Bo"], async (db) => {
    const now = sql.lit(Date.now());
    for (const id of [1, 2, 3].map((each) => sql.lit(each))) {
      await sql`insert into battles values (${id}, 'duel', ${now}, '', null, 1, 1, '', 0)`.execute(db);
      await sql`insert into participants
        select ${id}, id - 1, id, null, 'guest', 1, ${now}, 1, 0, 1, 'draw', null, 0 from players`.execute(db);
    }
    await db.insertInto("battle_sources").values({ player_id: 2, digest: "", source: "# è" }).execute();
  });
  const bo = await signIn("Bo");
  expect((await bo.ok("GET /battles/preview?opponent=Ada")).friendlyReasons).toEqual(["met-too-often"]);
  passTime(HOUR);
  expect((await bo.ok("GET /battles/preview?opponent=Ada")).ranked).toBe(true);
  const players = await database.read.selectFrom("players").select("fought_bytes").orderBy("id").execute();
  expect(players).toEqual([{ fought_bytes: 0 }, { fought_bytes: 4 }]);
});

it("an open tournament gets the audience of those who have joined, or else its owner's usual one", async () => {
  const { signIn } = await openUpgraded(["Rossi", "Bo"], async (db) => {
    await sql`insert into classes (teacher_id, name, created_at) values (1, '3B', 0)`.execute(db);
    for (const [index, owner_id] of [1, 1, 2].entries()) {
      const row = { owner_id, code: `CODE${index}`, level: 1, status: "open", exact: 1, created_at: Date.now() };
      await db.insertInto("tournaments").values(row).execute();
    }
    await db.insertInto("tournament_entrants").values({ tournament_id: 2, player_id: 2, position: 0 }).execute();
  });
  const [rossi, bo] = [await signIn("Rossi"), await signIn("Bo")];
  expect((await rossi.ok("GET /tournaments/1")).audience).toBe("classes");
  expect(await bo.ok("GET /tournaments/2")).toMatchObject({ audience: "arena", entrantCount: 1 });
  expect((await bo.ok("GET /tournaments/3")).audience).toBe("arena");
});
