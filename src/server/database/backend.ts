import type { Dialect } from "./migrations/migration.ts";
import type { Queries } from "./schema.ts";

export type Work<Result> = (db: Queries) => Promise<Result>;

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly dialect: Dialect;
  readonly read: Queries;
  snapshot<Result>(work: Work<Result>): Promise<Result>;
  /** A transaction that holds a lock against every process. */
  write<Result>(lock: string, work: Work<Result>): Promise<Result>;
  /** Tells other processes of these topics, if the transaction commits. */
  notify(db: Queries, topics: readonly string[]): Promise<void>;
  close(): Promise<void>;
}
