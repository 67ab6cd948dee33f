// The folder in which a server keeps its own backups. Files with other names are the host's, and are never touched.
import { mkdir, readdir, rm, stat, statfs, utimes } from "node:fs/promises";
import { join } from "node:path";
import type { BackupKind } from "../../api/admin.ts";
import { MIB, MINUTE } from "../../api/limits.ts";
import { localized } from "../../base/language.ts";
import type { Role } from "../database/backend.ts";
import { type Database, openDatabase, type Storage } from "../database/database.ts";
import type { Moment } from "../database/schema.ts";
import { codeOf, knownCause, StorageError } from "../database/storage-error.ts";
import { writeBackup } from "./write.ts";

export interface BackupFile {
  readonly name: string;
  readonly path: string;
  readonly kind: BackupKind;
  readonly takenAt: Moment;
  readonly bytes: number;
}

/** Such as `2027-01-15T08-30-00Z-daily.caselle`, since Windows allows no colon in a name. */
const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z-(daily|manual|upgrade|empty)\.caselle$/;

/** A backup stops while this much, or a tenth of a small disk, is still free for the database. */
const RESERVED_BYTES = 64 * MIB;

const ABANDONED_MS = MINUTE;

/** Newest first. */
export async function listBackups(folder: string): Promise<BackupFile[]> {
  const names = await readdir(folder).catch((error) => (codeOf(error) === "ENOENT" ? [] : Promise.reject(error)));
  const files: BackupFile[] = [];
  for (const name of names) {
    const [, day, hours, minutes, seconds, kind] = NAME.exec(name) ?? [];
    const path = join(folder, name);
    const found = kind && (await stat(path).catch(() => undefined));
    if (!found) continue;
    // A copy of a file has a new date, and is no fresher for it.
    const takenAt = Math.min(Date.parse(`${day}T${hours}:${minutes}:${seconds}Z`), found.mtimeMs);
    if (takenAt >= 0) files.push({ name, path, kind: kind as BackupKind, takenAt, bytes: found.size });
  }
  return files.sort((one, other) => other.takenAt - one.takenAt);
}

export async function diskOf(folder: string): Promise<{ free: number; total: number }> {
  const { bavail, blocks, bsize } = await statfs(folder);
  return { free: bavail * bsize, total: blocks * bsize };
}

/** Returns the new file's name. */
export async function addBackup(
  database: Database,
  folder: string,
  { kind, now, signal }: { kind: BackupKind; now: Moment; signal?: AbortSignal },
): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const name = `${new Date(now).toISOString().slice(0, 19).replaceAll(":", "-")}Z-${kind}.caselle`;
  await removeUnfinished(folder);
  await writeBackup(database, join(folder, name), async () => {
    signal?.throwIfAborted();
    const { free, total } = await diskOf(folder);
    if (free < Math.min(RESERVED_BYTES, total / 10))
      throw new StorageError({ en: "the disk is full, or nearly", it: "il disco è pieno, o quasi" });
  });
  await utimes(join(folder, name), new Date(now), new Date(now));
  return name;
}

/** Removes what a killed process left, which holds personal data too. A process id would say nothing in a container. */
export async function removeUnfinished(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const target = /^(.*)\.\d+\.tmp$/.exec(name)?.[1] ?? "";
    const found = NAME.test(target) && (await stat(join(folder, name)).catch(() => undefined));
    if (found && Date.now() - found.mtimeMs > ABANDONED_MS) await rm(join(folder, name), { force: true });
  }
}

/** Opens a database, and upgrades an older one only once it is backed up. With no folder, backups are off. */
export function openBackedUp(storage: Storage, folder: string | undefined, role: Role = "server"): Promise<Database> {
  return openDatabase(storage, role, async (database) => {
    if (folder === undefined) return;
    await addBackup(database, folder, { kind: "upgrade", now: Date.now() }).catch((error) => {
      const cause = knownCause(error) ?? localized(() => String(error?.message));
      throw new StorageError({
        en: `this release must upgrade the database, but could not back it up first in ${folder}: ${cause.en}. Nothing was changed. Put that right, or choose another folder with --backups`,
        it: `questa versione deve aggiornare il database, ma non è riuscita a farne prima un backup in ${folder}: ${cause.it}. Non è stato cambiato nulla. Risolvi il problema, o scegli un'altra cartella con --backups`,
      });
    });
  });
}
