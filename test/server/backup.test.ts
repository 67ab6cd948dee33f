import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { checkBackup, restoreBackup } from "../../src/server/backup/restore.ts";
import { writeBackup } from "../../src/server/backup/write.ts";
import {
  ARENA,
  connectDatabase,
  databaseFile,
  openDatabase,
  type Storage,
} from "../../src/server/database/database.ts";
import { NEWEST_SCHEMA, tablesAt } from "../../src/server/database/migrate.ts";
import { parseReplay } from "../../src/tanks/index.ts";
import { tempFile } from "../cli/run.ts";
import { run } from "./support/command.ts";
import { answersTo, fillSite, signInAda } from "./support/sample.ts";
import { expectLevelToMatchHistory, openSite } from "./support/site.ts";
import { freshFolder, freshStorage, sqliteOnly } from "./support/storage.ts";

const golden = (name: string) => new URL(`../golden/${name}`, import.meta.url);
const goldenText = () => gunzipSync(readFileSync(golden("backup-v1.caselle"))).toString();

async function restore(storage: Storage, file: string) {
  const database = await connectDatabase(storage);
  return restoreBackup(database, file).finally(() => database.close());
}

it("a backup of a live server, restored, has every account, strategy, replay and running game", async () => {
  const site = await openSite();
  const paths = await fillSite(site);
  const ada = await signInAda(site.stranger);
  const table = await ada.ok("POST /tables", { players: ["Ada"] });
  const answers = await answersTo(ada, paths);
  const file = tempFile("monday.caselle", "an older backup");
  const saved = await run(site.storage, ["backup", file, "--json"]);
  expect(JSON.parse(saved.stdout)).toEqual({ file, accounts: 3, strategies: 6, battles: 4, tables: 2 });
  expect([statSync(file).mode & 0o777, readdirSync(dirname(file))]).toEqual([0o600, ["monday.caselle"]]);

  // The second is SQLite whichever database made the backup.
  for (const storage of [await freshStorage(), freshFolder()]) {
    expect(await run(storage, ["restore", file])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Accounts: 3\..* Fields: \d\d\. Classes: \d\./),
    });
    const { stranger, setupToken } = await openSite({ storage });
    const sameSession = stranger.with(ada.headers);
    expect(await answersTo(sameSession, paths)).toEqual(answers);
    expect([setupToken, (await stranger.ok("GET /site")).signUpOpen]).toEqual([undefined, false]);
    expect((await sameSession.ok("POST /battles")).id).toBeGreaterThan(4);
    expect(
      (await stranger.bearing(table.token).ok(`POST /tables/${table.code}/throws`, { after: 0 })).moves,
    ).toHaveLength(1);
  }
});

it("a backup taken in mid-battle is of one moment", async () => {
  const site = await openSite();
  const ada = await site.stranger.signUp("Ada");
  for (let battle = 0; battle < 260; battle++) await ada.ok("POST /battles");
  const file = tempFile("busy.caselle");
  let saved = false;
  const saving = run(site.storage, ["backup", file]).finally(() => {
    saved = true;
  });
  while (!saved) await ada.ok("POST /battles");
  expect((await saving).status).toBe(0);
  const storage = await freshStorage();
  const counts = await restore(storage, file);
  expect(counts.participants).toBe(2 * (counts.battles ?? 0));
  await expectLevelToMatchHistory((await openSite({ storage })).stranger, "Ada");
});

it("a backup knows every table of the database", async () => {
  const { database } = await openSite();
  const tables = (await database.read.introspection.getTables()).map(({ name }) => name);
  expect(tables.sort()).toEqual([...tablesAt(NEWEST_SCHEMA).map(([name]) => name), "schema_version"].sort());
});

