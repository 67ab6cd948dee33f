import { setFlagsFromString } from "node:v8";
import { InputError } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import { listBackups, openBackedUp } from "../../server/backup/folder.ts";
import type { Storage } from "../../server/database/database.ts";
import type { LogOptions } from "../../server/http/logging.ts";
import { type RunningServer, startServer } from "../../server/server.ts";
import { Failure, systemCause, systemCode } from "../failures.ts";
import { Output } from "../output.ts";
import { untilStopped } from "./signals.ts";
import { backupFolderOf, describeStorage, reach, storageFailure, storageOf, type UpgradeOptions } from "./storage.ts";

interface ServeOptions extends UpgradeOptions {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
  readonly metrics?: boolean;
  readonly backupDays: number;
  readonly threads?: number;
  readonly logLevel: LogOptions["level"];
}

export async function serve(options: ServeOptions): Promise<void> {
  const storage = storageOf(options);
  if (options.threads === 0 && "folder" in storage) {
    throw new InputError("no-threads", {
      en: "--threads 0 leaves tournaments to `caselle worker`, which needs PostgreSQL",
      it: "--threads 0 lascia i tornei a `caselle worker`, che richiede PostgreSQL",
    });
  }
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects the garbage.
  setFlagsFromString("--heap-growing-percent=50");
  const unlock = "folder" in storage ? await lock(storage) : undefined;
  const folder = backupFolderOf(options);
  const backups = folder === undefined ? undefined : { folder, days: options.backupDays };
  const database = await reach(storage, () => openBackedUp(storage, folder));
  const log = { level: options.logLevel, stream: process.stderr };
  const server = await startServer(database, { ...options, backups, log }).catch((error) => {
    const isNetwork = error instanceof Error && "syscall" in error && /listen|getaddrinfo/.test(String(error.syscall));
    throw isNetwork ? new Failure(cannotListen(error, options)) : storageFailure(storage, error);
  });
  const stopped = untilStopped(new Output(options));
  await greet(server, storage, options);
  await stopped;
  await server.close();
  unlock?.();
}

async function lock(storage: { folder: string }): Promise<() => void> {
  const { lockFolder } = await import("../../server/database/folder-lock.ts");
  try {
    return lockFolder(storage.folder);
  } catch (error) {
    throw storageFailure(storage, error);
  }
}

/** In one write, so that a script that waits for the address has the whole greeting. */
async function greet(server: RunningServer, storage: Storage, options: ServeOptions): Promise<void> {
  const output = new Output(options);
  const { bold } = output.paint;
  const place = describeStorage(storage);
  const lines: (string | Localized)[] = [
    {
      en: `Caselle is ready at ${bold(server.url)} (Ctrl+C stops it)`,
      it: `Caselle è pronto su ${bold(server.url)} (Ctrl+C lo ferma)`,
    },
    { en: `Its data is in ${place}`, it: `I dati sono in ${place}` },
  ];
  const folder = backupFolderOf(options);
  lines.push(
    folder ? { en: `A backup goes to ${folder} every day`, it: `Ogni giorno va un backup in ${folder}` } : NO_BACKUPS,
  );
  const [shared, ...others] = options.publicUrl ? [options.publicUrl] : server.lanUrls;
  if (shared) {
    const { toString: drawQrCode } = await import("qrcode");
    // Without colours the code is drawn in the terminal's own ink, and cameras read it either way round.
    const style = output.paint.isColorSupported
      ? ({ type: "terminal", small: true } as const)
      : ({ type: "utf8" } as const);
    lines.push("", { en: `Other devices open ${bold(shared)}`, it: `Dagli altri dispositivi apri ${bold(shared)}` });
    if (others.length > 0) lines.push({ en: `or else ${others.join(", ")}`, it: `oppure ${others.join(", ")}` });
    lines.push(await drawQrCode(shared, style));
  } else {
    lines.push(options.host === "0.0.0.0" ? NO_NETWORK : ONLY_THIS_COMPUTER);
  }
  if (server.setupUrl) lines.push("", MAKE_THE_ADMIN, bold(server.setupUrl));
  const files = folder && server.isEmpty ? await listBackups(folder).catch(() => []) : [];
  const newest = files.find(({ kind }) => kind !== "empty");
  if (newest) {
    const data = "folder" in storage ? ` --data "${storage.folder}"` : "";
    lines.push("", THERE_IS_A_BACKUP, bold(`caselle restore "${newest.path}"${data}`));
  }
  output.line(lines.map((line) => output.pick(line)).join("\n"));
}

const NO_BACKUPS: Localized = { en: "Backups are switched off", it: "I backup sono disattivati" };
const THERE_IS_A_BACKUP: Localized = {
  en: "The database is empty, but there is a backup. To get it back, stop the server and run:",
  it: "Il database è vuoto, ma c'è un backup. Per recuperarlo, ferma il server ed esegui:",
};
const NO_NETWORK: Localized = {
  en: "This computer is on no network yet, so other devices cannot reach it.",
  it: "Questo computer non è ancora in rete, quindi gli altri dispositivi non possono raggiungerlo.",
};
const ONLY_THIS_COMPUTER: Localized = {
  en: "Only this computer can reach it. To let phones in, use --host 0.0.0.0 (npm run lan).",
  it: "È raggiungibile solo da questo computer. Per far entrare i telefoni usa --host 0.0.0.0 (npm run lan).",
};
const MAKE_THE_ADMIN: Localized = {
  en: "There is no administrator yet. This link makes one, and works once:",
  it: "Non c'è ancora un amministratore. Questo link ne crea uno, e vale una volta sola:",
};

function cannotListen(error: unknown, { host, port }: ServeOptions): Localized {
  if (systemCode(error) === "EADDRINUSE") {
    return {
      en: `port ${port} is already in use. Stop the other program, or choose another port with --port`,
      it: `la porta ${port} è già in uso. Chiudi l'altro programma, o scegli un'altra porta con --port`,
    };
  }
  const cause = systemCause(error);
  return { en: `cannot listen on ${host}:${port}: ${cause.en}`, it: `impossibile usare ${host}:${port}: ${cause.it}` };
}
