import type { Localized } from "../../base/language.ts";

/** The database cannot be used as asked, for a reason that its host can act on. */
export class StorageError extends Error {
  override readonly name = "StorageError";
  readonly text: Localized;

  constructor(text: Localized) {
    super(text.en);
    this.text = text;
  }
}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

const SYSTEM_CAUSES: Readonly<Record<string, Localized>> = {
  ENOENT: { en: "no such file or folder", it: "il file o la cartella non esiste" },
  ENOTDIR: { en: "no such file or folder", it: "il file o la cartella non esiste" },
  EISDIR: { en: "this is a folder, not a file", it: "questa è una cartella, non un file" },
  EACCES: { en: "permission denied", it: "permesso negato" },
  EPERM: { en: "permission denied", it: "permesso negato" },
  EROFS: { en: "the disk is read-only", it: "il disco è in sola lettura" },
  EEXIST: { en: "this is a file, not a folder", it: "questo è un file, non una cartella" },
  DEPTH_ZERO_SELF_SIGNED_CERT: {
    en: "its certificate is self-signed: add sslrootcert=FILE to DATABASE_URL, with a copy of that certificate",
    it: "il suo certificato è autofirmato: aggiungi sslrootcert=FILE a DATABASE_URL, con una copia di quel certificato",
  },
  ENOSPC: { en: "the disk is full", it: "il disco è pieno" },
};

/** In plain words, if it is a failure that a host can act on. */
export function knownCause(error: unknown): Localized | undefined {
  return error instanceof StorageError ? error.text : SYSTEM_CAUSES[codeOf(error)];
}

export function isDiskFull(error: unknown): boolean {
  return /^(SQLITE_FULL|ENOSPC|53100)$/.test(codeOf(error));
}

export const WAITED_TOO_LONG = "timeout exceeded while waiting to write";

/** A fault of the disk or the connection, which may pass; not a fault of the query. */
export function isUnavailable(error: unknown): boolean {
  const passing =
    /^(SQLITE_(BUSY|IOERR|CANTOPEN|READONLY)|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EHOST|EAI_|08|53|25P03|55000|55P03|57014|57P0)/;
  // The pg client gives these no code.
  const lost = /Connection terminated|not queryable|timeout (exceeded|expired)|Query read timeout/;
  return passing.test(codeOf(error)) || (error instanceof Error && lost.test(error.message));
}
