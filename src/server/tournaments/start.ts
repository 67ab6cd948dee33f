import { setImmediate } from "node:timers/promises";
import { MIN_ENTRANTS } from "../../api/tournament-limits.ts";
import { at } from "../../base/errors.ts";
import { orderKey, orderOfPlay } from "../../tanks/duel/league.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { usesChance } from "../../tanks/language/strategy.ts";
import { playerTopic } from "../database/hub.ts";
import { flag, type Queries } from "../database/schema.ts";
import type { PlayerWrite } from "../players/players.ts";
import { OPEN_ARENA } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import { layOut, planOf, requireWithinBudget } from "./plan.ts";
import { announceTournament, fieldsOf, requireOpen, requireOwnTournament } from "./store.ts";

/** What a start needs to know of a player's active strategy, as it was at one version and under one tank name. */
interface Reading {
  readonly strategyId: number;
  readonly version: number;
  readonly name: string;
  readonly key: string;
  readonly hasChance: boolean;
}
export type Readings = ReadonlyMap<number, Reading>;

/** By player. Hundreds of long strategies take seconds to read, so that is done before the lock is taken. */
export async function readAhead(db: Queries, playerIds: readonly number[]): Promise<Readings> {
  const readings = new Map<number, Reading>();
  for (const id of playerIds) {
    const active = await db
      .selectFrom("players")
      .innerJoin("strategies", "strategies.id", "active_strategy_id")
      .select(["strategies.id as strategyId", "version", "tank_name as name", "source"])
      .where("players.id", "=", id)
      .executeTakeFirst();
    if (!active) continue;
    const { source, ...seen } = active;
    const strategy = parseStrategy(source);
    readings.set(id, { ...seen, key: orderKey(strategy, seen.name), hasChance: usesChance(strategy) });
    // SQLite never yields by itself.
    await setImmediate();
  }
  return readings;
}

export async function startTournament(
  { db, announce, player, now }: PlayerWrite,
  id: number,
  readings: Readings,
): Promise<void> {
  const tournament = await requireOwnTournament(db, id, player.id);
  if (tournament.status === "running" || tournament.status === "finished") return;
  requireOpen(tournament);
  await freezeFields(db, id);
  const entries = await entriesOf(db, id, readings);
  const plan = { ...(await planOf(db, id)), chances: entries.map(({ hasChance }) => hasChance) };
  requireWithinBudget(plan, player.admin === 1);
  await freezeEntries(db, entries);
  await layOut({ db, announce, now }, id, plan);
  await db
    .updateTable("tournaments")
    .set({ status: "running", code: null, started_at: now })
    .where("id", "=", id)
    .execute();
  // Tanks can be entered unasked, and their players are not watching the tournament yet.
  const entrants = await db
    .selectFrom("tournament_entrants")
    .innerJoin("players", "players.id", "player_id")
    .select(["players.id", "class_id"])
    .where("tournament_id", "=", id)
    .execute();
  for (const entrant of entrants) announce(playerTopic(entrant.id));
  for (const class_id of new Set(entrants.map((entrant) => entrant.class_id))) {
    if (class_id !== OPEN_ARENA)
      await db.insertInto("class_tournaments").values({ class_id, tournament_id: id }).execute();
  }
  await announceTournament(db, announce, id);
}

/** A field that was withdrawn after it was chosen is played as it was then. */
async function freezeFields(db: Queries, id: number): Promise<void> {
  for (const { position, field_id } of await fieldsOf(db, id)) {
    if (field_id === null) continue;
    const published = db.selectFrom("fields").select(["name", "source"]).where("status", "=", "published");
    const field = await published.where("id", "=", field_id).executeTakeFirst();
    if (!field) continue;
    const copy = db.updateTable("tournament_fields").set(field).where("tournament_id", "=", id);
    await copy.where("position", "=", position).execute();
  }
}

type Entry = Reading & { readonly id: number };

/** Only what has changed since it was read ahead is read again. */
async function entriesOf(db: Queries, id: number, readings: Readings): Promise<Entry[]> {
  const rows = await db
    .selectFrom("tournament_entrants as entrants")
    .innerJoin("players", "players.id", "entrants.player_id")
    .innerJoin("strategies", "strategies.id", "players.active_strategy_id")
    .select(["entrants.id", "players.id as playerId", "tank_name as name", "strategies.id as strategyId", "version"])
    .where("tournament_id", "=", id)
    .orderBy("position")
    .execute();
  if (rows.length < MIN_ENTRANTS) {
    throw new Refusal(409, "too-few-entrants", {
      en: "a tournament needs two tanks: wait for others to join",
      it: "per un torneo servono due carri: aspetta che qualcuno si iscriva",
    });
  }
  const changed = rows.filter(({ playerId, strategyId, version, name }) => {
    const seen = readings.get(playerId);
    return seen?.strategyId !== strategyId || seen.version !== version || seen.name !== name;
  });
  const current = new Map([
    ...readings,
    ...(await readAhead(
      db,
      changed.map(({ playerId }) => playerId),
    )),
  ]);
  return rows.map(({ id, playerId }) => ({ ...(current.get(playerId) as Reading), id }));
}

async function freezeEntries(db: Queries, entries: readonly Entry[]): Promise<void> {
  const order = orderOfPlay(entries.map(({ key }) => key));
  for (const [position, { id, name, strategyId, hasChance }] of entries.entries()) {
    const source = db.selectFrom("strategies").select("source").where("id", "=", strategyId);
    const frozen = { position, name, source, has_chance: flag(hasChance), play_order: at(order, position) };
    await db.updateTable("tournament_entrants").set(frozen).where("id", "=", id).execute();
  }
}
