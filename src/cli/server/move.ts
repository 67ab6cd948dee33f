import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { restoreBackup } from "../../server/backup/restore.ts";
import { writeBackup } from "../../server/backup/write.ts";
import { Output } from "../output.ts";
import { reportBackup } from "./backup-report.ts";
import { exitOnSignals } from "./signals.ts";
import { describeStorage, requireData, requirePostgres, type StorageOptions, withDatabase } from "./storage.ts";

/** A backup and a restore, so it is all or nothing, and the folder stays as it was. */
export async function move(options: StorageOptions): Promise<void> {
  const source = { folder: resolve(options.data) };
  const target = requirePostgres({
    en: "set DATABASE_URL to the empty PostgreSQL database that the data should move to",
    it: "indica in DATABASE_URL il database PostgreSQL vuoto in cui spostare i dati",
  });
  requireData(source);
  exitOnSignals();
  const scratch = mkdtempSync(join(tmpdir(), "caselle-move-"));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const file = join(scratch, "backup");
  await withDatabase(source, (database) => writeBackup(database, file));
  const counts = await withDatabase(target, (database) => restoreBackup(database, file, true));
  const place = describeStorage(target);
  const headline = {
    en: `Copied ${source.folder} to ${place}. From now on, start the server with this DATABASE_URL`,
    it: `Dati di ${source.folder} copiati in ${place}. D'ora in poi avvia il server con questa DATABASE_URL`,
  };
  reportBackup(new Output(options), headline, source, counts);
}
