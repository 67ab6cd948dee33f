import { sql } from "kysely";
import { expect, it } from "vitest";
import { hashPassword } from "../../src/server/accounts/passwords.ts";
import { ARENA, connectDatabase } from "../../src/server/database/database.ts";
import { migrate } from "../../src/server/database/migrate.ts";
import { PASSWORD } from "./support/client.ts";
import { openSite } from "./support/site.ts";
import { freshStorage } from "./support/storage.ts";

const CYRILLIC_ADA = "Ad\u0430";

it("a name that only looks like one in use is taken, and one that can be told apart is free", async () => {
  const { stranger } = await openSite();
  const ada = await stranger.signUp("Ada");
  for (const name of ["Bill", "Zoë", "Ali", "All", "Zoe", "Даша"]) await stranger.signUp(name);
  for (const name of [CYRILLIC_ADA, "\u0410DA", "\u0391da", "\u0412ill", "BiII", "Zo\u0451"]) {
    expect(await stranger.refusal("POST /accounts", { name, password: PASSWORD }), name).toBe("409 name-taken");
  }
  expect(await ada.refusal("PUT /me/tank", { name: "Bi11" })).toBe("409 name-taken");
  await ada.ok("PUT /me/tank", { name: "Comet" });
  expect(await stranger.refusal("POST /accounts", { name: "C\u03bfmet", password: PASSWORD })).toBe("409 name-taken");
  await ada.ok("PUT /me/tank", { name: "ADA" });
  await stranger.signUp("C\u03bfmet");
});

it("accounts from before that look alike each keep their name, and no third joins them", async () => {
  const storage = await freshStorage();
  const database = await connectDatabase(storage);
  const hash = await hashPassword(PASSWORD);
  await database.write(ARENA, async (db) => {
    await migrate(db, database.dialect, 4);
    for (const name of ["Ada", CYRILLIC_ADA]) {
      const key = name.toLowerCase();
      await sql`insert into players (name, name_key, tank_name, tank_key, password_hash, admin, level, created_at)
        values (${name}, ${key}, ${name}, ${key}, ${hash}, 0, 1, 0)`.execute(db);
    }
  });
  await database.close();

  const { stranger } = await openSite({ storage });
  for (const name of ["Ada", CYRILLIC_ADA]) {
    const player = stranger.bearing((await stranger.ok("POST /sessions", { name, password: PASSWORD })).token);
    await player.ok("PUT /me/tank", { name: "Comet" });
    await player.ok("PUT /me/tank", { name });
    expect((await stranger.ok(`GET /tanks/${name}`)).name).toBe(name);
  }
  expect(await stranger.refusal("POST /accounts", { name: "\u0410da", password: PASSWORD })).toBe("409 name-taken");
});

it("a renamed tank's other pages and its lobbies hear of it", async () => {
  const { stranger } = await openSite();
  const ada = await stranger.signUp("Ada");
  const { code } = await ada.ok("POST /lobbies");
  const watchers = [await ada.watch("/me/live"), await stranger.watch(`/lobbies/${code}/live`)];
  await ada.ok("PUT /me/tank", { name: "Comet" });
  await expect.poll(() => watchers.map(({ messages }) => messages.length)).toEqual([2, 2]);
});
