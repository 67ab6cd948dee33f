import { availableParallelism } from "node:os";
import { openBackedUp } from "../../server/backup/folder.ts";
import { TournamentWorkers } from "../../server/playing/workers.ts";
import { Output } from "../output.ts";
import { untilStopped } from "./signals.ts";
import {
  backupFolderOf,
  describeStorage,
  reach,
  requirePostgres,
  storageFailure,
  type UpgradeOptions,
} from "./storage.ts";

interface WorkerOptions extends UpgradeOptions {
  readonly threads?: number;
}

export async function worker(options: WorkerOptions): Promise<void> {
  const { threads = availableParallelism() } = options;
  const output = new Output(options);
  const storage = requirePostgres({
    en: "a worker needs DATABASE_URL, set to the servers' PostgreSQL. With a data folder, the server plays tournaments itself",
    it: "un worker richiede DATABASE_URL, con il PostgreSQL dei server. Con una cartella dei dati, i tornei li gioca il server stesso",
  });
  const database = await reach(storage, () => openBackedUp(storage, backupFolderOf(options)));
  const onError = (error: unknown): void => console.error(output.pick(storageFailure(storage, error).text));
  const workers = new TournamentWorkers(database, { threads, now: Date.now, onError });
  const stopped = untilStopped(output);
  const place = describeStorage(storage);
  output.line({
    en: `Ready to play the tournaments of ${place}. Threads: ${threads} (Ctrl+C stops it)`,
    it: `Pronto a giocare i tornei di ${place}. Thread: ${threads} (Ctrl+C lo ferma)`,
  });
  await stopped;
  await workers.close();
  await database.close();
}
