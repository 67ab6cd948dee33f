import { existsSync, realpathSync, statSync } from "node:fs";
import { InputError } from "../../base/errors.ts";
import { writeBackup } from "../../server/backup/write.ts";
import { connectDatabase, databaseFile, type Storage } from "../../server/database/database.ts";
import { Failure, systemCause } from "../failures.ts";
import { Output } from "../output.ts";
import { reportBackup } from "./backup-report.ts";
import { exitOnSignals } from "./signals.ts";
import { describeStorage, reach, requireData, type StorageOptions, storageFailure, storageOf } from "./storage.ts";

export async function backup(file: string, options: StorageOptions): Promise<void> {
  const storage = storageOf(options);
  requireData(storage);
  const target = existsSync(file) ? realpathSync(file) : file;
  if (existsSync(target)) requireReplaceable(target, storage);
  exitOnSignals();
  // Not upgraded first: an older server may still be running on it.
  const database = await reach(storage, connectDatabase);
  try {
    const counts = await writeBackup(database, target);
    const place = describeStorage(storage);
    reportBackup(
      new Output(options),
      { en: `Saved ${place} in ${file}`, it: `Backup di ${place} salvato in ${file}` },
      { file },
      counts,
    );
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw storageFailure(storage, error);
    const cause = systemCause(error);
    throw new Failure({ en: `cannot write ${file}: ${cause.en}`, it: `impossibile scrivere ${file}: ${cause.it}` });
  } finally {
    await database.close();
  }
}

/** The backup takes the target's place, which must not be a folder's, a device's or the database's own. */
function requireReplaceable(target: string, storage: Storage): void {
  const isDatabase =
    "folder" in storage && target.replace(/-(wal|shm)$/, "") === realpathSync(databaseFile(storage.folder));
  if (statSync(target).isFile() && !isDatabase) return;
  throw new InputError("bad-target", {
    en: `a backup cannot replace ${target}: name a new file`,
    it: `un backup non può sostituire ${target}: indica un nuovo file`,
  });
}
