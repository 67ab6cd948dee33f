import { isAnyWaiting, offerSlice, type SliceJob, WORK_TOPIC } from "../batches.ts";
import { ARENA, type Database } from "../database/database.ts";
import { Pool } from "../threads/pool.ts";
import type { QueueOptions, SliceQueue } from "./shared-queue.ts";
import { countFailure, loadSlice, saveSlice } from "./slices.ts";

/** New work is announced. Looking as well is what finds the slices of a process that has died. */
const LOOK_AGAIN_MS = 1000;

export interface WorkerOptions extends QueueOptions {
  readonly threads: number;
}

/** The threads of one process that play tournaments and the league, a slice at a time, until it is closed. */
export class TournamentWorkers {
  readonly #database: Database;
  readonly #options: WorkerOptions;
  readonly #lanes: Promise<void>[];
  readonly #sleepers = new Set<() => void>();
  readonly #unwatch: () => void;
  #queue: Promise<SliceQueue> | undefined;
  #wakings = 0;
  #closing = false;

  constructor(database: Database, options: WorkerOptions) {
    this.#database = database;
    this.#options = options;
    this.#unwatch = database.hub.watch(WORK_TOPIC, () => this.#wake());
    this.#lanes = Array.from({ length: options.threads }, () => this.#work());
  }

  /** Saves the slices under way first. */
  async close(): Promise<void> {
    this.#closing = true;
    this.#unwatch();
    this.#wake();
    await Promise.all(this.#lanes);
    await (await this.#queue)?.close();
  }

  async #work(): Promise<void> {
    const pool = new Pool();
    while (!this.#closing) {
      const wakings = this.#wakings;
      const hasWorked = await this.#takeJob(pool).catch(this.#options.onError);
      if (!hasWorked && wakings === this.#wakings) await this.#sleep();
    }
    await pool.close();
  }

  async #takeJob(pool: Pool): Promise<boolean> {
    if (!(await isAnyWaiting(this.#database.read))) return false;
    this.#queue ??= openQueue(this.#database, this.#options).catch((error) => {
      this.#queue = undefined;
      throw error;
    });
    return (await this.#queue).take((job) => this.#play(pool, job));
  }

  async #play(pool: Pool, job: SliceJob): Promise<void> {
    const slice = await this.#database.snapshot((db) => loadSlice(db, job));
    if (!slice) return;
    const played = await pool.run("playSlice", slice).catch(this.#options.onError);
    await this.#database.write(ARENA, (db, announce) => {
      const write = { db, announce, now: this.#options.now() };
      return played ? saveSlice(write, job, played) : countFailure(write, job);
    });
  }

  #sleep(): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, LOOK_AGAIN_MS);
      this.#sleepers.add(wake);
    });
  }

  #wake(): void {
    this.#wakings++;
    for (const wake of this.#sleepers) wake();
  }
}

async function openQueue(database: Database, options: QueueOptions): Promise<SliceQueue> {
  const { storage } = database;
  if ("url" in storage) return (await import("./shared-queue.ts")).openSharedQueue(database, storage, options);
  return {
    async take(play) {
      const job = await database.write(ARENA, (db) => offerSlice(db, options.now()));
      if (job) await play(job);
      return job !== undefined;
    },
    close: () => Promise.resolve(),
  };
}
