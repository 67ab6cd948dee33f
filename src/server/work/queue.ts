import { ARENA, type Database } from "../database/database.ts";
import { offerSlice, type SliceJob } from "../tournaments/schedule.ts";

/** Where a thread gets its next slice. What is left to play is always in the database's own tables. */
export interface SliceQueue {
  /** Passes one job to `play`, and waits for it. False if there was none. */
  take(play: (job: SliceJob) => Promise<void>): Promise<boolean>;
  close(): Promise<void>;
}

export async function openQueue(database: Database, onError: (error: unknown) => void): Promise<SliceQueue> {
  const { storage } = database;
  if ("url" in storage) return (await import("./shared-queue.ts")).openSharedQueue(database, storage.url, onError);
  return {
    async take(play) {
      const job = await database.write(ARENA, offerSlice);
      if (job) await play(job);
      return job !== undefined;
    },
    close: () => Promise.resolve(),
  };
}
