import { sql } from "kysely";
import type { BattleSummary, FriendlyReason } from "../../api/ladder.ts";
import { MAX_FOUGHT_BYTES } from "../../api/limits.ts";
import { at } from "../../base/errors.ts";
import { playerTopic } from "../database/hub.ts";
import { flag, type Moment, type Queries, type Row } from "../database/schema.ts";
import { spend, storedBytes } from "../database/throttles.ts";
import type { PlayerWrite } from "../players/players.ts";
import { digestOf, newSeed } from "../secrets.ts";
import type { FightResult } from "../threads/fight.ts";
import type { Workers } from "../threads/workers.ts";
import { battlesStartedBy } from "./attempts.ts";
import type { Fighter } from "./fighters.ts";
import { LOSSES, levelChange, outcomeOf } from "./rules.ts";

export interface Lineup {
  readonly kind: BattleSummary["kind"];
  readonly friendlyReasons: readonly FriendlyReason[];
  /** The field's source. */
  readonly field: string;
  readonly fighters: readonly Fighter[];
}

export interface PlayedBattle extends Lineup, FightResult {
  readonly seed: number;
}

export async function playLineup(workers: Workers, lineup: Lineup): Promise<PlayedBattle> {
  const seed = newSeed();
  return { ...lineup, seed, ...(await workers.fight({ field: lineup.field, seed, tanks: lineup.fighters })) };
}

/** Stores a battle and moves every level, in the caller's transaction. Returns the battle's id. */
export async function recordBattle({ db, announce, player, now }: PlayerWrite, battle: PlayedBattle): Promise<number> {
  const { kind, friendlyReasons, fieldName, turns, seed, replay, fighters, places, drawCounts } = battle;
  const ranked = friendlyReasons.length === 0;
  for (const throttle of battlesStartedBy(player.id)) await spend(db, throttle, now);
  const { id } = await db
    .insertInto("battles")
    .values({
      kind,
      played_at: now,
      friendly_reasons: friendlyReasons.join(" "),
      field_name: fieldName,
      turns,
      seed,
      replay: Buffer.from(replay),
      class_id: player.class_id,
    })
    .returning("id")
    .executeTakeFirstOrThrow();

  const rows: Row<"participants">[] = [];
  for (const [position, { playerId, house, role, level, source }] of fighters.entries()) {
    const outcome = outcomeOf(places, position);
    rows.push({
      battle_id: id,
      position,
      player_id: playerId,
      house,
      role,
      ranked: flag(ranked),
      played_at: now,
      level,
      level_change: ranked && playerId !== null ? levelChange(level, outcome) : 0,
      place: at(places, position),
      outcome,
      source_id: playerId === null ? null : await keepSource(db, playerId, source),
      draw_count: at(drawCounts, position),
    });
  }
  await db.insertInto("participants").values(rows).execute();
  for (const row of rows) {
    if (row.player_id === null) continue;
    if (ranked) await updateStanding(db, row.player_id, row);
    announce(playerTopic(row.player_id));
  }
  if (ranked) await recordMeetings(db, fighters, now);
  return id;
}

/** Kept apart from the battles, so that counting them costs nothing more after thousands against the house. */
async function recordMeetings(db: Queries, fighters: readonly Fighter[], played_at: Moment): Promise<void> {
  const ids = fighters.flatMap(({ playerId }) => playerId ?? []);
  const rows = ids.flatMap((player_id) =>
    ids.filter((id) => id !== player_id).map((rival_id) => ({ player_id, rival_id, played_at })),
  );
  if (rows.length > 0) await db.insertInto("meetings").values(rows).execute();
}

/** Null once the player's share is full. Refusing the battle instead would shut a tank out for good. */
async function keepSource(db: Queries, playerId: number, source: string): Promise<number | null> {
  const digest = digestOf(source);
  const sources = db.selectFrom("battle_sources").select("id").where("player_id", "=", playerId);
  const kept = await sources.where("digest", "=", digest).executeTakeFirst();
  if (kept) return kept.id;
  const charged = await db
    .updateTable("players")
    .set((eb) => ({ fought_bytes: eb("fought_bytes", "+", storedBytes(source)) }))
    .where("id", "=", playerId)
    .where("fought_bytes", "<", MAX_FOUGHT_BYTES)
    .executeTakeFirstOrThrow();
  if (charged.numUpdatedRows === 0n) return null;
  const added = db.insertInto("battle_sources").values({ player_id: playerId, digest, source });
  return (await added.returning("id").executeTakeFirstOrThrow()).id;
}

const TALLIES = { win: "wins", draw: "draws", defeat: "defeats" } as const;

async function updateStanding(db: Queries, playerId: number, result: Row<"participants">): Promise<void> {
  const tally = TALLIES[result.outcome];
  const lostAsDefender = result.role === "defender" && result.level_change < 0;
  const protection = lostAsDefender ? { protected_until: await protectedUntil(db, playerId, result.played_at) } : {};
  await db
    .updateTable("players")
    .set((eb) => ({ level: eb("level", "+", result.level_change), [tally]: eb(tally, "+", 1), ...protection }))
    .where("id", "=", playerId)
    .execute();
}

/** When the fifth latest level lost to a challenge will be a day old. It is stored so that a draw can filter on it. */
async function protectedUntil(db: Queries, playerId: number, now: Moment): Promise<Moment> {
  const loss = await db
    .selectFrom("participants")
    .select("played_at")
    .where("player_id", "=", playerId)
    .where("played_at", ">", now - LOSSES.within)
    .where("role", "=", sql.lit("defender"))
    .where("level_change", "<", sql.lit(0))
    .orderBy("played_at", "desc")
    .limit(1)
    .offset(LOSSES.most - 1)
    .executeTakeFirst();
  return loss ? loss.played_at + LOSSES.within : 0;
}
