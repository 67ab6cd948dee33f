import { LEAGUE_CHANGES, MAX_LEAGUE_PLAYERS } from "../../api/tournament-limits.ts";
import type { Write } from "../batches.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries, Row } from "../database/schema.ts";
import { spend } from "../database/throttles.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { requireStrategy } from "../strategies/store.ts";
import { forgetTexts, keepText, rulesIn, type Season, textsOf } from "./results.ts";
import { findOpenSeason, openSeason } from "./seasons.ts";
import { dropDuels, type Entry, leagueTopic, settle } from "./settle.ts";

export function findEntry(db: Queries, season: Season, playerId: number): Promise<Row<"league_entries"> | undefined> {
  return db
    .selectFrom("league_entries")
    .selectAll()
    .where("player_id", "=", playerId)
    .where("season_id", "=", season.id)
    .executeTakeFirst();
}

/** As last entered, whether or not they are in the table yet. */
export async function rulesOfEntry(db: Queries, { waiting_id, text_id }: Entry): Promise<string> {
  const text = waiting_id ?? text_id ?? 0;
  return (await textsOf(db, [text])).get(text) ?? "";
}

export async function isLeagueOn(db: Queries, classId: number): Promise<boolean> {
  return (await db.selectFrom("classes").select("league").where("id", "=", classId).executeTakeFirst())?.league !== 0;
}

export async function requireLeagueOn(db: Queries, classId: number): Promise<void> {
  if (await isLeagueOn(db, classId)) return;
  throw new Refusal(404, "league-off", {
    en: "the teacher has switched this class's league off",
    it: "l'insegnante ha disattivato il campionato di questa classe",
  });
}

export async function enterLeague(write: PlayerWrite, strategyId: number): Promise<void> {
  const { db, player, now } = write;
  await requireLeagueOn(db, player.class_id);
  await spend(db, { key: `league entries ${player.id}`, most: LEAGUE_CHANGES }, now);
  await enterRules(write, player, rulesIn((await requireStrategy(db, player, strategyId)).source, "strategyId"));
}

export async function enterRules(
  write: Write,
  player: Pick<PlayerRow, "id" | "class_id">,
  rules: string,
): Promise<void> {
  const { db, announce } = write;
  const season = await openSeason(write, player.class_id);
  const old = await findEntry(db, season, player.id);
  const text = await keepText(write, rules);
  if (old) {
    const waiting_id = text === old.text_id ? null : text;
    await db.updateTable("league_entries").set({ waiting_id, carried: 0 }).where("id", "=", old.id).execute();
    // Carried rules are played again in their player's own turns, which come sooner.
    if (old.waiting_id !== null && (old.waiting_id !== text || old.carried))
      await dropDuels(write, season, old.waiting_id);
  } else {
    await requireRoom(db, season);
    await db
      .insertInto("league_entries")
      .values({ season_id: season.id, player_id: player.id, waiting_id: text })
      .execute();
  }
  for (const topic of [playerTopic(player.id), leagueTopic(season.class_id)]) announce(topic);
  await settle(write, season);
}

async function requireRoom(db: Queries, season: Season): Promise<void> {
  const players = db.selectFrom("league_entries").where("season_id", "=", season.id).where("house", "is", null);
  const { count } = await players.select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  if (count < MAX_LEAGUE_PLAYERS) return;
  throw new Refusal(409, "league-full", {
    en: `the league is full: it holds ${MAX_LEAGUE_PLAYERS} players. Places come free when the season ends`,
    it: `il campionato è al completo: ci sono già ${MAX_LEAGUE_PLAYERS} giocatori. A fine stagione si liberano dei posti`,
  });
}

/** Takes a player's entry out of the open season. Ended ones keep its row. */
export async function leaveLeague(write: Write, player: Pick<PlayerRow, "id" | "class_id">): Promise<void> {
  const { db, announce } = write;
  if (!(await findOpenSeason(db, player.class_id))) return;
  const season = await openSeason(write, player.class_id);
  const entry = await findEntry(db, season, player.id);
  if (!entry) return;
  await db.deleteFrom("league_entries").where("id", "=", entry.id).execute();
  if (entry.waiting_id !== null) await dropDuels(write, season, entry.waiting_id);
  for (const topic of [playerTopic(player.id), leagueTopic(season.class_id)]) announce(topic);
  await settle(write, season, entry.text_id !== null);
}

/** For an account that is being deleted: its rules go too, and whatever it had tried. */
export async function eraseFromLeague(write: PlayerWrite): Promise<void> {
  const { db, player, now } = write;
  await leaveLeague(write, player);
  const season = await findOpenSeason(db, player.class_id);
  if (season) {
    const trials = db
      .deleteFrom("tournament_batches")
      .where("season_id", "=", season.id)
      .where("owner_id", "=", player.id);
    if (await trials.returning("id").executeTakeFirst()) await settle(write, season);
  }
  await forgetTexts(db, now);
}

/** For an export: all of a player's entries, with the rules of those that still have any. */
export async function exportEntries(
  db: Queries,
  playerId: number,
): Promise<{ season: number; rank: number | null; score: number | null; rules: string | null }[]> {
  return db
    .selectFrom("league_entries")
    .innerJoin("league_seasons as seasons", "seasons.id", "season_id")
    .leftJoin("league_texts as texts", (join) =>
      join.on((eb) => eb("texts.id", "=", eb.fn.coalesce("waiting_id", "text_id"))),
    )
    .select(["number as season", "rank", "score", "rules"])
    .where("player_id", "=", playerId)
    .orderBy("seasons.id")
    .execute();
}
