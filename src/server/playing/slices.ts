// A slice's way from the database to a thread and back. The writes are under the arena's lock.
import type { PlayedSlice, Slice } from "../../shared/tournament/slice.ts";
import { dueBatch, progressOf, SLICE_MS, type SliceJob, saveProgress, type Write } from "../batches.ts";
import type { Queries } from "../database/schema.ts";
import { creditLeague, leagueDuels } from "../league/settle.ts";
import { creditTournament, tournamentDuels } from "../tournaments/slices.ts";
import { endTournament } from "../tournaments/store.ts";

const MOST_FAILURES = 3;

export async function loadSlice(db: Queries, job: SliceJob): Promise<Slice | undefined> {
  const batch = await dueBatch(db, job);
  if (!batch) return undefined;
  const duels = batch.tournament_id === null ? leagueDuels(db, batch) : tournamentDuels(db, batch.tournament_id, batch);
  return { ...(await duels), progress: progressOf(batch), milliseconds: SLICE_MS };
}

/** Only the first result of a job is kept, so no battle counts twice. */
export async function saveSlice(write: Write, job: SliceJob, played: PlayedSlice): Promise<void> {
  const batch = await dueBatch(write.db, job);
  if (!batch) return;
  await saveProgress(write.db, batch, played);
  if (batch.tournament_id === null) await creditLeague(write, batch, played.progress);
  else await creditTournament(write, batch.tournament_id, batch, played.progress);
}

/** The slice is offered again when its lease ends. A tournament gives up in the end; the league never does. */
export async function countFailure(write: Write, job: SliceJob): Promise<void> {
  const batch = await dueBatch(write.db, job);
  if (!batch) return;
  const failures = batch.failures + 1;
  await write.db.updateTable("tournament_batches").set({ failures }).where("id", "=", batch.id).execute();
  if (failures >= MOST_FAILURES && batch.tournament_id !== null)
    await endTournament(write, batch.tournament_id, "failed");
}
