import { ARENA, type Database } from "../database/database.ts";
import type { QueueOptions, SliceQueue } from "./schedule.ts";
import { offerSlice } from "./schedule.ts";

export async function openQueue(database: Database, options: QueueOptions): Promise<SliceQueue> {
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
