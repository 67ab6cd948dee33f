import { type RawBuilder, sql } from "kysely";
import { at } from "../../base/errors.ts";
import type { ByOutcome, PlayedSlice, Slice } from "../../shared/tournament/slice.ts";
import { isMixed } from "../../tanks/duel/starts.ts";
import type { Announce } from "../database/database.ts";
import { flag, type Moment, type Queries, type Row } from "../database/schema.ts";
import { chancesOf } from "./plan.ts";
import { charge, SLICE_MS, type SliceJob } from "./schedule.ts";
import { endTournament, tournamentTopic } from "./store.ts";

const MOST_FAILURES = 3;
/** Watchers hear of progress once for each such share of the battles, so a large tournament does not flood them. */
const PROGRESS_STEPS = 200;

interface Write {
  readonly db: Queries;
  readonly announce: Announce;
  readonly now: Moment;
}

type DueBatch = Row<"tournament_batches"> &
  Pick<Row<"tournaments">, "owner_id" | "level" | "battles"> & { readonly played_in_all: number };

/** Undefined if somebody else has played this slice, or its tournament has ended. */
function dueBatch(db: Queries, { batch, played }: SliceJob): Promise<DueBatch | undefined> {
  return db
    .selectFrom("tournament_batches as batches")
    .innerJoin("tournaments", "tournaments.id", "batches.tournament_id")
    .selectAll("batches")
    .select(["owner_id", "level", "battles", "tournaments.played as played_in_all"])
    .where("batches.id", "=", batch)
    .where("batches.played", "=", played)
    .where("done", "=", 0)
    .where("status", "=", "running")
    .executeTakeFirst();
}

export async function loadSlice(db: Queries, job: SliceJob): Promise<Slice | undefined> {
  const batch = await dueBatch(db, job);
  if (!batch) return undefined;
  const { tournament_id, entrant, first_rival, rivals, level, duels, played } = batch;
  const { source: field } = await db
    .selectFrom("tournament_fields")
    .select("source")
    .where("tournament_id", "=", tournament_id)
    .where("position", "=", batch.field)
    .executeTakeFirstOrThrow();
  const entries = await db
    .selectFrom("tournament_entrants")
    .select(["source", "play_order"])
    .where("tournament_id", "=", tournament_id)
    .where((eb) => eb("position", "=", entrant).or(eb.between("position", first_rival, first_rival + rivals - 1)))
    .orderBy("position")
    .$narrowType<{ source: string }>()
    .execute();
  const [own, others] = [at(entries, 0), entries.slice(1)];
  const progress = { scores: JSON.parse(batch.scores), examples: JSON.parse(batch.examples), duels, played };
  return {
    field,
    level,
    isMixed: isMixed(await chancesOf(db, tournament_id)),
    entrant: own.source,
    rivals: others.map(({ source }) => source),
    reversed: others.map(({ play_order }) => play_order < own.play_order),
    progress,
    milliseconds: SLICE_MS,
  };
}

/** Call it under the arena's lock. Only the first result of a job is kept, so no battle counts twice. */
export async function saveSlice(write: Write, job: SliceJob, { progress, milliseconds }: PlayedSlice): Promise<void> {
  const { db, announce } = write;
  const batch = await dueBatch(db, job);
  if (!batch) return;
  const { scores, examples, duels, played } = progress;
  const texts = { scores: JSON.stringify(scores), examples: JSON.stringify(examples) };
  await db
    .updateTable("tournament_batches")
    .set({ ...texts, duels, played, done: flag(duels === batch.rivals), failures: 0, offered_at: 0 })
    .where("id", "=", batch.id)
    .execute();
  if (duels > batch.duels) await credit(db, batch, scores.slice(batch.duels, duels));
  if (batch.owner_id !== null) await charge(db, batch.owner_id, milliseconds - SLICE_MS);

  const id = batch.tournament_id;
  const playedInAll = batch.played_in_all + played - batch.played;
  await db.updateTable("tournaments").set({ played: playedInAll }).where("id", "=", id).execute();
  const stepOf = (battles: number): number => Math.floor((PROGRESS_STEPS * battles) / batch.battles);
  if (playedInAll === batch.battles) await endTournament(write, id, "finished");
  else if (stepOf(playedInAll) > stepOf(batch.played_in_all)) announce(tournamentTopic(id));
}

/** Adds the duels just completed to both sides' standings, in one statement. */
async function credit(db: Queries, batch: DueBatch, scores: readonly ByOutcome<number>[]): Promise<void> {
  const first = batch.first_rival + batch.duels;
  const sum = (outcome: 0 | 1 | 2): number => scores.reduce((total, score) => total + score[outcome], 0);
  const gain = (own: 0 | 1 | 2, rivals: 0 | 1 | 2): RawBuilder<number> => {
    const cases = scores.map((score, index) => sql`when ${sql.lit(first + index)} then ${sql.lit(score[rivals])}`);
    return sql`case ${sql.ref("position")} ${sql.join(cases, sql` `)} else ${sql.lit(sum(own))} end`;
  };
  await db
    .updateTable("tournament_entrants")
    .set((eb) => ({
      wins: eb("wins", "+", gain(0, 2)),
      draws: eb("draws", "+", gain(1, 1)),
      losses: eb("losses", "+", gain(2, 0)),
    }))
    .where("tournament_id", "=", batch.tournament_id)
    .where((eb) => eb("position", "=", batch.entrant).or(eb.between("position", first, first + scores.length - 1)))
    .execute();
}

/** The slice is offered again when its lease ends, unless it has failed too often to be worth it. */
export async function countFailure(write: Write, job: SliceJob): Promise<void> {
  const batch = await dueBatch(write.db, job);
  if (!batch) return;
  const failures = batch.failures + 1;
  await write.db.updateTable("tournament_batches").set({ failures }).where("id", "=", batch.id).execute();
  if (failures >= MOST_FAILURES) await endTournament(write, batch.tournament_id, "failed");
}
