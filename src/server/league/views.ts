import type { League, LeagueEntry, LeagueOpponent, LeagueQuery, PastSeason, Standing } from "../../api/league.ts";
import type { Language } from "../../base/language.ts";
import { mean } from "../../tanks/duel/matchup.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { displayNames } from "../ladder/fighters.ts";
import { nameKey } from "../players/names.ts";
import { OPEN_ARENA, pupilsKnownTo } from "../players/sight.ts";
import { fieldsOf, type Season, sharesOf } from "./results.ts";
import { countsOf, MOST_NAMED, type Opponent, opponentsIn, requireEntry, standingsOf } from "./standings.ts";

export interface Reader {
  readonly id: number | undefined;
  readonly language: Language;
}

export async function leagueView(db: Queries, season: Season, query: LeagueQuery, reader: Reader): Promise<League> {
  const { search, offset = 0, limit } = query;
  const counts = await countsOf(db, season.id);
  const found = search
    ? (await standingsOf(db, season.id, reader.language)).filter(({ name }) => nameKey(name).includes(nameKey(search)))
    : undefined;
  const rows =
    found?.slice(offset, limit && offset + limit) ?? (await standingsOf(db, season.id, reader.language, query));
  const pupils =
    reader.id === undefined || season.class_id === OPEN_ARENA ? undefined : await pupilsKnownTo(db, reader.id);
  const standings = rows.map(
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

export async function entryView(db: Queries, season: Season, id: number, language: Language): Promise<LeagueEntry> {
  const all = await opponentsIn(db, season, language);
  const own = requireEntry(all, id);
  return {
    name: own.name,
    isPlayer: !own.house,
    opponents: await against(
      db,
      season,
      own.text_id,
      all.filter((each) => each !== own),
    ),
  };
}

/** How a text that has met all these opponents does against each. */
export async function against(
  db: Queries,
  season: Season,
  text: number,
  opponents: readonly Opponent[],
): Promise<LeagueOpponent[]> {
  const sharesAgainst = await sharesOf(
    db,
    season,
    text,
    opponents.map(({ text_id }) => text_id),
  );
  return opponents.map(({ id, name, house, text_id }) => {
    const shares = sharesAgainst(text_id);
    return { id, name, house, share: mean(shares), shares };
  });
}
