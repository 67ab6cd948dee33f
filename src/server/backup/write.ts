import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { open, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Kysely, type SqlBool, sql } from "kysely";
import type { Database } from "../database/database.ts";
import { storedVersion, tablesAt } from "../database/migrate.ts";
import type { Dialect } from "../database/migrations/migration.ts";
import type { Queries } from "../database/schema.ts";
import { codeOf, StorageError } from "../database/storage-error.ts";
import { type AnyRow, type AnySchema, BACKUP_FORMAT, BACKUP_VERSION, cellOf, type RowCounts } from "./format.ts";
import { lastIds } from "./ids.ts";

const ROWS_AT_A_TIME = 500;

/**
 * Saves one moment of the database, while servers go on using it. An older file stays until the new one is whole.
 * `beforeWriting` runs before each part is written, and may throw to give up.
 */
export async function writeBackup(
  database: Database,
  path: string,
  beforeWriting?: () => Promise<void>,
): Promise<RowCounts> {
  const counts: RowCounts = {};
  const unfinished = `${path}.${process.pid}.tmp`;
  const removeUnfinished = (): void => rmSync(unfinished, { force: true });
  await removeAbandoned(path);
  process.once("exit", removeUnfinished);
  // It holds password hashes and everybody's strategies.
  const file = await open(unfinished, "w", 0o600);
  try {
    await database.snapshot((db) =>
      pipeline(sealed(contents(db, database.dialect, counts)), createGzip(), async (chunks) => {
        for await (const chunk of chunks) {
          await beforeWriting?.();
          await file.appendFile(chunk);
        }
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

async function* contents(db: Queries, dialect: Dialect, counts: RowCounts): AsyncGenerator<string> {
  const createdAt = new Date().toISOString();
  const schema = await storedVersion(db);
  if (schema === 0) {
    throw new StorageError({ en: "this database holds no Caselle data", it: "questo database non ha dati di Caselle" });
  }
  yield line({
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    schema,
    createdAt,
    lastIds: await lastIds(db, dialect, schema),
  });
  for (const [table, key] of tablesAt(schema)) {
    // They hold tokens and card codes, if encrypted, and are of no use an hour later.
    if (table === "kept_answers") continue;
    let count = 0;
    for await (const rows of batchesOf(db as unknown as Kysely<AnySchema>, table, key)) {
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
