import { PRESENCE_SECONDS } from "../../api/limits.ts";
import type { Announce } from "../database/database.ts";
import type { Moment, Queries, Row } from "../database/schema.ts";
import { OPEN_ARENA } from "./sight.ts";

type Player = Pick<Row<"players">, "id" | "class_id">;

export const classTopic = (id: number): string => `class:${id}`;

/** A tab in the background may run its timers only once a minute. */
export function isHere({ seen_at }: Pick<Row<"pupils">, "seen_at">, now: Moment): boolean {
  return seen_at > now - 3 * PRESENCE_SECONDS * 1000;
}

async function mark(db: Queries, announce: Announce, player: Player, times: Partial<Row<"pupils">>): Promise<void> {
  if (player.class_id === OPEN_ARENA) return;
  await db.updateTable("pupils").set(times).where("player_id", "=", player.id).execute();
  announce(classTopic(player.class_id));
}

export function markPresent(db: Queries, announce: Announce, player: Player, now: Moment): Promise<void> {
  return mark(db, announce, player, { seen_at: now });
}

export function markActive(db: Queries, announce: Announce, player: Player, now: Moment): Promise<void> {
  return mark(db, announce, player, { seen_at: now, active_at: now });
}

export function markAbsent(db: Queries, announce: Announce, player: Player): Promise<void> {
  return mark(db, announce, player, { seen_at: 0 });
}
