import type { Kysely } from "kysely";
import { ARENA, type Database } from "../database/database.ts";
import { migrate, NEWEST_SCHEMA, schemaVersion, tablesAt } from "../database/migrate.ts";
import type { Queries } from "../database/schema.ts";
import { StorageError } from "../database/storage-error.ts";
import type { AnyRow, AnySchema, Header, RowCounts } from "./format.ts";
import { continueIds } from "./ids.ts";
import { readBackup } from "./read.ts";

const ROWS_AT_A_TIME = 200;

/** Reads a whole backup, and throws an `InputError` unless it is sound. */
export async function checkBackup(path: string, signal?: AbortSignal): Promise<void> {
  for await (const _item of readBackup(path)) signal?.throwIfAborted();
}

/**
 * Fills an empty database from a backup of either kind, in one transaction.
 * The tables are built as they were when the backup was made, and then upgraded like any other database.
 * `isCurrent` says that nothing has happened since the backup, as in a move.
 */
export function restoreBackup(database: Database, path: string, isCurrent = false): Promise<RowCounts> {
  const { dialect } = database;
  return database.write(ARENA, async (db) => {
    await dropUnusedTables(db);
    const counts: RowCounts = {};
    let header: Header | undefined;
    let batch: { table: string; rows: AnyRow[] } = { table: "", rows: [] };
    const flush = async (): Promise<void> => {
      const { table, rows } = batch;
      if (rows.length === 0) return;
      await (db as unknown as Kysely<AnySchema>).insertInto(table).values(rows).execute();
      counts[table] = (counts[table] ?? 0) + rows.length;
    };
    for await (const item of readBackup(path)) {
      if ("header" in item) {
        header = item.header;
        await migrate(db, dialect, header.schema);
      } else if (item.table === batch.table && batch.rows.length < ROWS_AT_A_TIME) batch.rows.push(item.row);
      else {
        await flush();
        batch = { table: item.table, rows: [item.row] };
      }
    }
    await flush();
    if (!header) throw new Error("a backup was read without its header");
    // Before the upgrade, which may add rows, and after it for the tables that it adds.
    await continueIds(db, dialect, { header, schema: header.schema, isCurrent: true });
    await migrate(db, dialect);
    await continueIds(db, dialect, { header, schema: NEWEST_SCHEMA, isCurrent });
    return counts;
  });
}

/** A server that has only been started has tables and built-in fields, but nothing of anybody's. */
export async function holdsData(db: Queries): Promise<boolean> {
  for (const table of ["players", "goose_tables"] as const)
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return true;
  return false;
}

async function dropUnusedTables(db: Queries): Promise<void> {
  const version = await schemaVersion(db);
  if (version === 0) return;
  if (await holdsData(db)) {
    throw new StorageError({
      en: "there are accounts or games here already, so nothing was changed. Restore into an empty folder or database",
      it: "qui ci sono già account o partite, quindi non è stato cambiato nulla. Ripristina in una cartella o in un database vuoti",
    });
  }
  for (const [table] of tablesAt(version).toReversed()) await db.schema.dropTable(table).execute();
  await db.deleteFrom("schema_version").execute();
}