describe("restoring", () => {
  it("goes into a server that has only been started, and never over anybody's data", async () => {
    const file = tempFile("good.caselle", goldenText());
    const unused = await openSite();
    await unused.close();
    expect((await restore(unused.storage, file)).players).toBe(3);

    const site = await openSite();
    const zoe = await site.stranger.signUp("Zoe");
    expect(await run(site.storage, ["restore", file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("nothing was changed"),
    });
    expect((await zoe.ok("GET /tanks?all=true")).tanks).toMatchObject([{ name: "Zoe" }]);
  });

  sqliteOnly("names what is wrong with a file", async () => {
    const text = goldenText();
    const packed = gzipSync(text);
    for (const [content, cause] of [
      ["", "not a Caselle backup"],
      ["otherwise wait", "not a Caselle backup"],
      [gzipSync(Buffer.alloc(100_000_000)), "not a Caselle backup"],
      [packed.subarray(0, -200), "cut short"],
      [packed.map((byte, index) => (index === 900 ? ~byte : byte)), "damaged"],
      [text.slice(0, text.lastIndexOf("{")), "cut short"],
      [text.replace('"Ada"', '"Eve"'), "changed after it was made"],
      [text.replace('"players"', '"pg_authid"'), "cannot be read"],
      [text + text, "goes on after its end"],
      [text.replace('"schema":1', '"schema":999'), "a newer Caselle"],
      ['{"format":"caselle-backup","version":2}', "a newer Caselle"],
    ] as const) {
      await expect(checkBackup(tempFile("bad", content))).rejects.toThrow(cause);
    }
    await checkBackup(tempFile("unpacked", `\ufeff${text.replaceAll("\n", "\r\n")}`));

    const storage = freshFolder();
    const file = tempFile("short.caselle", packed.subarray(0, -200));
    expect(await run(storage, ["restore", file])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/short.caselle:\d+:1: the backup is damaged/),
    });
    expect(existsSync(storage.folder)).toBe(false);
  });

  it("leaves the target as it was when a row cannot go in", async () => {
    const lines = goldenText().trimEnd().split("\n").slice(0, -1);
    const repeated = `${[...lines, lines.at(-1)].join("\n")}\n`;
    const file = tempFile("twice", `${repeated}{"sha256":"${createHash("sha256").update(repeated).digest("hex")}"}`);
    const site = await openSite();
    await expect(restore(site.storage, file)).rejects.toThrow(/unique/i);
    expect((await site.stranger.ok("GET /tanks?all=true")).total).toBe(0);
    await (await site.makeAdmin()).ok("POST /battles");
  });
});

// A new migration fails here until it has its samples. No release had version 2.
const VERSIONS = Array.from({ length: NEWEST_SCHEMA }, (_, index) => index + 1).filter((version) => version !== 2);

describe.each(VERSIONS)("what version %i of the database left behind", (version) => {
  async function expectAsItWas(storage: Storage) {
    // A battle is served as a replay of today's rules, which play every older battle alike.
    const today = (key: string, value: unknown) =>
      key === "rules" && typeof value === "number" ? expect.any(Number) : value;
    const { savedAt, answers } = JSON.parse(readFileSync(golden(`database-v${version}.json`), "utf8"), today);
    const ada = await signInAda((await openSite({ storage, now: () => savedAt })).stranger);
    const found = await answersTo(ada, Object.keys(answers));
    expect(found).toMatchObject(answers);
    expect(parseReplay(JSON.stringify(found["/battles/2"])).tanks[0]?.draws).not.toEqual([]);
    await ada.ok("POST /battles");
    await expectLevelToMatchHistory(ada, "Ada");
  }

  sqliteOnly("opens as a database", async () => {
    const storage = freshFolder();
    mkdirSync(storage.folder);
    writeFileSync(databaseFile(storage.folder), gunzipSync(readFileSync(golden(`database-v${version}.db.gz`))));
    await expectAsItWas(storage);
  });

  it("is restored from a backup", async () => {
    const storage = await freshStorage();
    await restore(storage, tempFile("old.caselle", readFileSync(golden(`backup-v${version}.caselle`))));
    await expectAsItWas(storage);
  });
});

it("a database from a newer version is refused, and left as it is", async () => {
  const storage = await freshStorage();
  const database = await openDatabase(storage);
  const newer = { version: NEWEST_SCHEMA + 1 };
  await database.write(ARENA, (db) => db.updateTable("schema_version").set(newer).execute());
  const refusal = /a newer Caselle made this database.*update Caselle/;
  expect(await run(storage, ["serve", "--port", "0"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(refusal),
  });
  await expect(writeBackup(database, tempFile("backup"))).rejects.toThrow(refusal);
  expect(await database.read.selectFrom("schema_version").selectAll().execute()).toEqual([newer]);
  await database.close();
});
