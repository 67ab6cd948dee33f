import type { FastifyInstance } from "fastify";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { ServerStatus } from "../../api/admin.ts";
import type { ReadStatus } from "./routes.ts";

/** The figures of the status page. Undefined leaves a gauge out. */
const GAUGES: Readonly<Record<string, [help: string, read: (status: ServerStatus) => number | undefined]>> = {
  database_bytes: ["The size of the database", ({ database }) => database.bytes],
  disk_free_bytes: ["Free on the disk of the data folder", ({ freeBytes }) => freeBytes ?? undefined],
  backup_last_success_timestamp_seconds: [
    "When the newest good backup was taken, or 0",
    ({ backups }) => (backups ? Date.parse(backups.lastAt ?? "") / 1000 || 0 : undefined),
  ],
  backup_failing: ["1 if the latest backup failed", ({ backups }) => (backups ? Number(!!backups.failure) : undefined)],
  tournaments_running: ["Tournaments under way", ({ waiting }) => waiting.tournaments],
  battles_waiting: ["Battles of tournaments left to play", ({ waiting }) => waiting.battles],
  league_entries_waiting: ["League entries not yet in their table", ({ waiting }) => waiting.leagueEntries],
  devices_connected: ["Devices with a live connection to this server", ({ devices }) => devices],
};

/** Call it before any other route is added. Requests are labelled by route, since a URL may hold a name or a code. */
export function serveMetrics(app: FastifyInstance, readStatus: ReadStatus): void {
  const lasting = new Registry();
  collectDefaultMetrics({ register: lasting });
  const requests = new Histogram({
    name: "caselle_http_request_duration_seconds",
    help: "How long requests take",
    labelNames: ["method", "route", "status"],
    registers: [lasting],
  });
  app.addHook("onResponse", ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    requests.observe({ method, route: routeOptions.url ?? "other", status: statusCode }, elapsedTime / 1000);
    done();
  });

  app.get("/metrics", async (_, reply) => {
    const registry = Registry.merge([lasting]);
    const set = (name: string, help: string, value: number | undefined): void => {
      if (value !== undefined) new Gauge({ name: `caselle_${name}`, help, registers: [registry] }).set(value);
    };
    // The process's own metrics matter most while the database is away.
    const status = await readStatus("en").catch(() => undefined);
    set("database_up", "1 if the database answers", Number(status !== undefined));
    for (const [name, [help, read]] of Object.entries(GAUGES)) set(name, help, status && read(status));
    return reply
      .type(registry.contentType)
      .header("cache-control", "no-store")
      .send(await registry.metrics());
  });
}
