import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { LiveMessage } from "../../api/live.ts";
import type { Backend, Role, Work } from "./backend.ts";
import { ERASURE, Hub } from "./hub.ts";
import { migrate, NEWEST_SCHEMA, schemaVersion } from "./migrate.ts";
import type { Dialect } from "./migrations/migration.ts";
import type { Postgres } from "./postgres-pool.ts";
import type { Queries } from "./schema.ts";

/** A PostgreSQL URL, or a data folder for SQLite. */
export type Storage = Postgres | { readonly folder: string };

export const databaseFile = (folder: string): string => join(folder, "caselle.db");

/**
 * The lock of everything that has to do with accounts: strategies, the ladder, lobbies, fields and boards.
 * Its transactions take milliseconds, and one lock can neither deadlock nor be forgotten for a row.
 */
export const ARENA = "arena";

/** Names a topic whose watchers must hear of this transaction, once it has committed. */
export type Announce = (topic: string, news?: LiveMessage) => void;

export class Database {
  readonly storage: Storage;
  readonly dialect: Dialect;
  /** For reads outside a transaction. */
  readonly read: Queries;
  readonly hub: Hub;
  readonly #backend: Backend;

  constructor(storage: Storage, backend: Backend, hub: Hub) {
    this.storage = storage;
    this.dialect = backend.dialect;
    this.read = backend.read;
    this.hub = hub;
    this.#backend = backend;
  }

  /** For several reads that must see the same moment. */
  snapshot<Result>(work: Work<Result>): Promise<Result> {
    return this.#backend.snapshot(work);
  }

  /** A transaction, which is on disk when this resolves. Those that name one lock never overlap, in any process. */
  async write<Result>(lock: string, work: (db: Queries, announce: Announce) => Promise<Result>): Promise<Result> {
    const topics = new Map<string, LiveMessage | undefined>();
    const result = await this.#backend.write(lock, async (db) => {
      const done = await work(db, (topic, news) => topics.set(topic, news));
      if (topics.size > 0) await this.#backend.notify(db, [...topics.keys()]);
      return done;
    });
    for (const [topic, news] of topics) this.hub.announce(topic, news);
    if (topics.has(ERASURE)) await this.#backend.scrub();
    // Watchers go first: there are more of them, and the writer knows already what it has done.
    if (topics.size > 0) await setImmediate();
    return result;
  }

  /** The same database, on which every write goes on to `last` with its result, in the same transaction. */
  withLastStep<Made>(last: (db: Queries, made: Made) => Promise<void>): Database {
    const write: Backend["write"] = (lock, work) =>
      this.#backend.write(lock, async (db) => {
        const made = await work(db);
        await last(db, made as unknown as Made);
        return made;
      });
    return new Database(this.storage, { ...this.#backend, write }, this.hub);
  }

  /** True for just one of the processes that ask, until that one ends or loses its connection. */
  isLeader(): Promise<boolean> {
    return this.#backend.isLeader();
  }

  /** Finishes the writes under way first. */
  close(): Promise<void> {
    return this.#backend.close();
  }
}

export function makeDataFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Opens the database as it is, at whatever version. */
export async function connectDatabase(storage: Storage, role: Role = "guest"): Promise<Database> {
  const hub = new Hub();
  if ("url" in storage) {
    return new Database(storage, await (await import("./postgres.ts")).openPostgres(storage, role, hub), hub);
  }
  const file = databaseFile(storage.folder);
  makeDataFolder(storage.folder);
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  return new Database(storage, await (await import("./sqlite.ts")).openSqlite(file, role), hub);
}

/** Opens the database, and creates or upgrades its tables. `beforeUpgrade` may read it, and throws to leave it as it is. */
export async function openDatabase(
  storage: Storage,
  role: Role = "server",
  beforeUpgrade?: (database: Database) => Promise<void>,
): Promise<Database> {
  // An upgrade may take longer than a server waits for PostgreSQL.
  if ("url" in storage && role === "server") {
    await (await openDatabase(storage, "guest", beforeUpgrade)).close();
    return connectDatabase(storage, role);
  }
  const database = await connectDatabase(storage, role);
  try {
    await database.write(ARENA, async (db) => {
      const version = await schemaVersion(db);
      if (version > 0 && version < NEWEST_SCHEMA) await beforeUpgrade?.(database);
      await migrate(db, database.dialect);
    });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
