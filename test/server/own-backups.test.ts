import { randomBytes } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/api/limits.ts";
import { checkBackup, restoreBackup } from "../../src/server/backup/restore.ts";
import { ARENA, connectDatabase, databaseFile, type Storage } from "../../src/server/database/database.ts";
import { migrate, NEWEST_SCHEMA, schemaVersion } from "../../src/server/database/migrate.ts";
import { tempFile } from "../cli/run.ts";
import { PASSWORD } from "./support/client.ts";
import { backupsOf, run, serve } from "./support/command.ts";
import { answersTo, signInAda } from "./support/sample.ts";
import { openSite } from "./support/site.ts";
import { freshFolder, freshStorage, POSTGRES, sqliteOnly } from "./support/storage.ts";

const golden = (name: string) => readFileSync(new URL(`../golden/${name}`, import.meta.url));
const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder).sort() : []);
const kindsIn = (folder: string) => namesIn(folder).map((name) => name.replace(/^.*Z-|\.caselle$/g, ""));
const headerOf = (path: string) => JSON.parse(gunzipSync(readFileSync(path)).toString().split("\n")[0]);

async function openKeeping(days = 14, storage?: Storage) {
  const { folder } = freshFolder();
  const site = await openSite({ storage, backups: { folder, days } });
  const after = (milliseconds: number) => {
    site.passTime(milliseconds);
    return site.backups.keepUp();
  };
  await after(0);
  return { ...site, folder, after };
}

async function restored(file: string) {
  const storage = await freshStorage();
  const database = await connectDatabase(storage);
  await restoreBackup(database, file).finally(() => database.close());
  return openSite({ storage });
}

