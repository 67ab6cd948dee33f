import { setTimeout } from "node:timers/promises";
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from "kysely";
import type Libsql from "libsql";
import type AsyncLibsql from "libsql/promise";
import { LRUCache } from "lru-cache";
import { codeOf } from "./storage-error.ts";

const CACHED_STATEMENTS = 300;
const BUSY_MS = 5000;
const RETRY_MS = 2;

/** SQLite would wait for the write lock on the event loop. `beginWriting` waits between tries instead. */
const NEVER_BLOCK = "busy_timeout = 0";

// With secure_delete, an erased account or class cannot be read out of the file.
const PRAGMAS = [
  `busy_timeout = ${BUSY_MS}`,
  "secure_delete = on",
  "journal_mode = wal",
  "synchronous = full",
  // On macOS a plain fsync leaves the data in the drive's cache.
  "fullfsync = on",
  "foreign_keys = on",
];

interface Prepared {
  readonly statement: Libsql.Statement;
  readonly gives: "nothing" | "a row" | "rows";
}

/** One connection, by either of libsql's two APIs. Kysely's own driver prepares every statement anew. */
export class LibsqlDriver implements Driver, DatabaseConnection {
  readonly #database: Libsql.Database | AsyncLibsql;
  readonly #statements = new LRUCache<string, Prepared>({ max: CACHED_STATEMENTS });
  readonly #waiting: (() => void)[] = [];
  #begin: Libsql.Statement | undefined;
  #inUse = false;
  #isOpen = true;

  constructor(database: Libsql.Database | AsyncLibsql) {
    this.#database = database;
  }

  async configure(...more: readonly string[]): Promise<this> {
    for (const pragma of [...PRAGMAS, ...more]) await this.command(`pragma ${pragma}`);
    return this;
  }

  configureAsWriter(...more: readonly string[]): Promise<this> {
    return this.configure(NEVER_BLOCK, ...more);
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#inUse) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#inUse = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#inUse = false;
  }

  get inTransaction(): boolean {
    return this.#isOpen && (this.#database as Libsql.Database).inTransaction;
  }

  /** With the promise API, on another thread. */
  async command(sql: string): Promise<void> {
    this.#requireOpen();
    await this.#database.exec(sql);
  }

  /** On this thread, for what waits for no lock and is over sooner than a trip to another thread. */
  async quickCommand(sql: string): Promise<void> {
    await this.#run(sql, []);
  }

  /** Always by the same statement: one that found the database locked blocks commits until it is run again. */
  async beginWriting(): Promise<void> {
    for (const deadline = performance.now() + BUSY_MS; ; await setTimeout(RETRY_MS)) {
      this.#requireOpen();
      this.#begin ??= (await this.#database.prepare("begin immediate")) as Libsql.Statement;
      try {
        this.#begin.run([]);
        return;
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
      }
    }
  }

  beginTransaction(): Promise<void> {
    return this.command("begin");
  }

  commitTransaction(): Promise<void> {
    return this.command("commit");
  }

  async rollbackTransaction(): Promise<void> {
    // After a full disk SQLite has rolled back already, and a second try would hide the cause.
    if (this.inTransaction) await this.command("rollback");
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return (await this.#run(sql, parameters)) as QueryResult<Row>;
  }

  /** libsql panics, and takes the process with it, if a closed database is used. */
  #requireOpen(): void {
    if (!this.#isOpen) throw new Error("the database is closed");
  }

  async #run(sql: string, parameters: readonly unknown[]): Promise<QueryResult<unknown>> {
    this.#requireOpen();
    const { statement, gives } = this.#statements.get(sql) ?? (await this.#prepare(sql));
    try {
      if (gives === "nothing") return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
      return {
        rows: gives === "rows" ? (await statement.all(parameters)).map(withBuffers) : firstRow(statement, parameters),
      };
    } catch (error) {
      // A statement that fails is left in mid-run.
      this.#statements.delete(sql);
      throw error;
    }
  }

  async #prepare(sql: string): Promise<Prepared> {
    const statement: Libsql.Statement = await this.#database.prepare(sql);
    const gives = !statement.reader ? "nothing" : sql.endsWith(" limit 1") ? "a row" : "rows";
    const prepared = { statement, gives } as const;
    this.#statements.set(sql, prepared);
    return prepared;
  }

  streamQuery(): never {
    throw new Error("read large tables in batches, which works on both databases");
  }

  /** Moves the log into the database's file and empties it, unless a reader is still using it after so long. */
  async checkpoint(waitMs: number): Promise<void> {
    try {
      await this.command(`pragma busy_timeout = ${waitMs}; pragma wal_checkpoint(truncate)`);
    } finally {
      await this.command(`pragma ${NEVER_BLOCK}`);
    }
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#statements.clear();
    this.#begin = undefined;
    this.#isOpen = false;
    this.#database.close();
    await this.releaseConnection();
  }
}

/** `all` leaves a native cursor behind, and those make every garbage collection longer. */
function firstRow(statement: Libsql.Statement, parameters: readonly unknown[]): unknown[] {
  const found = statement.get(parameters) as { _metadata: unknown } | undefined;
  if (!found) return [];
  const { _metadata, ...row } = found;
  return [row];
}

function withBuffers(row: unknown): unknown {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    const value = columns[name];
    if (value instanceof ArrayBuffer) columns[name] = Buffer.from(value);
  }
  return row;
}
