import type { LobbyChoice } from "../../api/lobbies.ts";
import { MAX_TANKS } from "../../tanks/field/settings.ts";
import type { Announce } from "../database/database.ts";
import { forgetEnding, recordEnding } from "../database/endings.ts";
import { lobbyTopic } from "../database/hub.ts";
import { flag, type Queries } from "../database/schema.ts";
import type { PlayerWrite } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { requireStrategy } from "../strategies/store.ts";
import {
  hostOf,
  type OpenLobby,
  placeIn,
  requireHostedLobby,
  requireLobbyInSight,
  saveLobby,
  tankCount,
} from "./store.ts";

export function lobbyFull(): Refusal {
  return new Refusal(409, "lobby-full", {
    en: `a lobby holds at most ${MAX_TANKS} tanks, house tanks included`,
    it: `in una stanza entrano al massimo ${MAX_TANKS} carri, compresi quelli della casa`,
  });
}

/** Joins, if the player is not yet in, and then applies the choice. */
export async function takePart(write: PlayerWrite, code: string, choice: LobbyChoice): Promise<OpenLobby> {
  const { db, player, now } = write;
  const lobby = await requireLobbyInSight(db, code, player, now);
  if (hostOf(lobby).class_id !== player.class_id) {
    throw new Refusal(403, "class-only", {
      en: "you can watch this lobby, but a pupil's tank meets only its classmates'",
      it: "puoi guardare questa stanza, ma il carro di un alunno incontra solo quelli dei compagni",
    });
  }
  const member = lobby.members.find(({ player_id }) => player_id === player.id);
  if (!member && tankCount(lobby) >= MAX_TANKS) throw lobbyFull();
  if (choice.strategyId !== undefined) await requireStrategy(db, player, choice.strategyId);
  if (!member) await forgetEnding(db, placeIn(lobby.code, player.id));
  const chosen = {
    strategy_id: choice.strategyId ?? member?.strategy_id ?? null,
    ready: flag(choice.ready ?? member?.ready === 1),
  };
  await db
    .insertInto("lobby_members")
    .values({ lobby_code: lobby.code, player_id: player.id, ...chosen })
    .onConflict((conflict) => conflict.columns(["lobby_code", "player_id"]).doUpdateSet(chosen))
    .execute();
  return saveLobby(write, lobby.code);
}

/** Leaves one lobby, or with no code all of them. */
export async function leaveLobbies(db: Queries, announce: Announce, playerId: number, code?: string): Promise<void> {
  const all = db.deleteFrom("lobby_members").where("player_id", "=", playerId).returning("lobby_code");
  for (const { lobby_code } of await (code === undefined ? all : all.where("lobby_code", "=", code)).execute()) {
    const others = db.selectFrom("lobby_members").select("lobby_code").where("lobby_code", "=", lobby_code);
    await db.deleteFrom("lobbies").where("code", "=", lobby_code).where("code", "not in", others).execute();
    announce(lobbyTopic(lobby_code));
  }
}

export async function removeMember(write: PlayerWrite, code: string, memberId: number): Promise<OpenLobby> {
  const { db, player, now } = write;
  const lobby = await requireHostedLobby(db, code, player.id, now);
  const guest = lobby.members.slice(1).find(({ id }) => id === memberId);
  if (!guest) {
    throw new Refusal(404, "no-such-member", {
      en: "there is no such guest in this lobby",
      it: "questo ospite non è nella stanza",
    });
  }
  await db.deleteFrom("lobby_members").where("id", "=", memberId).execute();
  await recordEnding(db, placeIn(lobby.code, guest.player_id), "removed", now);
  return saveLobby(write, lobby.code);
}
