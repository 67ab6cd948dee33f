import { sql } from "kysely";
import Libsql from "libsql";
import { expect, it, onTestFinished } from "vitest";
import { databaseFile, openDatabase } from "../../src/server/database/database.ts";
import { freshStorage, sqliteOnly } from "./support/storage.ts";

async function openCounters() {
  const storage = await freshStorage();
  const database = await openDatabase(storage);
  onTestFinished(() => database.close());
  const put = (key: string, then: (db, announce) => unknown = () => undefined) =>
    database.write(`lock ${key.slice(0, 10)}`, async (db, announce) => {
      await db.insertInto("throttles").values({ key, count: 1, resets_at: 0 }).execute();
      await then(db, announce);
      return key;
    });
  const stored = async () =>
    (await database.read.selectFrom("throttles").select("key").orderBy("key").execute()).map(({ key }) => key);
  return { storage, database, put, stored };
}

it("of many writes made at once, those that fail are undone alone, and announce nothing", async () => {
  const { database, put, stored } = await openCounters();
  const keys = Array.from({ length: 100 }, (_, index) => `${100 + index}`);
  const heard: string[] = [];
  for (const key of keys) database.hub.watch(key, () => heard.push(key));
  const outcomes = await Promise.allSettled(
    keys.map((key, index) =>
      put(key, (db, announce) => {
        announce(key);
        if (index % 3 === 1) throw new Error(key);
        if (index % 3 === 2) return db.insertInto("throttles").values({ key, count: 2, resets_at: 0 }).execute();
        return undefined;
      }),
    ),
  );
  const kept = keys.filter((_, index) => index % 3 === 0);
  expect(outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : []))).toEqual(kept);
  expect(outcomes[1]).toMatchObject({ reason: { message: "101" } });
  expect([await stored(), heard.sort()]).toEqual([kept, kept]);
});

it("a write can be read by the time that its writer, or a watcher, hears of it", async () => {
  const { database, put, stored } = await openCounters();
  let seenByWatcher: Promise<string[]> | undefined;
  database.hub.watch("topic", () => {
    seenByWatcher = stored();
  });
  const first = put("a", (_, announce) => announce("topic")).then(stored);
  await Promise.all([put("b"), put("c")]);
  expect(await first).toContain("a");
  expect(await seenByWatcher).toContain("a");
});

sqliteOnly("when the disk fills in mid-group, exactly the writes that succeeded are stored", async () => {
  const { database, put, stored } = await openCounters();
  const limit = (pages: number) => database.write("", (db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  await limit(1);
  const outcomes = await Promise.allSettled([put("a"), put("b".repeat(100_000)), put("c")]);
  expect(outcomes[1]).toMatchObject({ reason: { code: "SQLITE_FULL" } });
  expect(await stored()).toEqual(outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : [])));
  await limit(1_000_000);
  expect(await Promise.all([put("d"), put("e")])).toEqual(["d", "e"]);
});

sqliteOnly("once another program lets go of the database, the very next writes succeed", async () => {
  const { storage, put, stored } = await openCounters();
  const other = new Libsql(databaseFile(storage.folder));
  other.exec("begin immediate");
  await expect(put("a")).rejects.toThrow(/locked/);
  other.exec("rollback");
  other.close();
  await put("b");
  await Promise.all([put("c"), put("d")]);
  expect(await stored()).toEqual(["b", "c", "d"]);
});

sqliteOnly("a write waits for another program's lock without holding up the event loop", async () => {
  const { storage, put } = await openCounters();
  const other = new Libsql(databaseFile(storage.folder));
  other.exec("begin immediate");
  setTimeout(() => other.exec("rollback"), 50);
  expect(await put("a")).toBe("a");
  other.close();
});
