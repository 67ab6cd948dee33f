import { type RawBuilder, sql } from "kysely";
import { at } from "../../base/errors.ts";
import type { ByOutcome, Progress, SliceDuels } from "../../shared/tournament/slice.ts";
import { isMixed } from "../../tanks/duel/starts.ts";
import type { Batch, Write } from "../batches.ts";
import type { Queries } from "../database/schema.ts";
import { chancesOf } from "./plan.ts";
import { endTournament, tournamentTopic } from "./store.ts";

/** Watchers hear of progress once for each such share of the battles, so a large tournament does not flood them. */
const PROGRESS_STEPS = 200;

export async function tournamentDuels(db: Queries, tournament_id: number, batch: Batch): Promise<SliceDuels> {
  const { entrant, first_rival, rivals } = batch;
  const { level } = await db
    .selectFrom("tournaments")
    .select("level")
    .where("id", "=", tournament_id)
    .executeTakeFirstOrThrow();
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
  return {
    field,
    level,
    isMixed: isMixed(await chancesOf(db, tournament_id)),
    entrant: own.source,
    rivals: others.map(({ source }) => source),
    reversed: others.map(({ play_order }) => play_order < own.play_order),
  };
}

export async function creditTournament(
  write: Write,
  id: number,
  batch: Batch,
  { scores, duels, played }: Progress,
): Promise<void> {
  const { db, announce } = write;
  if (duels > batch.duels) await credit(db, batch, scores.slice(batch.duels, duels));
  const more = played - batch.played;
  const counted = db.updateTable("tournaments").set((eb) => ({ played: eb("played", "+", more) }));
  const { played: inAll, battles } = await counted
    .where("id", "=", id)
    .returning(["played", "battles"])
    .executeTakeFirstOrThrow();
  const stepOf = (count: number): number => Math.floor((PROGRESS_STEPS * count) / battles);
  if (inAll === battles) await endTournament(write, id, "finished");
  else if (stepOf(inAll) > stepOf(inAll - more)) announce(tournamentTopic(id));
}

/** Adds the duels just completed to both sides' standings, in one statement. */
async function credit(db: Queries, batch: Batch, scores: readonly ByOutcome<number>[]): Promise<void> {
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
