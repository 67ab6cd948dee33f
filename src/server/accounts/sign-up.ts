import type { Insertable } from "kysely";
import type { Credentials } from "../../api/accounts.ts";
import { DAY, INVITATION_DAYS } from "../../api/limits.ts";
import { STARTER_NAME, starterSource } from "../../api/starter.ts";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { ARENA, type Database } from "../database/database.ts";
import { flag, isoTime, type Moment, type Queries, type Schema } from "../database/schema.ts";
import { isSignUpOpen } from "../database/settings.ts";
import { countAttempt, requireRoom } from "../database/throttles.ts";
import { nameKey, requireName } from "../players/names.ts";
import { hasAdmin, recordLooks, requireFreeName } from "../players/players.ts";
import { startSession } from "../players/sessions.ts";
import { Refusal } from "../refusal.ts";
import { digestOf, newToken } from "../secrets.ts";
import type { Services } from "../services.ts";
import { hashPassword } from "./passwords.ts";
import { signUpsFrom } from "./throttles.ts";

export interface Newcomer {
  readonly name: string;
  readonly passwordHash: string;
  /** Of its first strategy. */
  readonly language: Language;
}

export async function newcomerOf({ name, password }: Credentials, language: Language): Promise<Newcomer> {
  return { name: requireName(name), passwordHash: await hashPassword(password), language };
}

/** Returns the new player's id. */
export async function createPlayer(db: Queries, newcomer: Newcomer, admin: boolean, now: Moment): Promise<number> {
  const { name, passwordHash, language } = newcomer;
  await requireFreeName(db, name);
  if (admin) await db.deleteFrom("setup_links").execute();
  return at(await addPlayers(db, [name], { password_hash: passwordHash, admin: flag(admin) }, language, now), 0);
}

/** Takes free names, and gives their ids in order. A whole class needs no more statements than one player. */
export async function addPlayers(
  db: Queries,
  names: readonly string[],
  shared: Pick<Insertable<Schema["players"]>, "password_hash" | "admin" | "class_id">,
  language: Language,
  now: Moment,
): Promise<number[]> {
  const rows = names.map((name) => {
    const key = nameKey(name);
    return { ...shared, name, name_key: key, tank_name: name, tank_key: key, level: 1, created_at: now };
  });
  const added = await db.insertInto("players").values(rows).returning("id").execute();
  // Ids rise in the order of the rows, but need not be returned in it.
  const ids = added.map(({ id }) => id).sort((one, other) => one - other);
  await recordLooks(db, ...rows.map((row, index) => ({ ...row, id: at(ids, index) })));
  const source = starterSource(language);
  const starter = { name: STARTER_NAME[language], source, version: 1, revision: 1, updated_at: now };
  const starters = await db
    .insertInto("strategies")
    .values(ids.map((player_id) => ({ ...starter, player_id })))
    .returning("id")
    .execute();
  await db
    .insertInto("strategy_versions")
    .values(starters.map(({ id }) => ({ strategy_id: id, version: 1, source, saved_at: now })))
    .execute();
  await db
    .updateTable("players")
    .set(({ selectFrom }) => ({
      active_strategy_id: selectFrom("strategies").select("strategies.id").whereRef("player_id", "=", "players.id"),
    }))
    .where("id", "in", ids)
    .execute();
  return ids;
}

/** Returns a session's token. */
export async function signUp(
  { database, now }: Services,
  { invitation, ...credentials }: Credentials & { readonly invitation?: string | undefined },
  { language, address }: { language: Language; address: string },
): Promise<string> {
  const requireWelcome = async (db: Queries): Promise<void> => {
    await requireRoom(db, signUpsFrom(address), now());
    if (await isSignUpOpen(db)) return;
    if (invitation !== undefined) return requireInvitation(db, invitation, now());
    throw new Refusal(403, "sign-up-closed", {
      en: "sign-up is closed on this server",
      it: "su questo server le iscrizioni sono chiuse",
    });
  };
  // Checked twice: first so that a refusal costs no hashing, and then under the lock.
  await requireWelcome(database.read);
  const name = requireName(credentials.name);
  await requireFreeName(database.read, name);
  const newcomer = await newcomerOf(credentials, language);
  return database.write(ARENA, async (db) => {
    await requireWelcome(db);
    await countAttempt(db, signUpsFrom(address), now());
    if (invitation) await db.deleteFrom("invitations").where("token_hash", "=", digestOf(invitation)).execute();
    return startSession(db, await createPlayer(db, newcomer, false, now()), now());
  });
}

export async function issueInvitation(db: Queries, now: Moment): Promise<{ token: string; expiresAt: string }> {
  const [token, expires_at] = [newToken(), now + INVITATION_DAYS * DAY];
  await db
    .insertInto("invitations")
    .values({ token_hash: digestOf(token), expires_at })
    .execute();
  return { token, expiresAt: isoTime(expires_at) };
}

async function requireInvitation(db: Queries, token: string, now: Moment): Promise<void> {
  const valid = db.selectFrom("invitations").selectAll().where("expires_at", ">", now);
  if (await valid.where("token_hash", "=", digestOf(token)).executeTakeFirst()) return;
  const text = {
    en: "this invitation is incomplete, used or expired: ask an administrator for another",
    it: "questo invito è incompleto, già usato o scaduto: chiedine un altro a un amministratore",
  };
  throw new Refusal(403, "bad-invitation", text, { key: "invitation" });
}

/** The token of a link that makes an administrator, unless there is one. Earlier links stay good until then. */
export function issueSetupToken(database: Database): Promise<string | undefined> {
  return database.write(ARENA, async (db) => {
    if (await hasAdmin(db)) return undefined;
    const token = newToken();
    await db
      .insertInto("setup_links")
      .values({ token_hash: digestOf(token) })
      .execute();
    return token;
  });
}

/** Returns a session's token. */
export async function setUpAdmin(
  { database, now }: Services,
  { token, ...credentials }: Credentials & { token: string },
  language: Language,
): Promise<string> {
  await requireSetupToken(database.read, token);
  const newcomer = await newcomerOf(credentials, language);
  return database.write(ARENA, async (db) => {
    await requireSetupToken(db, token);
    return startSession(db, await createPlayer(db, newcomer, true, now()), now());
  });
}

async function requireSetupToken(db: Queries, token: string): Promise<void> {
  if (await db.selectFrom("setup_links").selectAll().where("token_hash", "=", digestOf(token)).executeTakeFirst())
    return;
  const text = {
    en: "this link is incomplete or has been used. While there is no administrator, the server prints one when it starts",
    it: "questo link è incompleto o è già stato usato. Finché manca un amministratore, il server ne stampa uno all'avvio",
  };
  throw new Refusal(403, "bad-setup-link", text, { key: "token" });
}
