import type { AccountExport } from "../../api/accounts.ts";
import type { Queries } from "../database/schema.ts";
import type { PlayerRow } from "../players/players.ts";
import { strategyWithSource } from "./store.ts";
import { versionsOf } from "./versions.ts";

/** Each strategy with its history, read when its turn comes. One that is deleted meanwhile is left out. */
export async function* exportStrategies(
  db: Queries,
  owner: PlayerRow,
): AsyncGenerator<AccountExport["strategies"][number]> {
  const owned = db.selectFrom("strategies").where("player_id", "=", owner.id);
  for (const { id } of await owned.select("id").orderBy("id").execute()) {
    const row = await owned.selectAll().where("id", "=", id).executeTakeFirst();
    if (row) yield { ...strategyWithSource(row, owner), versions: await versionsOf(db, id) };
  }
}
