import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../base/errors.ts";
import { type Localized, localized } from "../../base/language.ts";
import { connectDatabase, type Database, databaseFile, type Storage } from "../../server/database/database.ts";
import { Failure, systemCause } from "../failures.ts";
import type { OutputOptions } from "../output.ts";

export interface StorageOptions extends OutputOptions {
  readonly data: string;
}

/** For a command that may upgrade the database. */
export interface UpgradeOptions extends StorageOptions {
  readonly backups?: string;
}

/** Undefined if backups are off. */
export function backupFolderOf({ data, backups = join(data, "backups") }: UpgradeOptions): string | undefined {
  return backups.toLowerCase() === "off" ? undefined : resolve(backups);
}

export function storageOf({ data }: StorageOptions): Storage {
  const url = process.env.DATABASE_URL;
  if (!url) return { folder: resolve(data) };
  if (/^postgres(ql)?:\/\//.test(url)) return { url };
  throw new InputError("bad-database-url", {
    en: "DATABASE_URL must be like postgres://user:password@host/database. Unset it to use the data folder",
    it: "DATABASE_URL deve essere come postgres://utente:password@host/database. Toglila per usare la cartella dei dati",
  });
}

/** For a command that has no use for a data folder in its place. */
export function requirePostgres(otherwise: Localized): Storage {
  if (process.env.DATABASE_URL) return storageOf({ data: "" });
  throw new InputError("no-database-url", otherwise);
}

/** Never the whole URL, which holds a password. */
export function describeStorage(storage: Storage): string {
  if ("folder" in storage) return storage.folder;
  const url = URL.parse(storage.url);
  return url ? `PostgreSQL ${url.host}${url.pathname}` : "PostgreSQL";
}

/** For a command that must not take a mistyped folder for a new, empty one. */
export function requireData(storage: Storage): void {
  if ("url" in storage || existsSync(databaseFile(storage.folder))) return;
  throw new InputError("no-data", {
    en: `there is no Caselle data in ${storage.folder}: name the folder with --data`,
    it: `in ${storage.folder} non ci sono dati di Caselle: indica la cartella con --data`,
  });
}

export function storageFailure(storage: Storage, error: unknown): Failure {
  // A host name with several addresses fails with one error for each, and no message of its own.
  const cause = systemCause(error instanceof AggregateError ? error.errors[0] : error);
  return new Failure(localized((language) => `${describeStorage(storage)}: ${cause[language]}`));
}

/** Opens a database, and says which one if it cannot. */
export function reach(storage: Storage, open: (storage: Storage) => Promise<Database>): Promise<Database> {
  return open(storage).catch((error) => Promise.reject(storageFailure(storage, error)));
}

/** Does some work on a database as it is, at whatever version, and closes it. */
export async function withDatabase<Result>(
  storage: Storage,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await reach(storage, connectDatabase);
  try {
    return await work(database);
  } catch (error) {
    throw storageFailure(storage, error);
  } finally {
    await database.close();
  }
}