describe("the daily backup", () => {
  it("comes with the first account and then once a day, and is kept for its days", async () => {
    const { folder, after, makeAdmin, stranger, now } = await openKeeping(3);
    expect(kindsIn(folder)).toEqual(["empty"]);
    await makeAdmin();
    await after(MINUTE);
    const [first] = namesIn(folder);
    writeFileSync(join(folder, "mine.caselle"), "");
    utimesSync(join(folder, "mine.caselle"), 0, 0);
    await after(23 * HOUR);
    expect(kindsIn(folder)).toEqual(["daily", "mine"]);
    expect(Date.parse((await stranger.ok("GET /site")).lastCopyGoneAt)).toBe(now() + 3 * DAY);
    for (const time of [HOUR, DAY, 23 * HOUR]) await after(time);
    expect([namesIn(folder).length, namesIn(folder).includes(first)]).toEqual([4, true]);
    await after(2 * HOUR);
    expect([namesIn(folder).length, namesIn(folder).includes(first)]).toEqual([4, false]);
    await after(90 * DAY);
    expect(kindsIn(folder)).toEqual(["daily", "mine"]);
  });

  sqliteOnly("is taken again if the newest is damaged, or dated by a wrong clock", async () => {
    const { folder, after, makeAdmin } = await openKeeping();
    await makeAdmin();
    await after(MINUTE);
    truncateSync(join(folder, namesIn(folder)[0]), 500);
    await after(MINUTE);
    await checkBackup(join(folder, namesIn(folder)[1]));
    await after(-30 * DAY);
    expect(namesIn(folder)).toHaveLength(3);
  });

  sqliteOnly("deletes nothing while it fails, says why, and tries again", async () => {
    const { folder, after, makeAdmin, now, log } = await openKeeping();
    const admin = await makeAdmin();
    await after(MINUTE);
    const [good] = namesIn(folder);
    // A folder is in the way of the next file.
    const name = `${new Date(now() + 20 * DAY).toISOString().slice(0, 19).replaceAll(":", "-")}Z-daily.caselle`;
    const obstacle = join(folder, `${name}.${process.pid}.tmp`);
    mkdirSync(obstacle);
    await after(20 * DAY);
    expect((await admin.ok("GET /admin/status")).backups).toMatchObject({
      failure: { cause: "this is a folder, not a file" },
      files: [{ name: good }],
    });
    expect(log.join()).toContain("backup failed");
    await admin.ok("POST /battles");
    rmSync(obstacle, { recursive: true });
    await after(10 * MINUTE);
    const { failure, files } = (await admin.ok("GET /admin/status")).backups;
    expect([failure, files.length, files[0].name === good]).toEqual([null, 1, false]);
  });

  it.runIf(POSTGRES)("is taken by one server of several, and by another once that has gone", async () => {
    const one = await openKeeping(2);
    const other = await openKeeping(2, one.storage);
    const admin = (await one.makeAdmin()).headers;
    await Promise.all([one.after(MINUTE), other.after(MINUTE)]);
    expect([kindsIn(one.folder), kindsIn(other.folder)]).toEqual([["daily"], []]);
    expect((await other.stranger.with(admin).ok("GET /admin/status")).backups.lastAt).not.toBeNull();
    await one.close();
    await expect.poll(() => other.after(HOUR).then(() => kindsIn(other.folder))).toEqual(["daily"]);
  });

  sqliteOnly("brings a lost database back, by the command that the server prints", async () => {
    const storage = freshFolder();
    const folder = backupsOf(storage);
    await run(storage, ["admin", "create", "Ada"], PASSWORD);
    const first = await serve(storage);
    await expect.poll(() => kindsIn(folder)).toEqual(["daily"]);
    await first.stop("SIGKILL");
    const kept = namesIn(folder);
    utimesSync(join(folder, kept[0]), 0, 0);

    rmSync(databaseFile(storage.folder));
    const empty = await serve(storage);
    await empty.stranger.ok("GET /health");
    await empty.stop("SIGTERM");
    expect(namesIn(folder)).toEqual(kept);
    const [, file] = /caselle restore "(.*?)" --data/.exec(empty.output.stdout);
    expect((await run(storage, ["restore", file])).status).toBe(0);
    expect((await (await signInAda((await serve(storage)).stranger)).me()).account.admin).toBe(true);
  });

  sqliteOnly("leaves the earlier ones good if the server is killed or stopped while writing it", async () => {
    const { storage, database, close } = await openSite({ storage: freshFolder() });
    const rows = Array.from({ length: 200 }, () => ({
      token_hash: randomBytes(60_000).toString("hex"),
      expires_at: 9e15,
    }));
    await database.write(ARENA, (db) => db.insertInto("invitations").values(rows).execute());
    await close();
    await run(storage, ["admin", "create", "Ada"], PASSWORD);
    const folder = backupsOf(storage);
    const old = "2020-01-01T00-00-00Z-daily.caselle";
    mkdirSync(folder);
    writeFileSync(join(folder, old), golden("backup-v6.caselle"));
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      const server = await serve(storage);
      await expect.poll(() => namesIn(folder).join(), { interval: 5 }).toContain(".tmp");
      await server.stop(signal);
      expect(namesIn(folder)).toHaveLength(signal === "SIGKILL" ? 2 : 1);
      await checkBackup(join(folder, old));
    }
    utimesSync(join(folder, namesIn(folder)[1]), 0, 0);
    await serve(storage);
    await expect.poll(() => namesIn(folder).join()).toMatch(/^(?!2020)[^,]*daily\.caselle$/);
  });
});

describe("an upgrade", () => {
  sqliteOnly.each([
    ["9b992ff", 4],
    ["3524cf0", 6],
  ])("of a data folder of %s is backed up first, and opens whole", async (_, version) => {
    const storage = freshFolder();
    mkdirSync(storage.folder);
    writeFileSync(databaseFile(storage.folder), gunzipSync(golden(`database-v${version}.db.gz`)));
    const { stranger } = await serve(storage);
    const path = join(backupsOf(storage), namesIn(backupsOf(storage))[0]);
    expect(path).toMatch(/upgrade\.caselle$/);
    // Those releases read version 1 of the file, with no later version of the database than their own.
    expect(headerOf(path)).toMatchObject({ version: 1, schema: version });
    // Time has passed, so tables and lobbies have expired, and a replay is served with today's rules.
    const { answers } = JSON.parse(golden(`database-v${version}.json`).toString(), (key, value) =>
      /^(\/tables\/|\/lobbies\/|(rules|here|exportedAt)$)/.test(key) ? undefined : value,
    );
    for (const client of [stranger, (await restored(path)).stranger])
      expect(await answersTo(await signInAda(client), Object.keys(answers))).toMatchObject(answers);
  });

  it("does not happen without its backup, whichever command would do it, unless backups are off", async () => {
    const storage = await freshStorage();
    const database = await connectDatabase(storage);
    await database.write(ARENA, (db) => migrate(db, database.dialect, 6));
    const version = () => database.write(ARENA, schemaVersion);
    const blocked = ["--backups", tempFile("not-a-folder", "text")];
    for (const command of [["serve", "--port", "0"], ["admin", "create", "Ada"], ...(POSTGRES ? [["worker"]] : [])]) {
      expect(await run(storage, [...command, ...blocked], PASSWORD)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(
          /could not back it up first in .*: this is a file, not a folder. Nothing was changed/,
        ),
      });
    }
    expect(await version()).toBe(6);
    expect((await run(storage, ["admin", "create", "Ada", "--backups", "off"], PASSWORD)).status).toBe(0);
    expect([await version(), namesIn(backupsOf(storage))]).toEqual([NEWEST_SCHEMA, []]);
    await database.close();
  });
});

