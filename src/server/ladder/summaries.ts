import type { BattleSummary, FriendlyReason } from "../../api/ladder.ts";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { isoTime, type Queries, wordsOf } from "../database/schema.ts";
import { canSee, type Viewer } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import { displayNames } from "./fighters.ts";

/** Who is looking at a battle. A stranger has no id. */
export interface Reader {
  readonly id: number | undefined;
  readonly language: Language;
}

/** Newest first. */
export async function summariesOf(db: Queries, ids: readonly number[], reader: Reader): Promise<BattleSummary[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom("battles")
    .innerJoin("participants", "participants.battle_id", "battles.id")
    .leftJoin("players", "players.id", "participants.player_id")
    .select(["battles.id", "kind", "battles.played_at", "friendly_reasons", "field_name", "turns"])
    .select(["player_id", "tank_name", "house", "participants.level", "level_change", "place", "outcome"])
    .where("battles.id", "in", ids)
    .orderBy("battles.id", "desc")
    .orderBy("position")
    .execute();
  const byBattle = new Map<number, typeof rows>();
  for (const row of rows) byBattle.set(row.id, [...(byBattle.get(row.id) ?? []), row]);

  return [...byBattle.values()].map((tanks) => {
    const { id, kind, played_at, friendly_reasons, field_name, turns } = at(tanks, 0);
    const names = displayNames(tanks, reader.language);
    return {
      id,
      kind,
      playedAt: isoTime(played_at),
      ranked: friendly_reasons === "",
      friendlyReasons: wordsOf(friendly_reasons) as FriendlyReason[],
      fieldName: field_name,
      turns,
      tanks: tanks.map(({ player_id, house, level, level_change, place, outcome }, position) => ({
        name: at(names, position),
        house,
        deleted: player_id === null && house === null,
        mine: player_id === reader.id,
        level,
        levelChange: level_change,
        place,
        outcome,
      })),
    };
  });
}

export async function requireSummary(db: Queries, id: number, reader: Reader): Promise<BattleSummary> {
  const [summary] = await summariesOf(db, [id], reader);
  if (summary) return summary;
  throw noSuchBattle();
}

/** A class's battle is answered like one that does not exist, outside that class. A pupil who moves takes theirs along. */
export async function requireBattleInSight(db: Queries, id: number, viewer: Viewer): Promise<void> {
  const battle = await db.selectFrom("battles").select("class_id").where("id", "=", id).executeTakeFirst();
  if (battle && (await canSee(db, viewer, battle.class_id))) return;
  const fighters = db.selectFrom("participants").innerJoin("players", "players.id", "player_id").select("class_id");
  for (const { class_id } of await fighters.where("battle_id", "=", id).execute())
    if (await canSee(db, viewer, class_id)) return;
  throw noSuchBattle();
}

function noSuchBattle(): Refusal {
  return new Refusal(404, "no-such-battle", { en: "there is no such battle", it: "questa battaglia non esiste" });
}
