import type { Socket } from "node:net";
import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Role } from "./backend.ts";
import type { Schema } from "./schema.ts";

export const PATIENCE_MS = 10_000;

export interface Postgres {
  readonly url: string;
  /** How long to wait for a connection or a lock. A statement gets half as much again, and a silent database twice. */
  readonly patienceMs?: number;
}

/** For any client whose queries are all short. */
export function impatient({ url, patienceMs = PATIENCE_MS }: Postgres): pg.ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: patienceMs, query_timeout: 2 * patienceMs, keepAlive: true };
}

export function openPool(storage: Postgres, role: Role): Kysely<Schema> {
  const { patienceMs = PATIENCE_MS } = storage;
  const types = new pg.TypeOverrides();
  // Every bigint here is an id, a count, a time or a seed, and fits a number exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // After a `query_timeout` the connection would go back to the pool in mid-transaction, so it is cut instead.
  const pool = new pg.Pool({ ...impatient(storage), query_timeout: undefined, types });
  const socketOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;
  // A lost connection fails its query, and the pool replaces it. With no listener, these events would end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  if (role === "guest") return new Kysely({ dialect: new PostgresDialect({ pool }) });

  pool
    .on("connect", (client) => socketOf(client).on("timeout", () => socketOf(client).destroy()))
    .on("acquire", (client) => socketOf(client).setTimeout(2 * patienceMs))
    .on("release", (_error, client) => socketOf(client).setTimeout(0));
  // Not as parameters of the connection, which poolers refuse. The last frees the locks of a server that is cut off.
  const limits = CompiledQuery.raw(`set lock_timeout = ${patienceMs}; set statement_timeout = ${1.5 * patienceMs};
    set idle_in_transaction_session_timeout = ${2 * patienceMs}`);
  const onCreateConnection = async (connection: DatabaseConnection): Promise<void> => {
    await connection.executeQuery(limits);
  };
  return new Kysely({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
}
