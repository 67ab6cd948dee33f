// What the league has to say of one player: their entry, their medals, and what happened while they were away.
import type { OwnLeague, TankLeague } from "../../api/league.ts";
import type { Language } from "../../base/language.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries } from "../database/schema.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { findEntry, isLeagueOn, rulesOfEntry } from "./entries.ts";
import type { Season } from "./results.ts";
import { findOpenSeason } from "./seasons.ts";
import { countsOf, MOST_NAMED, standingsOf, type TableRow } from "./standings.ts";

const MEDALS = 3;

/** A player's places in the seasons that have ended and are final, newest first. */
function placesOf(
  db: Queries,
  player: PlayerRow,
): Promise<{ id: number; season_id: number; number: number; rank: number; seen_end: number }[]> {
  const unsettled = db.selectFrom("league_entries").select("season_id").where("waiting_id", "is not", null);
  return db
    .selectFrom("league_entries as entries")
    .innerJoin("league_seasons as seasons", "seasons.id", "season_id")
    .select(["entries.id", "season_id", "number", "rank", "seen_end"])
    .where("player_id", "=", player.id)
    .where("class_id", "=", player.class_id)
    .where("ended", "=", 1)
    .where("rank", "is not", null)
    .where("season_id", "not in", unsettled)
    .$narrowType<{ rank: number }>()
    .orderBy("number", "desc")
    .execute();
}

const rankedAbove = (table: readonly TableRow[], rank: number): TableRow[] =>
  table.filter((other) => other.rank !== null && other.rank < rank);

export async function tankLeague(db: Queries, player: PlayerRow): Promise<TankLeague> {
  const season = (await isLeagueOn(db, player.class_id)) ? await findOpenSeason(db, player.class_id) : undefined;
  const medals = (await placesOf(db, player)).filter(({ rank }) => rank <= MEDALS);
  return {
    rank: (season && (await findEntry(db, season, player.id))?.rank) ?? null,
    medals: medals.map(({ number, rank }) => ({ season: number, rank })),
  };
}

async function unseenEnding(db: Queries, player: PlayerRow, language: Language): Promise<OwnLeague["ended"]> {
  const place = (await placesOf(db, player)).find(({ seen_end }) => !seen_end);
  if (!place) return null;
  const winners = (await standingsOf(db, place.season_id, language)).filter(({ rank }) => rank === 1);
  return {
    season: place.number,
    rank: place.rank,
    players: (await countsOf(db, place.season_id)).players,
    winners: winners.slice(0, MOST_NAMED).map(({ name }) => name),
  };
}

export async function ownLeague(
  db: Queries,
  season: Season,
  player: PlayerRow,
  language: Language,
): Promise<OwnLeague> {
  const ended = await unseenEnding(db, player, language);
  const entry = await findEntry(db, season, player.id);
  if (!entry) return { entry: null, passedBy: [], ended };
  const { id, rank, score, waiting_id, carried, seen_above } = entry;
  const seen = seen_above === null ? undefined : new Set<number>(JSON.parse(seen_above));
  const above = rankedAbove(await standingsOf(db, season.id, language), rank ?? 0);
  // A carried entry has seen nobody yet, and those that were carried with it have passed nobody.
  const passers = above.filter((other) => (seen ? !seen.has(other.id) : !other.carried));
  const rules = await rulesOfEntry(db, entry);
  return {
    entry: { id, rank, score, rules, pending: waiting_id !== null, carried: carried === 1 },
    passedBy: passers.map(({ id, name }) => ({ id, name })),
    ended,
  };
}

export async function markSeen({ db, announce, player }: PlayerWrite): Promise<void> {
  const season = await findOpenSeason(db, player.class_id);
  const entry = season && (await findEntry(db, season, player.id));
  if (entry?.rank) {
    const above = rankedAbove(await standingsOf(db, entry.season_id, "en"), entry.rank);
    const seen_above = JSON.stringify(above.map(({ id }) => id));
    await db.updateTable("league_entries").set({ seen_above }).where("id", "=", entry.id).execute();
  }
  const ended = (await placesOf(db, player)).map(({ id }) => id);
  if (ended.length > 0) await db.updateTable("league_entries").set({ seen_end: 1 }).where("id", "in", ended).execute();
  announce(playerTopic(player.id));
}
