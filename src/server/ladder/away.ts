import { type SelectQueryBuilder, sql } from "kysely";
import type { Away, Outcome } from "../../api/ladder.ts";
import type { Language } from "../../base/language.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries, Schema } from "../database/schema.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { summariesOf } from "./summaries.ts";

const LISTED_BATTLES = 50;

function unseenDefences(db: Queries, player: PlayerRow): SelectQueryBuilder<Schema, "participants", object> {
  return db
    .selectFrom("participants")
    .where("player_id", "=", player.id)
    .where("role", "=", sql.lit("defender"))
    .where("battle_id", ">", player.seen_battle_id);
}

export async function awayTotals(db: Queries, player: PlayerRow): Promise<Omit<Away, "battles">> {
  const groups = await unseenDefences(db, player)
    .select(({ fn }) => ["outcome", fn.countAll<number>().as("count"), fn.sum<number>("level_change").as("change")])
    .groupBy("outcome")
    .execute();
  const count = (outcome: Outcome): number => groups.find((group) => group.outcome === outcome)?.count ?? 0;
  const [wins, draws, defeats] = [count("win"), count("draw"), count("defeat")];
  const levelChange = groups.reduce((sum, { change }) => sum + change, 0);
  return { total: wins + draws + defeats, wins, draws, defeats, levelChange };
}

export async function awayReport(db: Queries, player: PlayerRow, language: Language): Promise<Away> {
  const newest = unseenDefences(db, player).select("battle_id").orderBy("battle_id", "desc").limit(LISTED_BATTLES);
  const ids = (await newest.execute()).map(({ battle_id }) => battle_id);
  return { ...(await awayTotals(db, player)), battles: await summariesOf(db, ids, { id: player.id, language }) };
}

/** The id of the last battle seen only rises, and never beyond the newest battle. */
export async function markSeen({ db, announce, player }: PlayerWrite, battleId: number): Promise<void> {
  const { latest } = await unseenDefences(db, player)
    .select(({ fn }) => fn.max<number | null>("battle_id").as("latest"))
    .where("battle_id", "<=", battleId)
    .executeTakeFirstOrThrow();
  if (latest === null) return;
  await db.updateTable("players").set({ seen_battle_id: latest }).where("id", "=", player.id).execute();
  announce(playerTopic(player.id));
}
