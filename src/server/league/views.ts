import type {
  League,
  LeagueEntry,
  LeagueQuery,
  OwnLeague,
  PastSeason,
  Standing,
  TankLeague,
} from "../../api/league.ts";
import type { Language } from "../../base/language.ts";
import type { Database } from "../database/database.ts";
import { playerTopic } from "../database/hub.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { contains } from "../database/search.ts";
import { displayNames } from "../ladder/fighters.ts";
import { nameKey } from "../players/names.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { pupilsKnownTo } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import { findEntry, isLeagueOn, rulesOfEntry } from "./entries.ts";
import { fieldsOf, resultsAmong, type Season } from "./results.ts";
import { findOpenSeason } from "./seasons.ts";

export interface Reader {
  readonly id: number | undefined;
  readonly language: Language;
}

const MEDALS = 3;
const MOST_NAMED = 10;
/** Announcements can be missed, such as while a connection to PostgreSQL is down. */
const LOOK_AGAIN_MS = 1000;

/** Looks whenever the topic is announced. False if it was stopped first. */
export async function waitUntil(
  database: Database,
  topic: string,
  isSo: () => Promise<boolean>,
  stop: AbortSignal,
): Promise<boolean> {
  let wake = (): void => {};
  const unwatch = database.hub.watch(topic, () => wake());
  const timer = setInterval(() => wake(), LOOK_AGAIN_MS);
  const onStop = (): void => wake();
  stop.addEventListener("abort", onStop);
  try {
    while (!stop.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      if (await isSo()) return true;
      await woken;
    }
    return false;
  } finally {
    unwatch();
    clearInterval(timer);
    stop.removeEventListener("abort", onStop);
  }
}

/** The rows of a season's table, best first. */
function tableOf(db: Queries, seasonId: number) {
  return db
    .selectFrom("league_entries as entries")
    .leftJoin("players", "players.id", "player_id")
    .select(["entries.id", "player_id", "tank_name", "house", "text_id", "waiting_id", "score", "rank", "last_rank"])
    .where("season_id", "=", seasonId)
    .where("score", "is not", null)
    .$narrowType<{ score: number }>()
    .orderBy("score", "desc")
    .orderBy("entries.id");
}

function named<Row extends { tank_name: string | null; house: string | null }>(
  rows: readonly Row[],
  language: Language,
): (Omit<Row, "house"> & { name: string; house: boolean })[] {
  const names = displayNames(rows, language);
  return rows.map((row, index) => ({ ...row, name: names[index] ?? "", house: row.house !== null }));
}

export interface Opponent {
  readonly id: number;
  readonly name: string;
  readonly house: boolean;
  readonly player_id: number | null;
  readonly text_id: number;
}

/** The entries in a table whose rules are still kept. */
export async function opponentsIn(db: Queries, season: Season, language: Language): Promise<Opponent[]> {
  return named(
    await tableOf(db, season.id).where("text_id", "is not", null).$narrowType<{ text_id: number }>().execute(),
    language,
  );
}

export async function countsOf(
  db: Queries,
  seasonId: number,
): Promise<{ total: number; players: number; pending: number }> {
  return db
    .selectFrom("league_entries")
    .select(({ fn }) => [
      fn.count<number>("score").as("total"),
      fn.count<number>("rank").as("players"),
      fn.count<number>("waiting_id").as("pending"),
    ])
    .where("season_id", "=", seasonId)
    .executeTakeFirstOrThrow();
}

export async function leagueView(db: Queries, season: Season, query: LeagueQuery, reader: Reader): Promise<League> {
  const { search, offset = 0, limit } = query;
  const counts = await countsOf(db, season.id);
  const matches = search
    ? tableOf(db, season.id).where((eb) =>
        eb.or([contains("tank_key", nameKey(search)), contains("house", nameKey(search))]),
      )
    : tableOf(db, season.id);
  const found = search || limit === undefined ? await matches.execute() : undefined;
  const rows =
    found?.slice(offset, limit && offset + limit) ??
    (await matches
      .limit(limit ?? 0)
      .offset(offset)
      .execute());
  const pupils = reader.id === undefined || season.class_id === 0 ? undefined : await pupilsKnownTo(db, reader.id);
  const standings = named(rows, reader.language).map(
    ({ id, name, score, rank, house, last_rank, player_id, waiting_id }): Standing => ({
      id,
      name,
      score,
      rank,
      house,
      move: rank === null || last_rank === null ? null : last_rank - rank,
      mine: player_id === reader.id,
      deleted: player_id === null && !house,
      pending: waiting_id !== null,
      realName: pupils?.get(player_id)?.realName,
    }),
  );
  const { number, level, class_id, ends_at, ended, next } = season;
  const fields = fieldsOf(season);
  const copies = { fields: fields.map(({ id }) => id), fieldFiles: fields.map(({ source }) => source) };
  return {
    season: {
      number,
      level,
      ...copies,
      endsAt: isoTime(ends_at),
      ended: ended === 1,
      classId: class_id || null,
      next: JSON.parse(next ?? "{}"),
    },
    ...counts,
    total: found?.length ?? counts.total,
    standings,
  };
}

