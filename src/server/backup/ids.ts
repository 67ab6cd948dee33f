// Ids are in shared links and in browsers' storage, so a restored database must never give one out again.
import { sql } from "kysely";
import { tablesAt } from "../database/migrate.ts";
import type { Dialect } from "../database/migrations/migration.ts";
import type { Queries } from "../database/schema.ts";
import type { Header } from "./format.ts";

/** For a backup that does not say which ids were used: more than can have been deleted from the top of a table. */
const UNRECORDED_IDS = 1_000_000;

/** This table's ids never leave the database, and stored duels have only 32 bits for each. */
const INTERNAL_IDS = "league_texts";

/** By table, the highest id that it has ever given out, whether or not that row is still there. */
export async function lastIds(db: Queries, dialect: Dialect, schema: number): Promise<Record<string, number>> {
  const ids: Record<string, number> = {};
  for (const [table, key] of tablesAt(schema)) {
    if (key[0] !== "id") continue;
    const query =
      dialect === "sqlite"
        ? sql<{ id: number | null }>`select seq as id from sqlite_sequence where name = ${table}`
        : sql<{ id: number | null }>`select pg_sequence_last_value(pg_get_serial_sequence(${table}, 'id')) as id`;
    ids[table] = (await query.execute(db)).rows[0]?.id ?? 0;
  }
  return ids;
}

/**
 * The database that was lost may have given out more ids after the backup. It cannot have averaged one a millisecond,
 * so as many are skipped. That also holds if the same backup is restored again later. With `isCurrent` none are.
 */
export async function continueIds(
  db: Queries,
  dialect: Dialect,
  { header, schema, isCurrent }: { header: Header; schema: number; isCurrent: boolean },
): Promise<void> {
  const elapsed = isCurrent ? 0 : Math.max(0, Date.now() - Date.parse(header.createdAt)) || 0;
  const skipped = elapsed + (header.lastIds ? 0 : UNRECORDED_IDS);
  for (const [table, key] of tablesAt(schema)) {
    if (key[0] !== "id") continue;
    const { rows } = await sql<{ id: number | null }>`select max(id) as id from ${sql.table(table)}`.execute(db);
    const last = Math.max(rows[0]?.id ?? 0, header.lastIds?.[table] ?? 0) + (table === INTERNAL_IDS ? 0 : skipped);
    if (last === 0) continue;
    if (dialect === "postgres") {
      await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${last})`.execute(db);
    } else {
      await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
      await sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${last} as integer))`.execute(db);
    }
  }
}
