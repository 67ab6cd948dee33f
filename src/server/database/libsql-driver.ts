import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from "kysely";
import Libsql from "libsql";
import AsyncLibsql from "libsql/promise";

const CACHED_STATEMENTS = 300;

/** Below this, going to another thread and back costs more than it saves. */
const QUICK_COMMIT_MS = 1;
const COMMITS_REMEMBERED = 16;

// With secure_delete, an erased account or class cannot be read out of the file.
const PRAGMAS = [
  "busy_timeout = 5000",
  "secure_delete = on",
  "journal_mode = wal",
  "synchronous = full",
  "foreign_keys = on",
];

interface Prepared {
  readonly statement: Libsql.Statement;
  readonly gives: "nothing" | "a row" | "rows";
}

/** One connection. Kysely's own driver prepares every statement anew, and waits for the disk on the event loop. */
export class LibsqlDriver implements Driver, DatabaseConnection {
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Prepared>();
  readonly #waiting: (() => void)[] = [];
  #inUse = false;
  #usualCommitMs = 0;

  constructor(file: string) {
    this.#database = new Libsql(file);
    for (const pragma of PRAGMAS) this.#database.exec(`pragma ${pragma}`);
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
    return this.#database.open && this.#database.inTransaction;
  }

  /** Not prepared: a prepared `begin` that finds the database locked stays in mid-run, and blocks every later commit. */
  command(sql: string): void {
    this.#requireOpen();
    this.#database.exec(sql);
  }

  /** Unless the disk has been quick of late, another thread waits for it. Nothing may use the connection meanwhile. */
  async commitWrites(): Promise<void> {
    const began = performance.now();
    if (this.#usualCommitMs < QUICK_COMMIT_MS) this.command("commit");
    // libsql's two APIs share one kind of handle in the pinned version; the other would send every query to a thread.
    else await AsyncLibsql.prototype.exec.call(this.#database, "commit");
    this.#usualCommitMs += (performance.now() - began - this.#usualCommitMs) / COMMITS_REMEMBERED;
  }

  async beginTransaction(): Promise<void> {
    this.command("begin");
  }

  async commitTransaction(): Promise<void> {
    this.command("commit");
  }

  async rollbackTransaction(): Promise<void> {
    // After a full disk SQLite has rolled back already, and a second try would hide the cause.
    if (this.inTransaction) this.command("rollback");
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return this.#run(sql, parameters) as QueryResult<Row>;
  }

  /** libsql panics, and takes the process with it, if a closed database is used. */
  #requireOpen(): void {
    if (!this.#database.open) throw new Error("the database is closed");
  }

  #run(sql: string, parameters: readonly unknown[]): QueryResult<unknown> {
    this.#requireOpen();
    const { statement, gives } = this.#statements.get(sql) ?? this.#prepare(sql);
    try {
      if (gives === "nothing") return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
      return { rows: gives === "rows" ? statement.all(parameters).map(withBuffers) : firstRow(statement, parameters) };
    } catch (error) {
      // A statement that fails is left in mid-run.
      this.#statements.delete(sql);
      throw error;
    }
  }

  #prepare(sql: string): Prepared {
    if (this.#statements.size >= CACHED_STATEMENTS) this.#statements.clear();
    const statement = this.#database.prepare(sql);
    const gives = !statement.reader ? "nothing" : sql.endsWith(" limit 1") ? "a row" : "rows";
    const prepared = { statement, gives } as const;
    this.#statements.set(sql, prepared);
    return prepared;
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
