import { InputError } from "../../base/errors.ts";
import { checkBackup, restoreBackup } from "../../server/backup/restore.ts";
import { FileError, systemCause } from "../failures.ts";
import { Output } from "../output.ts";
import { reportBackup } from "./backup-report.ts";
import { describeStorage, type StorageOptions, storageOf, withDatabase } from "./storage.ts";

export async function restore(file: string, options: StorageOptions): Promise<void> {
  const storage = storageOf(options);
  // First, so that a bad file does not even create the data folder.
  await checkBackup(file).catch((error) => {
    throw new FileError(file, error instanceof InputError ? error : new InputError("unreadable", systemCause(error)));
  });
  const counts = await withDatabase(storage, (database) => restoreBackup(database, file));
  const place = describeStorage(storage);
  const headline = { en: `Restored ${file} into ${place}`, it: `Backup ${file} ripristinato in ${place}` };
  reportBackup(new Output(options), headline, { file }, counts);
}
