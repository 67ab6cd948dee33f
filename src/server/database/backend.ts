import type { Dialect } from "./migrations/migration.ts";
import type { Queries } from "./schema.ts";

export type Work<Result> = (db: Queries) => Promise<Result>;

/**
 * A `server` or a worker looks after the database, and gives up on one that stalls.
 * A `guest` is a command that may run beside it: it leaves the upkeep alone, and takes as long as it needs.
 */
export type Role = "server" | "guest";

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly dialect: Dialect;
  readonly read: Queries;
  snapshot<Result>(work: Work<Result>): Promise<Result>;
  /** A transaction that holds a lock against every process. */
  write<Result>(lock: string, work: Work<Result>): Promise<Result>;
  /** Tells other processes of these topics, if the transaction commits. */
  notify(db: Queries, topics: readonly string[]): Promise<void>;
  /** Leaves no copy on disk of what has been deleted, as far as a client of the database can see to that. */
  scrub(): Promise<void>;
  isLeader(): Promise<boolean>;
  close(): Promise<void>;
}
