import { sql } from "kysely";
import type { BattlePage, LevelHistory } from "../../api/ladder.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import type { PlayerRow } from "../players/players.ts";
import { type Reader, summariesOf } from "./summaries.ts";

const CHARTED_CHANGES = 1000;

export async function battlesOf(
  db: Queries,
  playerId: number,
  { before = Number.MAX_SAFE_INTEGER, limit }: { before?: number | undefined; limit: number },
  reader: Reader,
): Promise<BattlePage> {
  const rows = await db
    .selectFrom("participants")
    .select("battle_id")
    .where("player_id", "=", playerId)
    .where("battle_id", "<", before)
    .orderBy("battle_id", "desc")
    .limit(limit + 1)
    .execute();
  const ids = rows.slice(0, limit).map(({ battle_id }) => battle_id);
  return { battles: await summariesOf(db, ids, reader), next: rows.length > limit ? (ids.at(-1) ?? null) : null };
}

export async function levelHistory(db: Queries, player: PlayerRow): Promise<LevelHistory> {
  const changes = await db
    .selectFrom("participants")
    .select(["battle_id", "played_at", "level", "level_change"])
    .where("player_id", "=", player.id)
    .where("level_change", "<>", sql.lit(0))
    .orderBy("battle_id", "desc")
    .limit(CHARTED_CHANGES + 1)
    .execute();
  const points = changes.toReversed().map(({ battle_id, played_at, level, level_change }) => ({
    at: isoTime(played_at),
    level: level + level_change,
    battleId: battle_id,
  }));
  const earlier = points.length > CHARTED_CHANGES ? points.shift() : undefined;
  return { points: [{ at: isoTime(player.created_at), level: 1, ...earlier, battleId: null }, ...points] };
}
