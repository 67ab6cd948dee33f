import type { AccountPage, ManagedAccount } from "../../api/admin.ts";
import type { BodyOf, Received } from "../../api/routes.ts";
import { playerTopic } from "../database/hub.ts";
import { flag, type Queries } from "../database/schema.ts";
import { contains } from "../database/search.ts";
import { leaveLeague } from "../league/entries.ts";
import { leaveLobbies } from "../lobbies/members.ts";
import { nameKey } from "../players/names.ts";
import {
  accountOf,
  findPlayer,
  type PlayerRow,
  type PlayerWrite,
  renameTank,
  requireAnotherAdmin,
} from "../players/players.ts";
import { requireNoClasses } from "../players/school-ties.ts";
import { endSessions } from "../players/sessions.ts";
import { OPEN_ARENA } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import { leaveUnfinished } from "../tournaments/leaving.ts";

function managed(player: PlayerRow): ManagedAccount {
  return {
    ...accountOf(player),
    suspended: player.suspended === 1,
    tank: { name: player.tank_name, level: player.level },
  };
}

export async function listAccounts(db: Queries, query: Received<"GET /admin/accounts", "query">): Promise<AccountPage> {
  const text = nameKey(query.search ?? "");
  const matches = db
    .selectFrom("players")
    .where("class_id", "=", OPEN_ARENA)
    .where(({ or }) => or([contains("name_key", text), contains("tank_key", text)]));
  const { total } = await matches.select(({ fn }) => fn.countAll<number>().as("total")).executeTakeFirstOrThrow();
  const players = await matches.selectAll().orderBy("name_key").limit(query.limit).offset(query.offset).execute();
  return { total, accounts: players.map(managed) };
}

/** Pupils are their teacher's to manage, and no administrator's. */
export async function requireAccount(db: Queries, id: number): Promise<PlayerRow> {
  const player = await findPlayer(db, id);
  if (player?.class_id === OPEN_ARENA) return player;
  throw new Refusal(404, "no-such-account", { en: "there is no such account", it: "questo account non esiste" });
}

export async function changeAccount(
  write: PlayerWrite,
  id: number,
  change: BodyOf<"PATCH /admin/accounts/:id">,
): Promise<ManagedAccount> {
  const { db, announce } = write;
  const old = await requireAccount(db, id);
  const { suspended = old.suspended === 1, admin = old.admin === 1, teacher = old.teacher === 1, tankName } = change;
  if (suspended || !admin) await requireAnotherAdmin(db, old);
  if (!teacher && !admin) await requireNoClasses(db, old);
  if (tankName !== undefined) await renameTank({ db, announce }, old, tankName, "tankName");
  if (suspended) {
    await endSessions(write, id, "suspended");
    await leaveLobbies(db, announce, id);
    await leaveUnfinished({ ...write, player: old }, ["open", "running"]);
    await leaveLeague(write, old);
  }
  announce(playerTopic(id));
  const changed = db
    .updateTable("players")
    .set({ suspended: flag(suspended), admin: flag(admin), teacher: flag(teacher) });
  return managed(await changed.where("id", "=", id).returningAll().executeTakeFirstOrThrow());
}
