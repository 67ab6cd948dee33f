import { sql } from "kysely";
import type { Account } from "../../api/accounts.ts";
import { type Announce, ARENA } from "../database/database.ts";
import { isoTime, type Moment, type Queries, type Row } from "../database/schema.ts";
import { notSignedIn, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { nameKey, nameTaken, requireName } from "./names.ts";
import { markActive } from "./presence.ts";

/** An account and its tank. */
export type PlayerRow = Row<"players">;

/** A transaction under the arena's lock, made for one player. */
export interface PlayerWrite {
  readonly db: Queries;
  readonly announce: Announce;
  /** Read under the lock, so it stays true until the commit. */
  readonly player: PlayerRow;
  readonly now: Moment;
}

export function writeAs<Result>(
  services: Services,
  caller: PlayerRow,
  work: (write: PlayerWrite) => Promise<Result>,
): Promise<Result> {
  return services.database.write(ARENA, async (db, announce) => {
    const player = await findPlayer(db, caller.id);
    // The account may have gone, or lost its rights, while the request waited.
    if (!player || player.suspended || player.admin < caller.admin) throw notSignedIn();
    await markActive(db, announce, player, services.now());
    return work({ db, announce, player, now: services.now() });
  });
}

export function findPlayer(db: Queries, id: number): Promise<PlayerRow | undefined> {
  return db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
}

export function findPlayerNamed(db: Queries, name: string): Promise<PlayerRow | undefined> {
  return db.selectFrom("players").selectAll().where("name_key", "=", nameKey(name)).executeTakeFirst();
}

export function accountOf({ id, name, admin, teacher, created_at }: PlayerRow): Account {
  return { id, name, admin: admin === 1, teacher: teacher === 1, createdAt: isoTime(created_at) };
}

/** Whether there is an administrator who can sign in, other than `besides`. */
export async function hasAdmin(db: Queries, besides = 0): Promise<boolean> {
  const admins = await db.selectFrom("players").select(["id", "suspended"]).where("admin", "=", sql.lit(1)).execute();
  return admins.some(({ id, suspended }) => id !== besides && !suspended);
}

export async function requireAnotherAdmin(db: Queries, leaving: PlayerRow): Promise<void> {
  if (!leaving.admin || (await hasAdmin(db, leaving.id))) return;
  throw new Refusal(409, "last-admin", {
    en: "this is the only administrator: name another one first",
    it: "questo è l'unico amministratore: prima nominane un altro",
  });
}

/** Accounts and tanks share their names, so that a tank cannot pass for somebody else's. */
export async function isNameTaken(db: Queries, name: string, besides = 0): Promise<boolean> {
  const key = nameKey(name);
  const holders = await db
    .selectFrom("players")
    .select("id")
    .where((eb) => eb("name_key", "=", key).or("tank_key", "=", key))
    .execute();
  return holders.some(({ id }) => id !== besides);
}

export async function renameTank(db: Queries, id: number, typed: string, key?: string): Promise<PlayerRow> {
  const name = requireName(typed, key);
  if (await isNameTaken(db, name, id)) throw nameTaken(name, key);
  const renamed = db.updateTable("players").set({ tank_name: name, tank_key: nameKey(name) });
  return renamed.where("id", "=", id).returningAll().executeTakeFirstOrThrow();
}
