import { type Kysely, sql } from "kysely";
import { ARENA, type Database } from "../database/database.ts";
import { migrate, schemaVersion, tablesAt } from "../database/migrate.ts";
import type { Dialect } from "../database/migrations/migration.ts";
import type { Queries } from "../database/schema.ts";
import { StorageError } from "../database/storage-error.ts";
import type { AnyRow, AnySchema, RowCounts } from "./format.ts";
import { readBackup } from "./read.ts";

const ROWS_AT_A_TIME = 200;

/** Reads a whole backup, and throws an `InputError` unless it is sound. */
export async function checkBackup(path: string): Promise<void> {
  for await (const _item of readBackup(path));
}

/**
 * Fills an empty database from a backup of either kind, in one transaction.
 * The tables are built as they were when the backup was made, and then upgraded like any other database.
 */
export function restoreBackup(database: Database, path: string): Promise<RowCounts> {
  const { dialect } = database;
  return database.write(ARENA, async (db) => {
    await dropUnusedTables(db);
    const counts: RowCounts = {};
    let batch: { table: string; rows: AnyRow[] } = { table: "", rows: [] };
    const flush = async (): Promise<void> => {
      const { table, rows } = batch;
      if (rows.length === 0) return;
      await (db as unknown as Kysely<AnySchema>).insertInto(table).values(rows).execute();
      counts[table] = (counts[table] ?? 0) + rows.length;
    };
    for await (const item of readBackup(path)) {
      if ("header" in item) await migrate(db, dialect, item.header.schema);
      else if (item.table === batch.table && batch.rows.length < ROWS_AT_A_TIME) batch.rows.push(item.row);
      else {
        await flush();
        batch = { table: item.table, rows: [item.row] };
      }
    }
    await flush();
    await continueIds(db, dialect);
    await migrate(db, dialect);
    return counts;
  });
}

/** A server that has only been started has tables and built-in fields, but nothing of anybody's. */
async function dropUnusedTables(db: Queries): Promise<void> {
  const version = await schemaVersion(db);
  if (version === 0) return;
  for (const table of ["players", "goose_tables"] as const) {
    if (!(await db.selectFrom(table).selectAll().limit(1).executeTakeFirst())) continue;
    throw new StorageError({
      en: "there are accounts or games here already, so nothing was changed. Restore into an empty folder or database",
      it: "qui ci sono già account o partite, quindi non è stato cambiato nulla. Ripristina in una cartella o in un database vuoti",
    });
  }
  for (const [table] of tablesAt(version).toReversed()) await db.schema.dropTable(table).execute();
  await db.deleteFrom("schema_version").execute();
}

/** SQLite counts on from the highest id by itself; PostgreSQL must be told. */
async function continueIds(db: Queries, dialect: Dialect): Promise<void> {
  if (dialect === "sqlite") return;
  for (const [table, key] of tablesAt(await schemaVersion(db))) {
    if (key[0] !== "id") continue;
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), max(id)) from ${sql.table(table)}`.execute(db);
  }
}
