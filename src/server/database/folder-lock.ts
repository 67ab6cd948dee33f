import { join } from "node:path";
import Libsql from "libsql";
import { makeDataFolder } from "./database.ts";
import { codeOf, StorageError } from "./storage-error.ts";

/** In a restart, the last server may still be on its way out. */
const WAIT_MS = 1500;

/**
 * Keeps any other server off a data folder, and returns the function that lets go of it.
 * The lock is SQLite's, on an empty database: so it is the system's, and ends with the process however that ends.
 */
export function lockFolder(folder: string): () => void {
  makeDataFolder(folder);
  const lock = new Libsql(join(folder, "server.lock"));
  try {
    lock.exec(`pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = off; begin exclusive`);
    return () => void lock.close();
  } catch (error) {
    lock.close();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new StorageError({
      en: "another Caselle server is already using this folder. Stop it first, or choose another folder with --data",
      it: "un altro server Caselle sta già usando questa cartella. Prima fermalo, o scegli un'altra cartella con --data",
    });
  }
}
