import type { ClassExport, ClassImport, Dashboard } from "../../api/classes.ts";
import { MAX_ENDED_TOURNAMENTS } from "../../api/tournament-limits.ts";
import type { Language } from "../../base/language.ts";
import { parseField, printField } from "../../tanks/field/field.ts";
import type { Announce } from "../database/database.ts";
import { flag, isoTime, type Queries } from "../database/schema.ts";
import { OPEN_ARENA } from "../players/sight.ts";
import { inKey } from "../refusal.ts";
import { fieldsOf, type TournamentRow, tournamentTopic } from "../tournaments/store.ts";
import { entrantsOf, ranked } from "../tournaments/views.ts";
import type { ClassRow } from "./access.ts";

type Started = TournamentRow & { readonly started_at: number };

/** Newest first. */
function playedBy(db: Queries, classId: number): Promise<Started[]> {
  return db
    .selectFrom("class_tournaments")
    .innerJoin("tournaments", "tournaments.id", "tournament_id")
    .selectAll("tournaments")
    .where("class_id", "=", classId)
    .orderBy("started_at", "desc")
    .orderBy("id", "desc")
    .limit(MAX_ENDED_TOURNAMENTS)
    .$narrowType<{ started_at: number }>()
    .execute();
}

export async function tournamentsOf(db: Queries, classId: number): Promise<Dashboard["tournaments"]> {
  const rows = await playedBy(db, classId);
  return rows.map(({ id, name, status, started_at }) => ({ id, name, status, startedAt: isoTime(started_at) }));
}

export async function* exportTournaments(
  db: Queries,
  classId: number,
  language: Language,
): AsyncGenerator<ClassExport["tournaments"][number]> {
  for (const { id, name, status, level, exact, started_at } of (await playedBy(db, classId)).toReversed()) {
    if (status !== "finished") continue;
    const standings = ranked(await entrantsOf(db, id, language)).map(({ name, player_id, wins, draws, losses }) => {
      return { name, pupilId: player_id, wins, draws, losses };
    });
    const fields = (await fieldsOf(db, id)).map(({ source }) => source);
    yield { name, level, exact: exact === 1, startedAt: isoTime(started_at), fields, standings };
  }
}

/** It has no owner yet, and only its standings, so no battle can be watched. `pupils` has the new ones, by their old ids. */
export async function importTournament(
  db: Queries,
  classId: number,
  { name, level, exact, startedAt, fields, standings }: ClassImport["tournaments"][number],
  pupils: ReadonlyMap<number | null, { readonly pupilId: number; readonly tankName: string }>,
): Promise<void> {
  const moment = Date.parse(startedAt);
  const battles = Math.ceil(standings.reduce((sum, { wins, draws, losses }) => sum + wins + draws + losses, 0) / 2);
  const times = { created_at: moment, started_at: moment, ended_at: moment };
  const { id: tournament_id } = await db
    .insertInto("tournaments")
    .values({
      name,
      level,
      status: "finished",
      exact: flag(exact),
      battles,
      played: battles,
      ...times,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  const copies = fields.map((text, position) => {
    const field = inKey("tournaments", () => parseField(text));
    return { tournament_id, position, name: field.name ?? null, source: printField(field) };
  });
  const waiting = new Map(pupils);
  const entrants = standings.map(({ pupilId, wins, draws, losses }, position) => {
    const { pupilId: player_id = null, tankName = null } = waiting.get(pupilId) ?? {};
    waiting.delete(pupilId);
    return { tournament_id, position, player_id, name: tankName, wins, draws, losses };
  });
  await db.insertInto("tournament_fields").values(copies).execute();
  await db.insertInto("tournament_entrants").values(entrants).execute();
  await db.insertInto("class_tournaments").values({ class_id: classId, tournament_id }).execute();
}

/** Call it before the pupils are erased. A tournament that others played in stays, without the class's name. */
export async function eraseTournaments(db: Queries, announce: Announce, row: ClassRow): Promise<void> {
  const entries = db.selectFrom("tournament_entrants").innerJoin("players", "players.id", "player_id");
  const links = db.selectFrom("class_tournaments").select("tournament_id");
  const touched = await db
    .selectFrom("tournaments")
    .select(["id", "name", "owner_id"])
    .where((eb) =>
      eb.or([
        eb("id", "in", links.where("class_id", "=", row.id)),
        eb("id", "in", entries.select("tournament_id").where("class_id", "=", row.id)),
      ]),
    )
    .execute();
  for (const { id, name, owner_id } of touched) {
    const others = await entries.select(["player_id", "class_id"]).where("tournament_id", "=", id).execute();
    const isShared =
      others.some(
        ({ player_id, class_id }) => class_id !== row.id && (class_id !== OPEN_ARENA || player_id !== owner_id),
      ) || (await links.where("tournament_id", "=", id).where("class_id", "<>", row.id).executeTakeFirst());
    if (!isShared) await db.deleteFrom("tournaments").where("id", "=", id).execute();
    else if (name?.includes(row.name))
      await db.updateTable("tournaments").set({ name: null }).where("id", "=", id).execute();
    announce(tournamentTopic(id));
  }
}
