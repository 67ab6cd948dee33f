import { listOf } from "../../base/language.ts";
import { MIN_TANKS } from "../../tanks/field/settings.ts";
import { type Queries, wordsOf } from "../database/schema.ts";
import { drawField } from "../fields/draw.ts";
import { requireField } from "../fields/store.ts";
import { attemptBattle, requireUnchanged } from "../ladder/attempts.ts";
import { type Fighter, houseFighter } from "../ladder/fighters.ts";
import { type Lineup, playLineup, recordBattle } from "../ladder/results.ts";
import { type PlayerRow, writeAs } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { requireStrategy } from "../strategies/store.ts";
import { levelIn, type OpenLobby, requireHostedLobby, saveLobby, strategyIdOf, tankCount } from "./store.ts";

/** Long enough for every phone to fetch the replay. */
const COUNTDOWN_MS = 3000;

export function startBattle(services: Services, host: PlayerRow, code: string): Promise<OpenLobby> {
  const { database, workers, now } = services;
  return attemptBattle(services, host, code, async () => {
    const [seen, lineup] = await database.snapshot(async (db) => {
      const lobby = await requireHostedLobby(db, code, host.id, now());
      return [lobby, lobby.battle_id === null ? await lineUp(db, lobby) : undefined] as const;
    });
    if (!lineup) return seen;
    const played = await playLineup(workers, lineup);

    return writeAs(services, host, async (write) => {
      const lobby = await requireHostedLobby(write.db, code, host.id, write.now);
      if (lobby.battle_id !== null) return lobby;
      requireUnchanged({ ...seen, expires_at: lobby.expires_at }, lobby);
      const changes = { battle_id: await recordBattle(write, played), starts_at: now() + COUNTDOWN_MS };
      return saveLobby(write, lobby.code, changes);
    });
  });
}

async function lineUp(db: Queries, lobby: OpenLobby): Promise<Lineup> {
  requireReady(lobby);
  const fighters: Fighter[] = [];
  for (const member of lobby.members) {
    const { source } = await requireStrategy(db, { id: member.player_id }, strategyIdOf(member));
    fighters.push({ playerId: member.player_id, house: null, role: "guest", level: levelIn(lobby, member), source });
  }
  fighters.push(...wordsOf(lobby.house_tanks).map((house) => houseFighter(house, levelIn(lobby))));
  return { kind: "lobby", friendlyReasons: ["lobby"], field: await fieldFor(db, lobby), fighters };
}

async function fieldFor(db: Queries, lobby: OpenLobby): Promise<string> {
  const tanks = tankCount(lobby);
  if (lobby.field_id === null) return drawField(db, levelIn(lobby), tanks);
  const { source, seats } = await requireField(db, lobby.field_id, "published");
  if (tanks <= seats) return source;
  throw new Refusal(409, "too-few-seats", {
    en: `this field has seats for ${seats} tanks, and you are ${tanks}: choose another`,
    it: `questo campo ha posti per ${seats} carri, e voi siete in ${tanks}: scegline un altro`,
  });
}

/** Starting is the host's way of being ready. */
function requireReady(lobby: OpenLobby): void {
  if (tankCount(lobby) < MIN_TANKS) {
    throw new Refusal(409, "too-few-tanks", {
      en: "a battle needs two tanks: wait for a player, or add a house tank",
      it: "per una battaglia servono due carri: aspetta un giocatore, o aggiungi un carro della casa",
    });
  }
  const late = lobby.members.slice(1).flatMap(({ ready, tank_name }) => (ready ? [] : tank_name));
  if (late.length === 0) return;
  throw new Refusal(409, "not-ready", {
    en: `still waiting for ${listOf(late, "and", "en")}`,
    it: `stiamo ancora aspettando ${listOf(late, "and", "it")}`,
  });
}
