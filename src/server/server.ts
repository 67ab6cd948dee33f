import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { MINUTE } from "../api/limits.ts";
import { issueSetupToken } from "./accounts/sign-up.ts";
import { type AppOptions, buildApp } from "./app.ts";
import { holdsData } from "./backup/restore.ts";
import { type BackupOptions, BackupSchedule } from "./backup/schedule.ts";
import { ARENA, type Database } from "./database/database.ts";
import type { Moment } from "./database/schema.ts";
import { loadBuiltInFields } from "./fields/built-in.ts";
import { deleteExpired } from "./housekeeping.ts";
import { prepareShutdown } from "./http/shutdown.ts";
import { TournamentWorkers } from "./playing/workers.ts";
import { Queues } from "./queues.ts";
import type { Services } from "./services.ts";
import { lanUrls, localUrl } from "./site/addresses.ts";
import { Workers } from "./threads/workers.ts";

const HOUSEKEEPING_INTERVAL = 10 * MINUTE;

/** One core is left for answering requests. */
const DEFAULT_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 8);

export interface ServerOptions extends AppOptions {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** For tournaments. With 0, they wait for a worker. */
  readonly threads?: number | undefined;
  /** Without it, the server writes none. */
  readonly backups?: BackupOptions | undefined;
  /** The clock. */
  readonly now?: () => Moment;
}

export interface RunningServer {
  /** Where a browser on this computer finds it. */
  readonly url: string;
  /** Where other devices may find it, likeliest first. */
  readonly lanUrls: readonly string[];
  /** The one-time link for making the administrator, while there is none. */
  readonly setupUrl: string | undefined;
  /** The database held no account or game at the start. */
  readonly isEmpty: boolean;
  readonly backups: BackupSchedule | undefined;
  /** Finishes the requests under way, and closes the database. */
  close(): Promise<void>;
}

/** Takes over an open database, and closes it when it stops or fails to start. */
export async function startServer(database: Database, options: ServerOptions): Promise<RunningServer> {
  const services: Services = { database, workers: new Workers(), queues: new Queues(), now: options.now ?? Date.now };
  try {
    await database.write(ARENA, (db) => loadBuiltInFields(db, services.now()));
    await deleteExpired(services);
    return await listen(services, options, await issueSetupToken(database));
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function listen(services: Services, options: ServerOptions, setupToken?: string): Promise<RunningServer> {
  const backups = options.backups && new BackupSchedule(services, options.backups);
  const app = await buildApp(services, options, backups);
  const isEmpty = !(await holdsData(services.database.read));
  const stopApp = prepareShutdown(app);
  await app.listen({ host: options.host, port: options.port });
  const address = app.server.address() as AddressInfo;
  const housekeeping = setInterval(() => {
    deleteExpired(services).catch((error) => app.log.error({ err: error }, "housekeeping failed"));
  }, HOUSEKEEPING_INTERVAL);
  const workers = new TournamentWorkers(services.database, {
    threads: options.threads ?? DEFAULT_THREADS,
    now: services.now,
    onError: (error) => app.log.error({ err: error }, "tournament work failed"),
  });
  backups?.start(app.log);

  return {
    isEmpty,
    backups,
    url: localUrl(address),
    lanUrls: await lanUrls(address),
    // Browsers keep what follows # to themselves, so the token reaches no proxy's log.
    setupUrl: setupToken && `${options.publicUrl ?? localUrl(address)}/setup#${setupToken}`,
    async close() {
      clearInterval(housekeeping);
      await Promise.all([stopApp(), workers.close(), backups?.close()]);
      await services.workers.close();
      await services.database.close();
      app.log.info("stopped");
    },
  };
}
