// Duels to play are rows of work, for tournaments and the league alike. Their owners take turns by the time that they
// have had, however much work each one has waiting.
import type { Insertable } from "kysely";
import type { PlayedSlice, Progress } from "../shared/tournament/slice.ts";
import type { Announce } from "./database/database.ts";
import type { Moment, Queries, Row, Schema } from "./database/schema.ts";

export type Batch = Row<"tournament_batches">;
export type NewBatch = Omit<Insertable<Schema["tournament_batches"]>, "owner_id" | "scores" | "examples">;

/** A transaction under the arena's lock. */
export interface Write {
  readonly db: Queries;
  readonly announce: Announce;
  readonly now: Moment;
}

/** Wakes the idle threads of every process. */
export const WORK_TOPIC = "tournament-work";

export const RIVALS_IN_A_BATCH = 64;
const ROWS_AT_A_TIME = 500;

/** How long a thread plays one batch before the next turn is given. */
export const SLICE_MS = 250;

/** A slice that has not come back by then is offered again: its process has died, or its queue was lost. */
const LEASE_MS = 5000;

/** The next slice of a batch. Playing it twice wastes time, and does no other harm. */
export interface SliceJob {
  readonly batch: number;
  readonly played: number;
}

export async function addBatches(
  { db, announce }: Write,
  owner_id: number,
  batches: readonly NewBatch[],
): Promise<void> {
  for (let from = 0; from < batches.length; from += ROWS_AT_A_TIME) {
    const rows = batches
      .slice(from, from + ROWS_AT_A_TIME)
      .map((each) => ({ ...each, owner_id, scores: "[]", examples: "[]" }));
    await db.insertInto("tournament_batches").values(rows).execute();
  }
  // A new owner is charged as much as the most charged one, or they would get every slice until they caught up.
  const last = await db.selectFrom("work_turns").select("time").orderBy("time", "desc").limit(1).executeTakeFirst();
  const turn = db.insertInto("work_turns").values({ owner_id, time: last?.time ?? 0 });
  await turn.onConflict((conflict) => conflict.doNothing()).execute();
  announce(WORK_TOPIC);
}

export async function isAnyWaiting(db: Queries): Promise<boolean> {
  return (await db.selectFrom("work_turns").select("owner_id").limit(1).executeTakeFirst()) !== undefined;
}

async function charge(db: Queries, ownerId: number, milliseconds: number): Promise<void> {
  const turn = db.updateTable("work_turns").where("owner_id", "=", ownerId);
  await turn.set((eb) => ({ time: eb("time", "+", milliseconds) })).execute();
}

/** Hands out a slice for the owner who has had least time, from the smallest piece of their work. */
export async function offerSlice(db: Queries, now: Moment): Promise<SliceJob | undefined> {
  const owners = await db.selectFrom("work_turns").select("owner_id").orderBy("time").orderBy("owner_id").execute();
  for (const { owner_id } of owners) {
    const waiting = db
      .selectFrom("tournament_batches")
      .select(["id as batch", "played"])
      .where("owner_id", "=", owner_id)
      .limit(1);
    const job = await waiting
      // An offer from the future was made by a clock that is wrong, and must not hold the batch until then.
      .where((eb) => eb("offered_at", "<", now - LEASE_MS).or("offered_at", ">", now + LEASE_MS))
      .orderBy("size")
      .orderBy("id")
      .executeTakeFirst();
    if (job) {
      await db.updateTable("tournament_batches").set({ offered_at: now }).where("id", "=", job.batch).execute();
      // In advance, so that other threads do not all pick this owner meanwhile. Saving the slice puts it right.
      await charge(db, owner_id, SLICE_MS);
      return job;
    }
    if (!(await waiting.executeTakeFirst()))
      await db.deleteFrom("work_turns").where("owner_id", "=", owner_id).execute();
  }
  return undefined;
}

/** Undefined if somebody else has played this slice, or the work is no longer wanted. */
export function dueBatch(db: Queries, { batch, played }: SliceJob): Promise<Batch | undefined> {
  const due = db.selectFrom("tournament_batches").selectAll().where("owner_id", "is not", null);
  return due.where("id", "=", batch).where("played", "=", played).executeTakeFirst();
}

export function progressOf({ scores, examples, duels, played }: Batch): Progress {
  return { scores: JSON.parse(scores), examples: JSON.parse(examples), duels, played };
}

export async function saveProgress(db: Queries, batch: Batch, { progress, milliseconds }: PlayedSlice): Promise<void> {
  const { scores, examples, duels, played } = progress;
  const texts = { scores: JSON.stringify(scores), examples: JSON.stringify(examples) };
  const owner_id = duels === batch.rivals ? null : batch.owner_id;
  const changes = { ...texts, duels, played, owner_id, failures: 0, offered_at: 0 };
  await db.updateTable("tournament_batches").set(changes).where("id", "=", batch.id).execute();
  await charge(db, batch.owner_id ?? 0, milliseconds - SLICE_MS);
}
