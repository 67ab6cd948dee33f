import { MAX_LOBBIES_PER_HOST } from "../../api/limits.ts";
import type { LobbySettings } from "../../api/lobbies.ts";
import { MAX_TANKS } from "../../tanks/field/settings.ts";
import { houseTank } from "../../tanks/house/strategies.ts";
import { unusedCode } from "../codes.ts";
import { requireField } from "../fields/store.ts";
import type { PlayerWrite } from "../players/players.ts";
import { inKey, Refusal } from "../refusal.ts";
import { lobbyFull } from "./members.ts";
import { expiryFrom, hostOf, lobbiesOf, type OpenLobby, requireHostedLobby, saveLobby } from "./store.ts";

export async function openLobby(write: PlayerWrite, settings: LobbySettings): Promise<OpenLobby> {
  const { db, player, now } = write;
  const hosted = (await lobbiesOf(db, player.id, now)).filter((lobby) => hostOf(lobby).player_id === player.id);
  if (hosted.length >= MAX_LOBBIES_PER_HOST) {
    throw new Refusal(429, "too-many-lobbies", {
      en: `you are hosting ${MAX_LOBBIES_PER_HOST} lobbies: leave one first`,
      it: `stai già ospitando ${MAX_LOBBIES_PER_HOST} stanze: prima lasciane una`,
    });
  }
  const code = await unusedCode(db, "lobbies");
  await db
    .insertInto("lobbies")
    .values({ code, house_tanks: "", expires_at: expiryFrom(now) })
    .execute();
  await db.insertInto("lobby_members").values({ lobby_code: code, player_id: player.id, ready: 0 }).execute();
  return changeSettings(write, code, settings);
}

export async function changeSettings(write: PlayerWrite, code: string, settings: LobbySettings): Promise<OpenLobby> {
  const { db, player, now } = write;
  const lobby = await requireHostedLobby(db, code, player.id, now);
  const { houseTanks, equalLevel, fieldId } = settings;
  inKey("houseTanks", () => houseTanks?.map(houseTank));
  if (houseTanks && lobby.members.length + houseTanks.length > MAX_TANKS) throw lobbyFull();
  if (fieldId) await requireField(db, fieldId, "published");
  return saveLobby(write, lobby.code, {
    house_tanks: houseTanks?.join(" "),
    equal_level: equalLevel,
    field_id: fieldId,
  });
}

export async function rematch(write: PlayerWrite, code: string): Promise<OpenLobby> {
  const { db, player, now } = write;
  const lobby = await requireHostedLobby(db, code, player.id, now);
  if (lobby.battle_id === null) return lobby;
  await db.updateTable("lobby_members").set({ ready: 0 }).where("lobby_code", "=", lobby.code).execute();
  return saveLobby(write, lobby.code, { battle_id: null, starts_at: null });
}
