import { rm } from "node:fs/promises";
import type { FastifyBaseLogger } from "fastify";
import type { BackupKind } from "../../api/admin.ts";
import { DAY, HOUR, MINUTE } from "../../api/limits.ts";
import { type Localized, localized } from "../../base/language.ts";
import { ARENA, connectDatabase } from "../database/database.ts";
import type { Moment } from "../database/schema.ts";
import { readSetting, writeSetting } from "../database/settings.ts";
import { knownCause, StorageError } from "../database/storage-error.ts";
import type { Services } from "../services.ts";
import { addBackup, type BackupFile, listBackups, removeUnfinished } from "./folder.ts";
import { checkBackup, holdsData } from "./restore.ts";

export interface BackupOptions {
  readonly folder: string;
  /** How long each is kept. */
  readonly days: number;
}

export interface BackupState {
  readonly lastAt?: Moment | undefined;
  /** Of the latest try. */
  readonly failure?: { readonly at: Moment; readonly cause: Localized } | undefined;
}

const LOOK_EVERY_MS = 5000;
const RETRY_MS = 10 * MINUTE;

/** Writes a backup whenever the newest good one is a day old, and only then deletes those that have expired. */
export class BackupSchedule {
  readonly options: BackupOptions;
  readonly #services: Services;
  readonly #stopping = new AbortController();
  /** Whether a file is sound, by its name, date and size. Finding out takes reading all of it. */
  readonly #checked = new Map<string, Promise<boolean>>();
  #failure: BackupState["failure"];
  #log: FastifyBaseLogger | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(services: Services, options: BackupOptions) {
    this.#services = services;
    this.options = options;
  }

  start(log: FastifyBaseLogger): void {
    this.#log = log;
    const look = async (): Promise<void> => {
      await this.keepUp();
      if (!this.#stopping.signal.aborted) this.#timer = setTimeout(look, LOOK_EVERY_MS);
    };
    void look();
  }

  /** Does whatever is due. It never rejects: a failure goes to the log and the status page. */
  keepUp(): Promise<void> {
    const { database, now } = this.#services;
    const { folder, days } = this.options;
    return this.#inTurn(async () => {
      if (this.#failure && Math.abs(now() - this.#failure.at) < RETRY_MS) return;
      // A database that is away is no failure of a backup, and is logged elsewhere.
      const hasData = await holdsData(database.read).catch(() => undefined);
      if (hasData === undefined) return;
      const [isLeader, startedAt] = [await database.isLeader(), now()];
      if (!hasData) {
        // The database may have been lost, so what is there stays. A first backup shows that the folder works.
        if (isLeader && (await listBackups(folder)).length === 0) await this.#write("empty");
        return;
      }
      const lastAt = isLeader ? (await this.#newestGood())?.takenAt : (await this.state()).lastAt;
      if (lastAt === undefined || startedAt - lastAt >= DAY) {
        if (!isLeader) return;
        await this.#write("daily");
        if (!(await this.#newestGood()))
          throw new StorageError({ en: "it cannot be read back", it: "non si riesce a rileggerlo" });
      }
      for (const { path, kind, takenAt } of await listBackups(folder))
        if (kind === "empty" || startedAt - takenAt > days * DAY) await rm(path, { force: true });
      if (isLeader) await removeUnfinished(folder);
      this.#failure = undefined;
    }).catch(() => undefined);
  }

  /** Writes one now, and returns its name. */
  take(): Promise<string> {
    return this.#inTurn(() => this.#write("manual"));
  }

  async state(): Promise<BackupState> {
    const { database } = this.#services;
    if (!(await database.isLeader())) return JSON.parse((await readSetting(database.read, "backup-state")) ?? "{}");
    return { lastAt: (await this.#newestGood().catch(() => undefined))?.takenAt, failure: this.#failure };
  }

  /** Gives up a backup that is under way. */
  async close(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#timer);
    await this.#services.queues.run("backup", () => Promise.resolve());
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#services.queues.run("backup", async () => {
      this.#stopping.signal.throwIfAborted();
      try {
        return await work();
      } catch (error) {
        if (this.#stopping.signal.aborted) throw error;
        const cause = knownCause(error) ?? localized(() => (error instanceof Error ? error.message : String(error)));
        this.#failure = { at: this.#services.now(), cause };
        this.#log?.error({ err: error }, "backup failed");
        await this.#tellOtherServers();
        throw error;
      }
    });
  }

  async #write(kind: BackupKind): Promise<string> {
    const { database, now } = this.#services;
    // A connection of its own, since on SQLite a long read would hold up every other.
    const guest = await connectDatabase(database.storage);
    const order = { kind, now: now(), signal: this.#stopping.signal };
    const name = await addBackup(guest, this.options.folder, order).finally(() => guest.close());
    this.#failure = undefined;
    this.#log?.info({ file: name }, "backup written");
    await this.#tellOtherServers();
    return name;
  }

  /** Their folders may be on other machines. */
  async #tellOtherServers(): Promise<void> {
    const { database } = this.#services;
    if (database.dialect !== "postgres" || !(await database.isLeader())) return;
    const state = JSON.stringify(await this.state());
    await database.write(ARENA, (db) => writeSetting(db, "backup-state", state)).catch(() => undefined);
  }

  async #newestGood(): Promise<BackupFile | undefined> {
    for (const file of await listBackups(this.options.folder)) {
      // One from the future was dated by a wrong clock, and must not put off the next until then.
      if (file.kind === "empty" || file.takenAt > this.#services.now() + HOUR) continue;
      const key = `${file.name} ${file.takenAt} ${file.bytes}`;
      const isSound =
        this.#checked.get(key) ??
        checkBackup(file.path, this.#stopping.signal).then(
          () => true,
          () => false,
        );
      this.#checked.set(key, isSound);
      if (await isSound) return file;
    }
    return undefined;
  }
}
