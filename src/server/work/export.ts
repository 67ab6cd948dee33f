import type { AccountWork } from "../../api/work.ts";
import { WORK_FORMAT } from "../../shared/work/work.ts";
import { ownCourse } from "../classes/course.ts";
import { attemptsOf } from "../classes/lessons.ts";
import type { Queries } from "../database/schema.ts";
import { versionsOf } from "../garage/versions.ts";
import type { Streamed } from "../http/json-stream.ts";
import type { PlayerRow } from "../players/players.ts";

export async function exportWork(db: Queries, player: PlayerRow): Promise<Streamed<AccountWork>> {
  const lessons = (await attemptsOf(db, player.id)).map(({ lesson, source, solved, best }) => ({
    id: lesson,
    source,
    solution: solved ? (best?.source ?? source) : undefined,
  }));
  const { exercises } = await ownCourse(db, player);
  return { ...WORK_FORMAT, owner: player.tank_name, strategies: activeFirst(db, player), lessons, exercises };
}

async function* activeFirst(db: Queries, player: PlayerRow): AsyncGenerator<AccountWork["strategies"][number]> {
  const owned = db.selectFrom("strategies").where("player_id", "=", player.id);
  const ids = (await owned.select("id").orderBy("id").execute()).map(({ id }) => id);
  for (const id of new Set([player.active_strategy_id, ...ids])) {
    const row = await owned.select(["name", "source", "draft"]).where("id", "=", id).executeTakeFirst();
    const versions = (await versionsOf(db, id)).map(({ source, savedAt }) => ({ source, savedAt }));
    if (row) yield { name: row.name, source: row.draft ?? row.source, versions };
  }
}
