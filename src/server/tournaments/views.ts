import type { Tournament, TournamentInvitation, TournamentStanding, TournamentSummary } from "../../api/tournaments.ts";
import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { BYTE_ORDER_MARK, type Cell, printCsv } from "../../shared/csv.ts";
import { pointsOf } from "../../tanks/duel/duel.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { displayNames } from "../ladder/fighters.ts";
import { pupilsKnownTo } from "../players/sight.ts";
import { fieldsOf, involves, requireTournament, type TournamentRow } from "./store.ts";

const MOST_LISTED = 200;

export interface Reader {
  readonly id: number;
  readonly language: Language;
}

export interface Entrant extends TournamentStanding {
  readonly id: number;
  readonly player_id: number | null;
  readonly position: number;
}

/** In the order given. Names follow their tanks until the start. */
export async function entrantsOf(db: Queries, id: number, language: Language): Promise<Entrant[]> {
  const rows = await db
    .selectFrom("tournament_entrants as entrants")
    .leftJoin("players", "players.id", "entrants.player_id")
    .select(["entrants.id", "player_id", "position", "entrants.name", "tank_name"])
    .select(["entrants.wins", "entrants.draws", "entrants.losses"])
    .where("tournament_id", "=", id)
    .orderBy("position")
    .execute();
  const tanks = rows.map(({ name, tank_name }) => ({ tank_name: name ?? tank_name, house: null }));
  const names = displayNames(tanks, language);
  return rows.map(({ tank_name, ...row }, index) => ({ ...row, name: at(names, index) }));
}

/** Best first. Equals keep their order, as in a league. */
export function ranked<Item extends TournamentStanding>(entrants: readonly Item[]): Item[] {
  return entrants.toSorted((one, other) => pointsOf(other) - pointsOf(one));
}

function summaryOf(
  row: TournamentRow,
  ownerName: string | null,
  entrantCount: number,
  reader: Reader,
): TournamentSummary {
  const { id, name, status, level, started_at, ended_at } = row;
  return {
    id,
    name,
    status,
    owner: {
      name: at(displayNames([{ tank_name: ownerName, house: null }], reader.language), 0),
      mine: row.owner_id === reader.id,
    },
    level,
    entrantCount,
    progress: { done: row.played, total: row.battles },
    createdAt: isoTime(row.created_at),
    startedAt: started_at === null ? null : isoTime(started_at),
    endedAt: ended_at === null ? null : isoTime(ended_at),
  };
}

export async function listTournaments(db: Queries, reader: Reader): Promise<TournamentSummary[]> {
  const rows = await db
    .selectFrom("tournaments")
    .selectAll()
    .select(({ selectFrom }) => [
      selectFrom("players").select("tank_name").whereRef("players.id", "=", "owner_id").$asScalar().as("owner"),
      selectFrom("tournament_entrants")
        .select(({ fn }) => fn.countAll<number>().as("count"))
        .whereRef("tournament_id", "=", "tournaments.id")
        .$asScalar()
        .$notNull()
        .as("entrants"),
    ])
    .where((eb) => involves(eb, reader.id))
    .orderBy("id", "desc")
    .limit(MOST_LISTED)
    .execute();
  return rows.map((row) => summaryOf(row, row.owner, row.entrants, reader));
}

export async function tournamentFor(db: Queries, id: number, reader: Reader): Promise<Tournament> {
  return viewOf(db, await requireTournament(db, id, reader.id), reader);
}

/** For somebody who has not joined yet, and so is not told who has. */
export async function invitationTo(db: Queries, row: TournamentRow, reader: Reader): Promise<TournamentInvitation> {
  const { id, name, owner, level, entrantCount, fields } = await viewOf(db, row, reader);
  return { id, name, owner, level, entrantCount, fields };
}

async function viewOf(db: Queries, row: TournamentRow, reader: Reader): Promise<Tournament> {
  const { id } = row;
  const owner = await db.selectFrom("players").select("tank_name").where("id", "=", row.owner_id).executeTakeFirst();
  const entrants = await entrantsOf(db, id, reader.language);
  const pupils = await pupilsKnownTo(db, reader.id);
  const standings = row.started_at === null ? [] : ranked(entrants);
  return {
    ...summaryOf(row, owner?.tank_name ?? null, entrants.length, reader),
    code: row.code,
    audience: row.audience,
    fields: (await fieldsOf(db, id)).map(({ field_id, name }) => ({
      id: field_id,
      name: fieldTitle({ name: name ?? undefined }, reader.language),
    })),
    exact: row.exact === 1,
    entrants: entrants.map(({ id, name, player_id }) => ({
      id,
      name,
      mine: player_id === reader.id,
      deleted: player_id === null,
      ...pupils.get(player_id),
    })),
    standings: standings.map(({ name, wins, draws, losses }) => ({ name, wins, draws, losses })),
  };
}

/** Equals share a place. */
export function standingsCsv({ entrants, standings }: Tournament): string {
  const realNames = new Map(entrants.flatMap(({ name, realName }) => (realName ? [[name, realName]] : [])));
  const named = (cell: Cell): Cell[] => (realNames.size > 0 ? [cell] : []);
  const rows = standings.map((standing) => {
    const { name, wins, draws, losses } = standing;
    const place = 1 + standings.findIndex((other) => pointsOf(other) === pointsOf(standing));
    return [place, name, ...named(realNames.get(name)), wins, draws, losses];
  });
  return BYTE_ORDER_MARK + printCsv([["place", "name", ...named("real_name"), "wins", "draws", "losses"], ...rows]);
}
