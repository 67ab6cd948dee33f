import { randomInt } from "node:crypto";
import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import type { Moment, Queries, Schema } from "../database/schema.ts";
import type { PlayerRow } from "../players/players.ts";

/** The players of one class and level who may be challenged. */
export interface Lot {
  readonly peerOf: PlayerRow;
  readonly passedOver: readonly number[];
  readonly now: Moment;
}

const GUESSES = 32;

/**
 * One player of the lot, each equally likely; or the one with the id `hopedFor`, if that is in the lot.
 *
 * Guessing ids finds one of a large lot without reading it. If every guess misses, the lot is almost surely a small
 * share of all players, and is read whole. Neither way favours anybody.
 */
export async function drawPlayer(db: Queries, lot: Lot, hopedFor?: number): Promise<PlayerRow | undefined> {
  const id =
    (hopedFor === undefined ? undefined : await firstInLot(db, lot, [hopedFor])) ??
    (await firstInLot(db, lot, await guessIds(db))) ??
    (await anyInLot(db, lot));
  return id === undefined ? undefined : db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
}

function isInLot(eb: ExpressionBuilder<Schema, "players">, { peerOf, passedOver, now }: Lot): Expression<SqlBool> {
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

async function firstInLot(db: Queries, lot: Lot, ids: readonly number[]): Promise<number | undefined> {
  const found = await db
    .selectFrom("players")
    .select("id")
    .where("id", "in", ids)
    // "Is true" keeps SQLite from going through the level's index instead of the ids.
    .where((eb) => sql<SqlBool>`${isInLot(eb, lot)} is true`)
    .execute();
  return ids.find((id) => found.some((row) => row.id === id));
}

async function anyInLot(db: Queries, lot: Lot): Promise<number | undefined> {
  const all = db
    .selectFrom("players")
    .select("id")
    .where((eb) => isInLot(eb, lot));
  return (await all.orderBy(sql`random()`).limit(1).executeTakeFirst())?.id;
}
