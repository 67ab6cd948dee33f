import { tidyCode } from "../../api/codes.ts";
import { HOUR, LOBBY_HOURS } from "../../api/limits.ts";
import type { Lobby } from "../../api/lobbies.ts";
import { at } from "../../base/errors.ts";
import { lobbyTopic } from "../database/hub.ts";
import { type Flag, isoTime, type Moment, type Queries, type Row, wordsOf } from "../database/schema.ts";
import { displayNames } from "../ladder/fighters.ts";
import type { Reader } from "../ladder/summaries.ts";
import type { PlayerWrite } from "../players/players.ts";
import { canSee, type Viewer } from "../players/sight.ts";
import { hostOnly, Refusal } from "../refusal.ts";

export interface Member {
  readonly id: number;
  readonly player_id: number;
  readonly strategy_id: number | null;
  readonly ready: Flag;
  readonly tank_name: string;
  readonly level: number;
  readonly active_strategy_id: number;
  readonly class_id: number;
}

export interface OpenLobby extends Row<"lobbies"> {
  /** In order of arrival. The first is the host. */
  readonly members: readonly Member[];
  /** The host's choice, which `field_id` is only while that is published. */
  readonly chosen_field_id: number | null;
}

export const expiryFrom = (now: Moment): Moment => now + LOBBY_HOURS * HOUR;
/** The key under which a player is told that they were removed. */
export const placeIn = (code: string, playerId: number): string => `lobby:${code}:${playerId}`;
export const hostOf = (lobby: OpenLobby): Member => at(lobby.members, 0);
export const tankCount = (lobby: OpenLobby): number => lobby.members.length + wordsOf(lobby.house_tanks).length;
export const strategyIdOf = (member: Member): number => member.strategy_id ?? member.active_strategy_id;

/** The level that a member fights at. House tanks take the host's. */
export const levelIn = (lobby: OpenLobby, member = hostOf(lobby)): number => lobby.equal_level ?? member.level;

async function findLobby(db: Queries, typed: string, now: Moment): Promise<OpenLobby | undefined> {
  const code = tidyCode(typed);
  // A field that is no longer published counts as not chosen, like one that was deleted.
  const lobby = await db
    .selectFrom("lobbies")
    .leftJoin("fields", (join) => join.onRef("fields.id", "=", "field_id").on("fields.status", "=", "published"))
    .select(["code", "house_tanks", "equal_level", "fields.id as field_id", "battle_id", "starts_at", "expires_at"])
    .select("lobbies.field_id as chosen_field_id")
    .where("code", "=", code)
    .executeTakeFirst();
  if (!lobby || lobby.expires_at <= now) return undefined;
  const members = await db
    .selectFrom("lobby_members")
    .innerJoin("players", "players.id", "lobby_members.player_id")
    .select([
      "lobby_members.id",
      "player_id",
      "strategy_id",
      "ready",
      "tank_name",
      "level",
      "active_strategy_id",
      "class_id",
    ])
    .where("lobby_code", "=", code)
    .orderBy("lobby_members.id")
    .execute();
  return members.length > 0 ? { ...lobby, members } : undefined;
}

export async function requireLobby(db: Queries, code: string, now: Moment): Promise<OpenLobby> {
  const lobby = await findLobby(db, code, now);
  if (lobby) return lobby;
  throw noSuchLobby();
}

/** A lobby belongs to its host's class, whose teacher may watch it, or to the open arena. */
export async function findLobbyInSight(
  db: Queries,
  code: string,
  viewer: Viewer,
  now: Moment,
): Promise<OpenLobby | undefined> {
  const lobby = await findLobby(db, code, now);
  return lobby && (await canSee(db, viewer, hostOf(lobby).class_id)) ? lobby : undefined;
}

export async function requireLobbyInSight(db: Queries, code: string, viewer: Viewer, now: Moment): Promise<OpenLobby> {
  const lobby = await findLobbyInSight(db, code, viewer, now);
  if (lobby) return lobby;
  throw noSuchLobby();
}

function noSuchLobby(): Refusal {
  return new Refusal(404, "no-such-lobby", {
    en: "no lobby has this code: it may have closed",
    it: "nessuna stanza ha questo codice: forse è stata chiusa",
  });
}

export async function requireHostedLobby(db: Queries, code: string, playerId: number, now: Moment): Promise<OpenLobby> {
  const lobby = await requireLobby(db, code, now);
  if (hostOf(lobby).player_id !== playerId) throw hostOnly();
  return lobby;
}

export async function lobbiesOf(db: Queries, playerId: number, now: Moment): Promise<OpenLobby[]> {
  const joined = db.selectFrom("lobby_members").select("lobby_code").where("player_id", "=", playerId);
  const lobbies: OpenLobby[] = [];
  for (const { lobby_code } of await joined.orderBy("id", "desc").execute()) {
    const lobby = await findLobby(db, lobby_code, now);
    if (lobby) lobbies.push(lobby);
  }
  return lobbies;
}

/** Every change ends here: it puts off the expiry and tells the watchers. Returns the lobby as it is now. */
export async function saveLobby(
  { db, announce, now }: PlayerWrite,
  code: string,
  changes: Partial<Row<"lobbies">> = {},
): Promise<OpenLobby> {
  const saved = db.updateTable("lobbies").set({ ...changes, expires_at: expiryFrom(now) });
  await saved.where("code", "=", code).execute();
  announce(lobbyTopic(code));
  return requireLobby(db, code, now);
}

/** Nobody learns which strategy another member has chosen. */
export function lobbyFor(lobby: OpenLobby, reader: Reader, now: Moment): Lobby {
  const { code, members, equal_level, field_id, battle_id, starts_at, expires_at } = lobby;
  const houses = wordsOf(lobby.house_tanks);
  const names = displayNames(
    houses.map((house) => ({ house, tank_name: null })),
    reader.language,
  );
  const standing = (member: Member): { id: number; host: boolean; ready: boolean } => ({
    id: member.id,
    host: member === hostOf(lobby),
    ready: member.ready === 1,
  });
  const own = members.find(({ player_id }) => player_id === reader.id);
  return {
    code,
    members: members.map((member) => ({ ...standing(member), name: member.tank_name, level: levelIn(lobby, member) })),
    houseTanks: houses.map((house, index) => ({ house, name: at(names, index), level: levelIn(lobby) })),
    equalLevel: equal_level,
    fieldId: field_id,
    fieldRetired: field_id !== lobby.chosen_field_id,
    battle: battle_id === null || starts_at === null ? null : { id: battle_id, startsAt: isoTime(starts_at) },
    now: isoTime(now),
    expiresAt: isoTime(expires_at),
    you: own ? { ...standing(own), strategyId: strategyIdOf(own) } : null,
  };
}
