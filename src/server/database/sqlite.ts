import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Libsql from "libsql";
import type { Backend } from "./backend.ts";
import type { Queries } from "./schema.ts";

const CACHED_STATEMENTS = 300;

/** One connection writes and another reads, so that a read neither waits for a transaction nor sees inside it. */
export function openSqlite(file: string): Backend {
  const writer = connect(file, "begin immediate");
  const reader = connect(file, "begin");
  return {
    dialect: "sqlite",
    read: reader,
    snapshot: (work) => reader.transaction().execute(work),
    // SQLite has one writer at a time, which is every lock at once.
    write: (_lock, work) => writer.transaction().execute(work),
    // One process serves a data folder, so there is nobody to tell.
    notify: () => Promise.resolve(),
    async close() {
      await reader.destroy();
      await writer.destroy();
    },
  };
}

function connect(file: string, begin: string): Queries {
  return new Kysely({
    dialect: {
      createDriver: () => new LibsqlDriver(file, begin),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

/** Kysely's own driver cannot begin a transaction with the write lock, and prepares every statement anew. */
class LibsqlDriver implements Driver, DatabaseConnection {
  readonly #database: Libsql.Database;
  readonly #begin: string;
  readonly #statements = new Map<string, Libsql.Statement>();
  readonly #waiting: (() => void)[] = [];
  #inUse = false;

  constructor(file: string, begin: string) {
    this.#database = new Libsql(file);
    this.#begin = begin;
  }

  async init(): Promise<void> {
    // With secure_delete, an erased account or class cannot be read out of the file.
    const pragmas = [
      "busy_timeout = 5000",
      "secure_delete = on",
      "journal_mode = wal",
      "synchronous = full",
      "foreign_keys = on",
    ];
    for (const pragma of pragmas) this.#database.exec(`pragma ${pragma}`);
  }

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

  async beginTransaction(): Promise<void> {
    this.#database.exec(this.#begin);
  }

  async commitTransaction(): Promise<void> {
    this.#database.exec("commit");
  }

  async rollbackTransaction(): Promise<void> {
    // After a full disk SQLite has rolled back already, and a second try would hide the cause.
    if (this.#database.inTransaction) this.#database.exec("rollback");
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // libsql panics, and takes the process with it, if a closed database is used.
    if (!this.#database.open) throw new Error("the database is closed");
    if (this.#statements.size >= CACHED_STATEMENTS) this.#statements.clear();
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    // A statement that fails is left in mid-run, so it goes back in the cache only if it succeeds.
    this.#statements.delete(sql);
    const result = statement.reader
      ? { rows: statement.all(parameters).map(withBuffers) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    this.#statements.set(sql, statement);
    return result;
  }

  streamQuery(): never {
    throw new Error("read large tables in batches, which works on both databases");
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    try {
      // Leaves all the data in the one file, for a host who copies it. Another process may be using it: do not wait.
      this.#database.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
    } finally {
      this.#statements.clear();
      this.#database.close();
      await this.releaseConnection();
    }
  }
}

function withBuffers(row: unknown): unknown {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    const value = columns[name];
    if (value instanceof ArrayBuffer) columns[name] = Buffer.from(value);
  }
  return row;
}
