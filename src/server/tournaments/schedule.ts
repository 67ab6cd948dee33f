// Whose turn it is. Owners take turns by the time that they have had, however many tournaments each one runs.
import type { Moment, Queries } from "../database/schema.ts";

/** How long a thread plays one batch before the next turn is given. */
export const SLICE_MS = 250;

/** A slice that has not come back by then is offered again: its process has died, or its queue was lost. */
const LEASE_MS = 5000;

/** The next slice of a batch. Playing it twice wastes time, and does no other harm. */
export interface SliceJob {
  readonly batch: number;
  readonly played: number;
}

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

export async function isAnyRunning(db: Queries): Promise<boolean> {
  const running = db.selectFrom("tournaments").select("id").where("status", "=", "running");
  return (await running.limit(1).executeTakeFirst()) !== undefined;
}

/** Charges a new owner as much time as the most charged one, or they would get every slice until they caught up. */
export async function takeLastTurn(db: Queries, ownerId: number): Promise<void> {
  const times = db.selectFrom("tournaments").select("owner_time").where("status", "=", "running");
  const { owner_time } = await times.orderBy("owner_time", "desc").limit(1).executeTakeFirstOrThrow();
  const own = db.updateTable("tournaments").where("owner_id", "=", ownerId).where("status", "=", "running");
  await own.set({ owner_time }).execute();
}

export async function charge(db: Queries, ownerId: number, milliseconds: number): Promise<void> {
  await db
    .updateTable("tournaments")
    .set((eb) => ({ owner_time: eb("owner_time", "+", milliseconds) }))
    .where("owner_id", "=", ownerId)
    .where("status", "=", "running")
    .execute();
}

/** Hands out a slice for the owner who has had least time, from their tournament with the fewest battles left. */
export async function offerSlice(db: Queries, now: Moment): Promise<SliceJob | undefined> {
  const running = await db
    .selectFrom("tournaments")
    .select(["id", "owner_id"])
    .where("status", "=", "running")
    .orderBy("owner_time")
    .orderBy((eb) => eb("battles", "-", eb.ref("played")))
    .orderBy("id")
    .$narrowType<{ owner_id: number }>()
    .execute();
  for (const { id, owner_id } of running) {
    const job = await db
      .selectFrom("tournament_batches")
      .select(["id as batch", "played"])
      .where("tournament_id", "=", id)
      .where("done", "=", 0)
      // An offer from the future was made by a clock that is wrong, and must not hold the batch until then.
      .where((eb) => eb("offered_at", "<", now - LEASE_MS).or("offered_at", ">", now + LEASE_MS))
      .orderBy("id")
      .limit(1)
      .executeTakeFirst();
    if (!job) continue;
    await db.updateTable("tournament_batches").set({ offered_at: now }).where("id", "=", job.batch).execute();
    // In advance, so that other threads do not all pick this owner meanwhile. Saving the slice puts it right.
    await charge(db, owner_id, SLICE_MS);
    return job;
  }
  return undefined;
}