export async function pastSeasons(db: Queries, classId: number, language: Language): Promise<PastSeason[]> {
  const seasons = db.selectFrom("league_seasons").where("class_id", "=", classId).where("ended", "=", 1);
  const winners = await db
    .selectFrom("league_entries as entries")
    .leftJoin("players", "players.id", "player_id")
    .select(["season_id", "tank_name", "house"])
    .where("season_id", "in", seasons.select("id"))
    .where("rank", "=", 1)
    .orderBy("entries.id")
    .execute();
  return (await seasons.select(["id", "number", "level", "ends_at"]).orderBy("number", "desc").execute()).map(
    ({ id, number, level, ends_at }) => ({
      number,
      level,
      endsAt: isoTime(ends_at),
      winners: displayNames(winners.filter(({ season_id }) => season_id === id).slice(0, MOST_NAMED), language),
    }),
  );
}

export function noSuchEntry(): Refusal {
  return new Refusal(404, "no-such-entry", {
    en: "that entry is not in the table of the open season",
    it: "quell'iscrizione non è nella classifica della stagione in corso",
  });
}

export async function entryView(db: Queries, season: Season, id: number, language: Language): Promise<LeagueEntry> {
  const all = await opponentsIn(db, season, language);
  const own = all.find((each) => each.id === id);
  if (!own) throw noSuchEntry();
  const results = await resultsAmong(
    db,
    season,
    all.map(({ text_id }) => text_id),
    own.text_id,
  );
  const opponents = all
    .filter((each) => each !== own)
    .map(({ id, name, house, text_id }) => ({
      id,
      name,
      house,
      share: results.shareOf(own.text_id, text_id),
      shares: results.sharesAgainst(text_id),
    }));
  return { name: own.name, isPlayer: !own.house, opponents };
}

/** A player's places in the seasons that have ended and are final, newest first. */
function placesOf(db: Queries, player: PlayerRow) {
  const unsettled = db.selectFrom("league_entries").select("season_id").where("waiting_id", "is not", null);
  return db
    .selectFrom("league_entries as entries")
    .innerJoin("league_seasons as seasons", "seasons.id", "season_id")
    .select(["entries.id", "season_id", "number", "rank"])
    .where("player_id", "=", player.id)
    .where("class_id", "=", player.class_id)
    .where("ended", "=", 1)
    .where("season_id", "not in", unsettled)
    .$narrowType<{ rank: number }>()
    .orderBy("number", "desc");
}

export async function tankLeague(db: Queries, player: PlayerRow): Promise<TankLeague> {
  const season = (await isLeagueOn(db, player.class_id)) ? await findOpenSeason(db, player.class_id) : undefined;
  const medals = await placesOf(db, player).where("rank", "<=", MEDALS).execute();
  return {
    rank: (season && (await findEntry(db, season, player.id))?.rank) ?? null,
    medals: medals.map(({ number, rank }) => ({ season: number, rank })),
  };
}

export async function ownLeague(
  db: Queries,
  season: Season,
  player: PlayerRow,
  language: Language,
): Promise<OwnLeague> {
  const entry = await findEntry(db, season, player.id);
  const place = await placesOf(db, player).where("seen_end", "=", 0).executeTakeFirst();
  const winners = place
    ? named(await tableOf(db, place.season_id).where("rank", "=", 1).limit(MOST_NAMED).execute(), language)
    : [];
  const ended = place
    ? {
        season: place.number,
        rank: place.rank,
        players: (await countsOf(db, place.season_id)).players,
        winners: winners.map(({ name }) => name),
      }
    : null;
  if (!entry) return { entry: null, passedBy: [], ended };
  const { id, rank, score, waiting_id, carried, seen_above } = entry;
  const seen = seen_above === null ? undefined : new Set<number>(JSON.parse(seen_above));
  // A carried entry has seen nobody yet, and those that were carried with it have passed nobody.
  const above = await tableOf(db, season.id)
    .select("carried")
    .where("rank", "<", rank ?? 0)
    .execute();
  const passers = above.filter((other) => (seen ? !seen.has(other.id) : !other.carried));
  return {
    entry: {
      id,
      rank,
      score,
      rules: await rulesOfEntry(db, entry),
      pending: waiting_id !== null,
      carried: carried === 1,
    },
    passedBy: named(passers, language).map(({ id, name }) => ({ id, name })),
    ended,
  };
}

export async function markSeen({ db, announce, player }: PlayerWrite): Promise<void> {
  const season = await findOpenSeason(db, player.class_id);
  const entry = season && (await findEntry(db, season, player.id));
  if (entry?.rank) {
    const above = await tableOf(db, entry.season_id).where("rank", "<", entry.rank).execute();
    await db
      .updateTable("league_entries")
      .set({ seen_above: JSON.stringify(above.map(({ id }) => id)) })
      .where("id", "=", entry.id)
      .execute();
  }
  const ended = placesOf(db, player).clearSelect().select("entries.id");
  await db.updateTable("league_entries").set({ seen_end: 1 }).where("id", "in", ended).execute();
  announce(playerTopic(player.id));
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
