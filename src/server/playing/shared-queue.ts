import PgBoss from "pg-boss";
import { offerSlice, type SliceJob } from "../batches.ts";
import { ARENA, type Database } from "../database/database.ts";
import { impatient, type Postgres } from "../database/postgres-pool.ts";
import type { Moment } from "../database/schema.ts";

/** Where a thread gets its next slice. What is left to play is always in the database's own tables. */
export interface SliceQueue {
  /** Passes one job to `play`, and waits for it. False if there was none. */
  take(play: (job: SliceJob) => Promise<void>): Promise<boolean>;
  close(): Promise<void>;
}

export interface QueueOptions {
  readonly now: () => Moment;
  /** Work goes on after an error: the database may come back. */
  readonly onError: (error: unknown) => void;
}

const QUEUE = "tournament-slices";

/** Turns are decided when a job is queued, so a short queue is what lets a new tournament in at once. */
const JOBS_AT_A_TIME = 4;

/** A lost job is replaced when its batch's lease ends, so pg-boss only has to clear it away. */
const BOSS_OPTIONS = {
  max: 2,
  schedule: false,
  retryLimit: 0,
  expireInSeconds: 60,
  retentionMinutes: 10,
  maintenanceIntervalSeconds: 60,
  archiveCompletedAfterSeconds: 60,
  deleteAfterMinutes: 10,
} as const;

/** One queue for every server and worker on the database. Whoever finds it empty fills it. */
export async function openSharedQueue(
  database: Database,
  storage: Postgres,
  { now, onError }: QueueOptions,
): Promise<SliceQueue> {
  const boss = new PgBoss({ ...(impatient(storage) as PgBoss.DatabaseOptions), ...BOSS_OPTIONS }).on("error", onError);
  const close = (): Promise<void> => boss.stop({ graceful: false });
  try {
    // Under a lock, because processes that start together would each create pg-boss's tables.
    await database.write(QUEUE, async () => {
      await boss.start();
      await boss.createQueue(QUEUE);
    });
  } catch (error) {
    await close();
    throw error;
  }

  async function refill(): Promise<void> {
    const jobs = await database.write(ARENA, async (db) => {
      const offered: SliceJob[] = [];
      while (offered.length < JOBS_AT_A_TIME) {
        const job = await offerSlice(db, now());
        if (!job) break;
        offered.push(job);
      }
      return offered;
    });
    if (jobs.length > 0) await boss.insert(jobs.map((data) => ({ name: QUEUE, data })));
  }

  async function take(play: (job: SliceJob) => Promise<void>): Promise<boolean> {
    let [job] = await boss.fetch<SliceJob>(QUEUE);
    if (!job) {
      await refill();
      [job] = await boss.fetch<SliceJob>(QUEUE);
    }
    if (!job) return false;
    await play(job.data);
    await boss.deleteJob(QUEUE, job.id);
    return true;
  }

  return { take, close };
}
