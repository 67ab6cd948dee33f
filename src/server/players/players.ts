import { sql } from "kysely";
import type { Account } from "../../api/accounts.ts";
import { quote } from "../../base/errors.ts";
import { type Announce, ARENA } from "../database/database.ts";
import { lobbyTopic, playerTopic } from "../database/hub.ts";
import { looksOf } from "../database/name-looks.ts";
import { isoTime, type Moment, type Queries, type Row } from "../database/schema.ts";
import { notSignedIn, Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { nameKey, requireName } from "./names.ts";
import { markActive } from "./presence.ts";
import { OPEN_ARENA } from "./sight.ts";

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
  return (await freeNames(db, [name], besides)).length === 0;
}

export async function freeNames(db: Queries, names: readonly string[], besides = 0): Promise<string[]> {
  const looks = (name: string): string[] => looksOf(name, nameKey(name));
  const others = db.selectFrom("name_looks").select("look").where("player_id", "<>", besides);
  const taken = new Set((await others.where("look", "in", names.flatMap(looks)).execute()).map(({ look }) => look));
  return names.filter((name) => !looks(name).some((look) => taken.has(look)));
}

export async function requireFreeName(db: Queries, name: string, besides?: number, key?: string): Promise<void> {
  if (!(await isNameTaken(db, name, besides))) return;
  const text = {
    en: `the name ${quote(name)} is taken, or looks just like one that is`,
    it: `il nome ${quote(name)} è già in uso, o si confonde con uno già in uso`,
  };
  throw new Refusal(409, "name-taken", text, { key: key ?? "name" });
}

type Named = Pick<PlayerRow, "id" | "name" | "name_key" | "tank_name" | "tank_key">;

/** Call it whenever either of a player's names is set. */
export async function recordLooks(db: Queries, ...players: Named[]): Promise<void> {
  const ids = players.map(({ id }) => id);
  await db.deleteFrom("name_looks").where("player_id", "in", ids).execute();
  const rows = players.flatMap(({ id, name, name_key, tank_name, tank_key }) =>
    looksOf(name, name_key, tank_name, tank_key).map((look) => ({ look, player_id: id })),
  );
  await db.insertInto("name_looks").values(rows).execute();
}

export async function renameTank(
  { db, announce }: Pick<PlayerWrite, "db" | "announce">,
  player: PlayerRow,
  typed: string,
  key?: string,
): Promise<PlayerRow> {
  const { id } = player;
  const name = requireName(typed, key);
  // A player may always take back their own name, even if a look-alike exists from before those were refused.
  if (name !== player.name && name !== player.tank_name) await requireFreeName(db, name, id, key);
  // A pupil never signs in by name, so the account simply goes by the tank's.
  const account = player.class_id === OPEN_ARENA ? {} : { name, name_key: nameKey(name) };
  const names = { ...account, tank_name: name, tank_key: nameKey(name) };
  await db.updateTable("players").set(names).where("id", "=", id).execute();
  const renamed = { ...player, ...names };
  await recordLooks(db, renamed);

  announce(playerTopic(id));
  const lobbies = await db.selectFrom("lobby_members").select("lobby_code").where("player_id", "=", id).execute();
  for (const { lobby_code } of lobbies) announce(lobbyTopic(lobby_code));
  return renamed;
}
