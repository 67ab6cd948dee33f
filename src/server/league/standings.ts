// Reads a season's stored table.
import type { LeagueQuery } from "../../api/league.ts";
import { MAX_LEAGUE_PLAYERS } from "../../api/tournament-limits.ts";
import type { Language } from "../../base/language.ts";
import type { Queries } from "../database/schema.ts";
import { displayNames } from "../ladder/fighters.ts";
import { Refusal } from "../refusal.ts";
import type { Season } from "./results.ts";
import type { Entry } from "./settle.ts";

/** Of the players who share a season's first rank. */
export const MOST_NAMED = 10;

export interface TableRow extends Omit<Entry, "season_id" | "house"> {
  readonly name: string;
  readonly house: boolean;
  readonly score: number;
}

/** Best first. */
export async function standingsOf(
  db: Queries,
  seasonId: number,
  language: Language,
  { offset = 0, limit = 2 * MAX_LEAGUE_PLAYERS }: LeagueQuery = {},
): Promise<TableRow[]> {
  const rows = await db
    .selectFrom("league_entries as entries")
    .leftJoin("players", "players.id", "player_id")
    .select(["entries.id", "player_id", "tank_name", "house", "text_id", "waiting_id", "carried"])
    .select(["score", "rank", "last_rank"])
    .where("season_id", "=", seasonId)
    .where("score", "is not", null)
    .$narrowType<{ score: number }>()
    .orderBy("score", "desc")
    .orderBy("entries.id")
    .limit(limit)
    .offset(offset)
    .execute();
  const names = displayNames(rows, language);
  return rows.map((row, index) => ({ ...row, name: names[index] ?? "", house: row.house !== null }));
}

export type Opponent = TableRow & { readonly text_id: number };

/** The entries in a table whose rules are still kept. */
export async function opponentsIn(db: Queries, season: Season, language: Language): Promise<Opponent[]> {
  return (await standingsOf(db, season.id, language)).filter((row): row is Opponent => row.text_id !== null);
}

export function requireEntry(table: readonly Opponent[], id: number): Opponent {
  const entry = table.find((each) => each.id === id);
  if (entry) return entry;
  throw new Refusal(404, "no-such-entry", {
    en: "that entry is not in the table of the open season",
    it: "quell'iscrizione non è nella classifica della stagione in corso",
  });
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
