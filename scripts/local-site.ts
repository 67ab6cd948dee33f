import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "../src/server/database/database.ts";
import { type RunningServer, startServer } from "../src/server/server.ts";

export interface LocalSite {
  readonly url: string;
  /** The one-time link for making the administrator. It outlives a restart. */
  readonly setupUrl: string;
  /** Stops the server and starts it again, on the same port and data. */
  restart(meanwhile?: () => Promise<void>): Promise<void>;
  /** Puts the server's clock forward. */
  passTime(milliseconds: number): void;
  close(): Promise<void>;
}

export interface LocalSiteOptions {
  /** The address that the site gives out for phones; without one, it says that they cannot reach it. */
  readonly publicUrl?: string;
  readonly hasBackups?: boolean;
}

/**
 * The real server on a free loopback port and a fresh data folder, for tests, benchmarks and pictures.
 * CASELLE_WEB_DIR picks another build of the pages.
 */
export async function startLocalSite({ publicUrl, hasBackups }: LocalSiteOptions = {}): Promise<LocalSite> {
  const folder = mkdtempSync(join(tmpdir(), "caselle-site-"));
  let ahead = 0;
  const start = async (port: number): Promise<RunningServer> =>
    startServer(await openDatabase({ folder }), {
      host: "127.0.0.1",
      port,
      publicUrl,
      backups: hasBackups ? { folder: join(folder, "backups"), days: 14 } : undefined,
      now: () => Date.now() + ahead,
      webDir: process.env.CASELLE_WEB_DIR,
      log: { level: "error", stream: process.stderr },
    });
  let server = await start(0);
  const { url, setupUrl = "" } = server;
  return {
    url,
    setupUrl: `${url}/setup${new URL(setupUrl).hash}`,
    async restart(meanwhile) {
      await server.close();
      try {
        await meanwhile?.();
      } finally {
        server = await start(Number(new URL(url).port));
      }
    },
    passTime(milliseconds) {
      ahead += milliseconds;
    },
    async close() {
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
