import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { sql } from "kysely";
import { describe, expect, onTestFinished } from "vitest";
import { writeBackup } from "../../src/server/backup/write.ts";
import { ARENA, connectDatabase, databaseFile } from "../../src/server/database/database.ts";
import { PLAIN_ENV, ROOT, tempFile } from "../cli/run.ts";
import { Client, PASSWORD } from "./support/client.ts";
import { launch, run, serve } from "./support/command.ts";
import { openSite } from "./support/site.ts";
import { freshFolder, sqliteOnly } from "./support/storage.ts";

/** Read by another process: closing a file here would drop this process's locks on it. */
async function foundIn(folder: string, pattern: string): Promise<string[]> {
  const script = `const { readdirSync, readFileSync } = require("fs");
    for (const name of readdirSync(".")) console.log(...(readFileSync(name, "latin1").match(/${pattern}/g) ?? []))`;
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", script], { cwd: folder });
  return [...new Set(stdout.match(/\S+/g))].sort();
}

sqliteOnly("a second server is refused the folder until the first has ended, however it ends", async () => {
  const storage = freshFolder();
  const first = await serve(storage);
  expect(await run(storage, ["serve", "--port", "0"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("another Caselle server is already using this folder"),
  });
  await first.stranger.signUp("Ada");
  await first.stop("SIGKILL");
  const second = await serve(storage);
  await second.stranger.ok("GET /tanks/Ada");
  expect(await second.stop("SIGHUP")).toMatchObject({ status: 0, stderr: expect.stringContaining("stopped") });
});

sqliteOnly("SIGTERM to npm start stops the server", async () => {
  const args = ["start", "--silent", "--", "--port", "0", "--data", freshFolder().folder];
  // In a group of its own, so that an orphan can be ended too.
  const npm = spawn("npm", args, { cwd: ROOT, env: { ...PLAIN_ENV, DATABASE_URL: "" }, detached: true });
  let isOver = false;
  npm.once("close", () => {
    isOver = true;
  });
  onTestFinished(() => void (isOver || process.kill(-npm.pid, "SIGKILL")));
  const [greeting] = await once(npm.stdout, "data");
  await new Client(/http:\S+/.exec(greeting)?.[0]).ok("GET /health");
  npm.kill("SIGTERM");
  await expect.poll(() => isOver).toBe(true);
});

sqliteOnly("admin and backup work beside a server, and leave the checkpoints to it", async () => {
  const { storage, stranger } = await openSite({ storage: freshFolder() });
  await stranger.signUp("OnlyInTheLog");
  const written = () => statSync(databaseFile(storage.folder)).mtimeMs;
  const before = written();
  expect((await run(storage, ["admin", "create", "Ada"], PASSWORD)).status).toBe(0);
  expect((await run(storage, ["backup", tempFile("backup")])).stdout).toContain("Accounts: 2");
  expect(written()).toBe(before);
});

sqliteOnly("a backup that is stopped leaves no file, and the next clears away after one that was killed", async () => {
  const { storage, database } = await openSite({ storage: freshFolder() });
  const rows = Array.from({ length: 200 }, () => ({ token_hash: randomBytes(60_000).toString("hex") }));
  await database.write(ARENA, (db) => db.insertInto("setup_links").values(rows).execute());
  const file = tempFile("monday", "older");
  const names = () => readdirSync(dirname(file));
  const { stop, child } = launch(storage, ["backup", file]);
  await expect.poll(names, { interval: 5 }).toHaveLength(2);
  expect([(await stop("SIGTERM")).status, names(), readFileSync(file, "utf8")]).toEqual([143, ["monday"], "older"]);

  await database.write(ARENA, (db) => db.deleteFrom("setup_links").execute());
  for (const pid of [child.pid, process.ppid]) writeFileSync(`${file}.${pid}.tmp`, "");
  await writeBackup(database, file);
  expect(names()).toEqual(["monday", `monday.${process.ppid}.tmp`]);
});

describe("an erased name is in no file of a running server", () => {
  sqliteOnly("whether its class, its pupil or its account went, or it was corrected", async () => {
    const { storage, stranger, makeAdmin } = await openSite({ storage: freshFolder() });
    const teacher = await makeAdmin();
    const classes = [];
    for (const letter of "ABC") {
      const pupils = Array.from({ length: 60 }, (_, index) => `Real${letter}${index}${"z".repeat((index * 37) % 80)}`);
      classes.push(await teacher.ok("POST /classes", { name: `Real${letter}`, pupils }));
    }
    // Rows that grow are moved from page to page.
    for (const { code } of classes.flatMap(({ cards }) => cards).filter((_, index) => index % 3 === 0))
      await stranger.ok("POST /sessions/card", { code });
    await (await stranger.signUp("RealAccount")).ok("DELETE /me", { password: PASSWORD });
    expect(await foundIn(storage.folder, "RealAccount")).toEqual([]);
    await teacher.ok(`DELETE /classes/${classes[1].id}`);
    await teacher.ok(`DELETE /pupils/${classes[0].cards[1].pupilId}`);
    await teacher.ok(`PATCH /pupils/${classes[0].cards[2].pupilId}`, { realName: "Corrected" });
    expect(await foundIn(storage.folder, "RealB|RealA[123]z")).toEqual(["RealA3z"]);
  });

  sqliteOnly("even where SQLite has left a stale copy of its row", async () => {
    const { storage, database, makeAdmin } = await openSite({ storage: freshFolder() });
    const teacher = await makeAdmin();
    const { cards } = await teacher.ok("POST /classes", { name: "1A", pupils: ["Zanetti", "Bo"] });
    // Balancing pages does this now and then.
    await database.write(ARENA, async (db) => {
      await sql`pragma secure_delete = off`.execute(db);
      await db.updateTable("pupils").set({ seen_at: Date.now() }).where("real_name", "=", "Zanetti").execute();
      await sql`pragma secure_delete = on`.execute(db);
    });
    await teacher.ok(`DELETE /pupils/${cards[0].pupilId}`);
    expect(await foundIn(storage.folder, "Zanetti")).toEqual([]);
    await teacher.ok("POST /sessions/card", { code: cards[1].code });
    // Classes are taken out and put back, which must not take along what they own, nor leave foreign keys off.
    expect((await teacher.ok("GET /classes")).classes).toMatchObject([{ pupils: 1 }]);
    const { rows } = await database.write(ARENA, (db) => sql`pragma foreign_keys`.execute(db));
    expect(rows).toEqual([{ foreign_keys: 1 }]);
  });

  sqliteOnly("as soon as a backup that was reading it has ended", async () => {
    const { storage, makeAdmin } = await openSite({ storage: freshFolder() });
    const teacher = await makeAdmin();
    const { id } = await teacher.ok("POST /classes", { name: "1A", pupils: ["Zanetti"] });
    const backup = await connectDatabase(storage);
    await backup.snapshot(async (db) => {
      await db.selectFrom("pupils").selectAll().execute();
      await teacher.ok(`DELETE /classes/${id}`);
      expect(await foundIn(storage.folder, "Zanetti")).toEqual(["Zanetti"]);
    });
    await backup.close();
    await expect.poll(() => foundIn(storage.folder, "Zanetti"), { interval: 1000 }).toEqual([]);
  });
});
