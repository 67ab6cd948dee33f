import { randomInt } from "node:crypto";
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import type { Moment, Queries, Schema } from "../database/schema.ts";
import type { PlayerRow } from "../players/players.ts";

/** The players of one class and level who may be challenged. */
export interface Candidates {
  readonly peerOf: PlayerRow;
  readonly passedOver: readonly number[];
  readonly now: Moment;
}

const GUESSES = 32;

/**
 * One of the candidates, each equally likely; or the player `hopedFor`, if they are one.
 *
 * Trying random ids finds one of many candidates without reading them all. If every try misses, they are almost
 * surely few, and all are read. Neither way favours anybody.
 */
export async function drawPlayer(
  db: Queries,
  candidates: Candidates,
  hopedFor?: number,
): Promise<PlayerRow | undefined> {
  const id =
    (hopedFor === undefined ? undefined : await firstCandidate(db, candidates, [hopedFor])) ??
    (await firstCandidate(db, candidates, await guessIds(db))) ??
    (await anyCandidate(db, candidates));
  return id === undefined ? undefined : db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
}

function isCandidate(
  eb: ExpressionBuilder<Schema, "players">,
  { peerOf, passedOver, now }: Candidates,
): Expression<SqlBool> {
  return eb.and([
    eb("class_id", "=", peerOf.class_id),
    eb("suspended", "=", 0),
    eb("level", "=", peerOf.level),
    eb("protected_until", "<=", now),
    eb("id", "not in", passedOver),
  ]);
}

async function guessIds(db: Queries): Promise<number[]> {
  const highest = db.selectFrom("players").select(({ fn }) => fn.max("id").as("id"));
  const { id } = await highest.executeTakeFirstOrThrow();
  return Array.from({ length: GUESSES }, () => randomInt(1, id + 1));
}

async function firstCandidate(
  db: Queries,
  candidates: Candidates,
  ids: readonly number[],
): Promise<number | undefined> {
  const found = await db
    .selectFrom("players")
    .select("id")
    .where("id", "in", ids)
    // "Is true" keeps SQLite from going through the level's index instead of the ids.
    .where((eb) => sql<SqlBool>`${isCandidate(eb, candidates)} is true`)
    .execute();
  return ids.find((id) => found.some((row) => row.id === id));
}

async function anyCandidate(db: Queries, candidates: Candidates): Promise<number | undefined> {
  const all = db
    .selectFrom("players")
    .select("id")
    .where((eb) => isCandidate(eb, candidates));
  return (await all.orderBy(sql`random()`).limit(1).executeTakeFirst())?.id;
}
