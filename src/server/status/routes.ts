import { open, rm, stat } from "node:fs/promises";
import { sql } from "kysely";
import type { ServerStatus } from "../../api/admin.ts";
import type { Language } from "../../base/language.ts";
import { type BackupFile, diskOf, listBackups } from "../backup/folder.ts";
import type { BackupSchedule } from "../backup/schedule.ts";
import { type Database, databaseFile } from "../database/database.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { knownCause } from "../database/storage-error.ts";
import type { Router } from "../http/router.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { VERSION } from "../version.ts";

export type ReadStatus = (language: Language) => Promise<ServerStatus>;

/** `backups` is undefined when they are off. */
export function statusReader({ database }: Services, router: Router, backups: BackupSchedule | undefined): ReadStatus {
  const { storage, dialect } = database;
  const folder = "folder" in storage ? storage.folder : backups?.options.folder;
  return async (language) => ({
    version: VERSION,
    database: { kind: dialect, bytes: await sizeOf(database) },
    freeBytes:
      folder === undefined
        ? null
        : await diskOf(folder).then(
            ({ free }) => free,
            () => null,
          ),
    backups: backups ? await backupStatus(backups, language) : null,
    waiting: await workWaiting(database.read),
    devices: router.devices,
  });
}

async function sizeOf({ storage, read }: Database): Promise<number> {
  if ("url" in storage) {
    const { rows } = await sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`.execute(read);
    return rows[0]?.bytes ?? 0;
  }
  const sizeOfFile = (ending: string): Promise<number> =>
    stat(databaseFile(storage.folder) + ending).then(
      ({ size }) => size,
      () => 0,
    );
  return (await sizeOfFile("")) + (await sizeOfFile("-wal"));
}

async function backupStatus(backups: BackupSchedule, language: Language): Promise<ServerStatus["backups"]> {
  const { lastAt, failure } = await backups.state();
  const files = await listBackups(backups.options.folder).catch(() => []);
  return {
    ...backups.options,
    lastAt: lastAt === undefined ? null : isoTime(lastAt),
    failure: failure ? { at: isoTime(failure.at), cause: failure.cause[language] } : null,
    files: files.map(({ name, kind, takenAt, bytes }) => ({ name, kind, takenAt: isoTime(takenAt), bytes })),
  };
}

async function workWaiting(db: Queries): Promise<ServerStatus["waiting"]> {
  const running = await db
    .selectFrom("tournaments")
    .select(["battles", "played"])
    .where("status", "=", "running")
    .execute();
  const entries = db.selectFrom("league_entries").select(({ fn }) => fn.countAll<number>().as("count"));
  // House tanks play only once somebody opens their league, so they would wait for ever on an idle server.
  const { count } = await entries
    .where("waiting_id", "is not", null)
    .where("house", "is", null)
    .executeTakeFirstOrThrow();
  return {
    leagueEntries: count,
    tournaments: running.length,
    battles: running.reduce((sum, { battles, played }) => sum + battles - played, 0),
  };
}

export function statusRoutes(router: Router, readStatus: ReadStatus, backups: BackupSchedule | undefined): void {
  const requireFile = async (name: string): Promise<BackupFile> => {
    const found = backups && (await listBackups(backups.options.folder)).find((file) => file.name === name);
    if (found) return found;
    throw new Refusal(404, "no-such-backup", { en: "there is no such backup", it: "questo backup non esiste" });
  };

  router.on("GET /admin/status", ({ language }) => readStatus(language));

  router.on("POST /admin/backups", async () => {
    if (!backups) {
      const text = { en: "backups are switched off on this server", it: "su questo server i backup sono disattivati" };
      throw new Refusal(409, "backups-off", text);
    }
    const name = await backups.take().catch((error) => {
      const cause = knownCause(error);
      if (!cause) throw error;
      const text = { en: `the backup failed: ${cause.en}`, it: `il backup non è riuscito: ${cause.it}` };
      throw new Refusal(503, "backup-failed", text);
    });
    return { name };
  });

  router.file("GET /admin/backups/:name", async ({ player, params, request, reply }) => {
    const { name, path, bytes } = await requireFile(params.name);
    const file = await open(path);
    request.log.info({ by: player.id, file: name }, "backup downloaded");
    reply.header("content-disposition", `attachment; filename="${name}"`).header("content-length", bytes);
    return file.createReadStream();
  });

  router.on("DELETE /admin/backups/:name", async ({ player, params, request }) => {
    const { name, path } = await requireFile(params.name);
    await rm(path, { force: true });
    request.log.info({ by: player.id, file: name }, "backup deleted");
  });
}
