import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import pg from "pg";
import { Queues } from "../queues.ts";
import type { Backend, Role } from "./backend.ts";
import type { Hub } from "./hub.ts";
import { impatient, openPool, PATIENCE_MS, type Postgres } from "./postgres-pool.ts";
import { WAITED_TOO_LONG } from "./storage-error.ts";

const CHANNEL = "caselle";
const RECONNECT_MS = 1000;

export async function openPostgres(storage: Postgres, role: Role, hub: Hub): Promise<Backend> {
  const sender = randomUUID();
  const listener = new Listener(impatient(storage), sender, hub);
  await listener.connect();
  const db = openPool(storage, role);
  const writers = new Queues();
  return {
    dialect: "postgres",
    read: db,
    snapshot: (work) => db.transaction().setIsolationLevel("repeatable read").execute(work),
    // Waiting here keeps a busy lock from taking up every connection of the pool.
    write(lock, work) {
      const deadline = performance.now() + (storage.patienceMs ?? PATIENCE_MS);
      return writers.run(lock, () => {
        // Waiting writes fail together. Otherwise each would wait out its own timeout, one after another.
        if (role === "server" && performance.now() > deadline) throw new Error(WAITED_TOO_LONG);
        return db.transaction().execute(async (transaction) => {
          await sql`select pg_advisory_xact_lock(hashtextextended(${`caselle ${lock}`}, 0))`.execute(transaction);
          return work(transaction);
        });
      });
    },
    async notify(transaction, topics) {
      const notices = sql`unnest(${topics.map((topic) => `${sender} ${topic}`)}::text[])`;
      await sql`select pg_notify(${CHANNEL}, notice) from ${notices} as notice`.execute(transaction);
    },
    // Its own vacuum and log are for PostgreSQL's administrator to look after.
    scrub: () => Promise.resolve(),
    isLeader: () => listener.isLeader(),
    async close() {
      await writers.drained();
      await Promise.all([listener.close(), db.destroy()]);
    },
  };
}

/** Passes other processes' announcements to this one's hub. */
class Listener {
  readonly #config: pg.ClientConfig;
  readonly #sender: string;
  readonly #hub: Hub;
  /** A client takes one query at a time. */
  readonly #queries = new Queues();
  #client: pg.Client | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(config: pg.ClientConfig, sender: string, hub: Hub) {
    this.#config = config;
    this.#sender = sender;
    this.#hub = hub;
  }

  async connect(): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    client.on("error", () => undefined);
    client.on("notification", ({ payload = "" }) => {
      const [sender, topic = ""] = payload.split(" ");
      if (sender !== this.#sender) this.#hub.announce(topic);
    });
    await client.connect();
    await this.#query(client, `listen ${CHANNEL}`);
    // A router may forget an idle connection and tell neither end.
    const probe = setInterval(() => {
      this.#query(client, "select 1").catch(() => undefined);
    }, this.#config.connectionTimeoutMillis).unref();
    client.once("end", () => {
      clearInterval(probe);
      this.#reconnectSoon();
    });
    // Anything may have changed while nobody was listening.
    this.#hub.announceAll();
  }

  /** The lock lasts as long as this connection, which is the only one that is never handed back to a pool. */
  async isLeader(): Promise<boolean> {
    const query = "select pg_try_advisory_lock(hashtextextended('caselle leader', 0)) as held";
    const answer = this.#client && (await this.#query(this.#client, query).catch(() => undefined));
    return answer?.rows[0].held === true;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#client?.end();
  }

  /** A query that fails or times out cuts the connection, to be made again. */
  #query(client: pg.Client, text: string): Promise<pg.QueryResult> {
    return this.#queries
      .run("", () => client.query(text))
      .catch((error) => {
        client.connection.stream.destroy();
        throw error;
      });
  }

  #reconnectSoon(): void {
    if (this.#closed) return;
    this.#retry = setTimeout(() => this.connect().catch(() => this.#reconnectSoon()), RECONNECT_MS);
  }
}
