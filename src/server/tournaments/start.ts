import { setImmediate } from "node:timers/promises";
import { MIN_ENTRANTS } from "../../api/tournament-limits.ts";
import { at } from "../../base/errors.ts";
import { orderKey, orderOfPlay } from "../../tanks/duel/order.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { usesChance } from "../../tanks/language/strategy.ts";
import { playerTopic } from "../database/hub.ts";
import { flag, type Queries } from "../database/schema.ts";
import type { PlayerWrite } from "../players/players.ts";
import { OPEN_ARENA } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import { layOut, planOf, requireWithinBudget } from "./plan.ts";
import { takeLastTurn } from "./schedule.ts";
import { announceTournament, fieldsOf, requireOpen, requireOwnTournament } from "./store.ts";

export async function startTournament({ db, announce, player, now }: PlayerWrite, id: number): Promise<void> {
  const tournament = await requireOwnTournament(db, id, player.id);
  if (tournament.status === "running" || tournament.status === "finished") return;
  requireOpen(tournament);
  await freezeFields(db, id);
  await freezeEntries(db, id);
  const plan = await planOf(db, id);
  requireWithinBudget(plan, player.admin === 1);
  await layOut(db, announce, id, plan);
  await db
    .updateTable("tournaments")
    .set({ status: "running", code: null, started_at: now })
    .where("id", "=", id)
    .execute();
  await takeLastTurn(db, player.id);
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

async function freezeEntries(db: Queries, id: number): Promise<void> {
  const entries = await db
    .selectFrom("tournament_entrants as entrants")
    .innerJoin("players", "players.id", "entrants.player_id")
    .innerJoin("strategies", "strategies.id", "players.active_strategy_id")
    .select(["entrants.id", "tank_name as name", "strategies.source"])
    .where("tournament_id", "=", id)
    .orderBy("position")
    .execute();
  if (entries.length < MIN_ENTRANTS) {
    throw new Refusal(409, "too-few-entrants", {
      en: "a tournament needs two tanks: wait for others to join",
      it: "per un torneo servono due carri: aspetta che qualcuno si iscriva",
    });
  }
  const read: { key: string; hasChance: boolean }[] = [];
  for (const { name, source } of entries) {
    const strategy = parseStrategy(source);
    read.push({ key: orderKey(strategy, name), hasChance: usesChance(strategy) });
    // SQLite never yields by itself, and reading hundreds of strategies must not hold up other requests.
    await setImmediate();
  }
  const order = orderOfPlay(read.map(({ key }) => key));
  for (const [position, { id: entrant, name, source }] of entries.entries()) {
    const has_chance = flag(at(read, position).hasChance);
    const frozen = { position, name, source, has_chance, play_order: at(order, position) };
    await db.updateTable("tournament_entrants").set(frozen).where("id", "=", entrant).execute();
  }
}
