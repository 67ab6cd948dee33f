import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../../base/errors.ts";
import type { Localized } from "../../base/language.ts";
import { NEWEST_SCHEMA, tablesAt } from "../database/migrate.ts";
import { codeOf } from "../database/storage-error.ts";
import { type AnyRow, BACKUP_VERSION, Cells, End, Header, Heading, valueOfCell } from "./format.ts";

/** Several times the largest row. */
const LONGEST_LINE = 8 * 1024 * 1024;
const GZIP_MARK = Buffer.from([0x1f, 0x8b]);

export type BackupItem = { readonly header: Header } | { readonly table: string; readonly row: AnyRow };

/** A backup's header, and then its rows. Only when it has ended without an error are they known to be sound. */
export async function* readBackup(path: string): AsyncGenerator<BackupItem> {
  const hash = createHash("sha256");
  let header: Header | undefined;
  let heading: Heading | undefined;
  let ended = false;
  let number = 0;
  for await (const text of linesOf(path)) {
    number++;
    if (text === "") continue;
    if (ended) throw damaged(number, { en: "it goes on after its end", it: "continua dopo la fine" });
    const value = parseLine(text);
    if (!header) {
      header = readHeader(value);
      yield { header };
    } else if (Array.isArray(value)) {
      const cells = Cells.safeParse(value).data;
      if (!heading || cells?.length !== heading.columns.length) throw unreadable(number);
      const values = heading.columns.map((column, index) => [column, valueOfCell(cells[index] ?? null)]);
      yield { table: heading.table, row: Object.fromEntries(values) };
    } else if (End.safeParse(value).success) {
      if (End.parse(value).sha256 !== hash.copy().digest("hex")) {
        throw damaged(number, { en: "it was changed after it was made", it: "è stato modificato dopo la creazione" });
      }
      ended = true;
    } else {
      heading = Heading.safeParse(value).data;
      if (!tablesAt(header.schema).some(([name]) => name === heading?.table)) throw unreadable(number);
    }
    hash.update(`${text}\n`);
  }
  if (!header) throw notABackup();
  if (!ended) throw damaged(number, { en: "it is cut short", it: "è troncato" });
}

function parseLine(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function readHeader(value: unknown): Header {
  const { format, version } = Header.pick({ format: true, version: true }).safeParse(value).data ?? {};
  const header = Header.safeParse(value).data;
  // A later layout may have another header, and must still be called newer, not damaged.
  if (format && ((version ?? 0) > BACKUP_VERSION || (header?.schema ?? 0) > NEWEST_SCHEMA)) {
    throw new InputError("newer-backup", {
      en: "a newer Caselle made this backup: update Caselle to restore it",
      it: "questo backup viene da un Caselle più recente: aggiorna Caselle per ripristinarlo",
    });
  }
  if (header) return header;
  throw notABackup();
}

/** Browsers unpack a download by themselves, so a backup is read with or without its gzip. */
async function openUnpacked(path: string): Promise<Readable> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0);
    const bytes = file.createReadStream({ start: 0 });
    // A failure reaches the reader through the stream that this returns.
    return buffer.equals(GZIP_MARK) ? pipeline(bytes, createGunzip(), () => undefined) : bytes;
  } catch (error) {
    await file.close();
    throw error;
  }
}

/** Trimmed, which also takes off a byte-order mark and carriage returns. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = "";
  let count = 0;
  try {
    for await (const chunk of (await openUnpacked(path)).setEncoding("utf8")) {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() ?? "";
      count += lines.length;
      for (const line of lines) yield line.trim();
      if (rest.length > LONGEST_LINE) throw count === 0 ? notABackup() : unreadable(count + 1);
    }
  } catch (error) {
    if (!codeOf(error).startsWith("Z_")) throw error;
    throw damaged(count + 1, { en: "it is cut short, or its bytes have changed", it: "è troncato o alterato" });
  }
  yield rest.trim();
}

function notABackup(): InputError {
  return new InputError("not-a-backup", {
    en: "this file is not a Caselle backup",
    it: "questo file non è un backup di Caselle",
  });
}

function unreadable(line: number): InputError {
  return damaged(line, { en: "this line cannot be read", it: "questa riga non si può leggere" });
}

function damaged(line: number, cause: Localized): InputError {
  const text = { en: `the backup is damaged: ${cause.en}`, it: `il backup è danneggiato: ${cause.it}` };
  return new InputError("damaged-backup", text, { line, column: 1, length: 0 });
}