it("after a restore no id is given again: not one deleted before the backup, given after it, or after another restore", async () => {
  const { folder, database, makeAdmin } = await openKeeping();
  const admin = await makeAdmin();
  await database.write(ARENA, async (db) => {
    for (let count = 0; count < 10; count++) {
      const rows = Array.from({ length: 500 }, (_, index) => ({
        name: "Gone",
        name_key: `${index}`,
        source: "",
        published_at: 0,
      }));
      await db.insertInto("boards").values(rows).execute();
      await db.deleteFrom("boards").execute();
    }
  });
  const file = join(folder, (await admin.ok("POST /admin/backups")).name);
  const newIds = async (client: typeof admin) => [
    (await client.ok("POST /boards", { source: '{ "name": "New", "squares": 20 }' })).id,
    (await client.ok("POST /battles")).id,
    (await (await client.signUp("Bo")).me()).account.id,
  ];
  let earlier = await newIds(admin);
  for (const _time of [1, 2]) {
    const ids = await newIds((await restored(file)).stranger.with(admin.headers));
    expect(ids.map((id, index) => id > earlier[index])).toEqual([true, true, true]);
    earlier = ids;
  }
});

it("the status counts the work that waits for a thread", async () => {
  const { makeAdmin, stranger } = await openSite({ threads: 0 });
  const admin = await makeAdmin();
  await stranger.signUp("Bo");
  await admin.ok("POST /tournaments", { entrants: ["Root", "Bo"] });
  await admin.ok("PUT /league/me", { strategyId: await admin.use("otherwise shoot") });
  const { waiting, backups } = await admin.ok("GET /admin/status");
  expect([waiting, backups]).toEqual([{ tournaments: 1, battles: 2048, leagueEntries: 1 }, null]);
});

it("an administrator reads the status, and takes, downloads and deletes a backup", async () => {
  const { folder, makeAdmin, stranger } = await openKeeping();
  const admin = await makeAdmin();
  for (const device of ["laptop", "laptop", "phone"]) await admin.with({ "user-agent": device }).watch("/me/live");
  const { name } = await admin.ok("POST /admin/backups");
  const status = await admin.ok("GET /admin/status");
  expect(status).toMatchObject({
    database: { kind: POSTGRES ? "postgres" : "sqlite" },
    backups: { folder, days: 14, failure: null },
    waiting: { tournaments: 0, battles: 0 },
    devices: 2,
  });
  expect(Math.min(status.database.bytes, status.freeBytes)).toBeGreaterThan(100_000);
  const response = await fetch(`${admin.url}/api/v1/admin/backups/${name}`, { headers: admin.headers });
  expect(Buffer.from(await response.arrayBuffer())).toEqual(readFileSync(join(folder, name)));
  expect(await (await stranger.signUp("Bo")).refusal(`GET /admin/backups/${name}`)).toMatch(/^403/);
  writeFileSync(join(folder, "mine.caselle"), "");
  for (const other of ["mine.caselle", "..%2Fcaselle.db"]) {
    for (const method of ["GET", "DELETE"])
      expect(await admin.refusal(`${method} /admin/backups/${other}`)).toBe("404 no-such-backup");
  }
  await admin.ok(`DELETE /admin/backups/${name}`);
  expect(namesIn(folder)).not.toContain(name);
});
