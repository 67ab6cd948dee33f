import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { open, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Kysely, type SqlBool, sql } from "kysely";
import { ARENA, type Database } from "../database/database.ts";
import { schemaVersion, tablesAt } from "../database/migrate.ts";
import { codeOf, StorageError } from "../database/storage-error.ts";
import { type AnyRow, type AnySchema, BACKUP_FORMAT, BACKUP_VERSION, cellOf, type RowCounts } from "./format.ts";

const ROWS_AT_A_TIME = 500;

/** Saves one moment of the database, while servers go on using it. An older file stays until the new one is whole. */
export async function writeBackup(database: Database, path: string): Promise<RowCounts> {
  const schema = await database.write(ARENA, schemaVersion);
  if (schema === 0) {
    throw new StorageError({ en: "this database holds no Caselle data", it: "questo database non ha dati di Caselle" });
  }
  const counts: RowCounts = {};
  const unfinished = `${path}.${process.pid}.tmp`;
  const removeUnfinished = (): void => rmSync(unfinished, { force: true });
  await removeAbandoned(path);
  process.once("exit", removeUnfinished);
  // It holds password hashes and everybody's strategies.
  const file = await open(unfinished, "w", 0o600);
  try {
    await database.snapshot((db) =>
      pipeline(sealed(contents(db as unknown as Kysely<AnySchema>, schema, counts)), createGzip(), async (chunks) => {
        for await (const chunk of chunks) await file.appendFile(chunk);
      }),
    );
    await file.sync();
    await file.close();
    await rename(unfinished, path);
    return counts;
  } finally {
    await file.close();
    process.off("exit", removeUnfinished);
    removeUnfinished();
  }
}

/** What a backup of the same name left behind when it was killed outright, or the power went. */
async function removeAbandoned(path: string): Promise<void> {
  // A folder may let files in without letting them be listed.
  for (const name of await readdir(dirname(path)).catch(() => [])) {
    const [, target, pid] = /^(.*)\.(\d+)\.tmp$/.exec(name) ?? [];
    if (target === basename(path) && !isRunning(Number(pid))) await rm(join(dirname(path), name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

async function* sealed(texts: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const text of texts) {
    hash.update(text);
    yield text;
  }
  yield line({ sha256: hash.digest("hex") });
}

async function* contents(db: Kysely<AnySchema>, schema: number, counts: RowCounts): AsyncGenerator<string> {
  yield line({ format: BACKUP_FORMAT, version: BACKUP_VERSION, schema, createdAt: new Date().toISOString() });
  for (const [table, key] of tablesAt(schema)) {
    // They hold tokens and card codes, if encrypted, and are of no use an hour later.
    if (table === "kept_answers") continue;
    let count = 0;
    for await (const rows of batchesOf(db, table, key)) {
      if (count === 0) yield line({ table, columns: Object.keys(rows[0] ?? {}) });
      yield rows.map((row) => line(Object.values(row).map(cellOf))).join("");
      count += rows.length;
    }
    counts[table] = count;
  }
}

async function* batchesOf(db: Kysely<AnySchema>, table: string, key: readonly string[]): AsyncGenerator<AnyRow[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = db.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_AT_A_TIME);
  for (let rows = await first.execute(); rows.length > 0; ) {
    yield rows;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await first.where(sql<SqlBool>`(${columns}) > (${last})`).execute();
  }
}
