import type { Kysely } from "kysely";
import { arena } from "./migrations/001-arena.ts";
import { classes } from "./migrations/002-classes.ts";
import { tournaments } from "./migrations/003-tournaments.ts";
import { search } from "./migrations/004-search.ts";
import { bounds } from "./migrations/005-bounds.ts";
import { courses } from "./migrations/006-courses.ts";
import { playerFiles } from "./migrations/007-player-files.ts";
import type { Dialect, Migration } from "./migrations/migration.ts";
import type { Queries } from "./schema.ts";
import { codeOf, StorageError } from "./storage-error.ts";

const MIGRATIONS: readonly Migration[] = [arena, classes, tournaments, search, bounds, courses, playerFiles];
export const NEWEST_SCHEMA = MIGRATIONS.length;

/** The tables of a version, each after those that it refers to, with their primary keys. */
export function tablesAt(version: number): [name: string, key: readonly string[]][] {
  return MIGRATIONS.slice(0, version).flatMap(({ tables }) => Object.entries(tables));
}

/** The database's version, which is 0 while it is blank. Refuses one that this release does not know. */
export async function schemaVersion(db: Queries): Promise<number> {
  await db.schema.createTable("schema_version").ifNotExists().addColumn("version", "integer").execute();
  return storedVersion(db);
}

/** The same without writing. On PostgreSQL, a blank database aborts the caller's transaction. */
export async function storedVersion(db: Queries): Promise<number> {
  const row = db.selectFrom("schema_version").select("version").executeTakeFirst();
  const isBlank = (error: Error): boolean => codeOf(error) === "42P01" || error.message.includes("no such table");
  const { version = 0 } = (await row.catch((error) => (isBlank(error) ? undefined : Promise.reject(error)))) ?? {};
  if (version <= NEWEST_SCHEMA) return version;
  throw new StorageError({
    en: `a newer Caselle made this database (its version is ${version}, and this one knows up to ${NEWEST_SCHEMA}). Nothing was changed: update Caselle to open it`,
    it: `questo database viene da un Caselle più recente (la sua versione è ${version}, e questo conosce fino alla ${NEWEST_SCHEMA}). Non è stato modificato: aggiorna Caselle per aprirlo`,
  });
}

/** Call it in a transaction, so that an upgrade happens whole or not at all. */
export async function migrate(db: Queries, dialect: Dialect, target = NEWEST_SCHEMA): Promise<void> {
  const pending = MIGRATIONS.slice(await schemaVersion(db), target);
  if (pending.length === 0) return;
  for (const migration of pending) {
    await migration.apply((db as Kysely<unknown>).schema, dialect);
    await migration.fill?.(db as Kysely<unknown>);
  }
  await db.deleteFrom("schema_version").execute();
  await db.insertInto("schema_version").values({ version: target }).execute();
}
