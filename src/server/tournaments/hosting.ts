import { MAX_ENDED_TOURNAMENTS, MAX_UNFINISHED_TOURNAMENTS } from "../../api/tournament-limits.ts";
import type { NewTournament, TournamentSettings } from "../../api/tournaments.ts";
import { printField } from "../../tanks/field/field.ts";
import { defaultField } from "../../tanks/house/fields.ts";
import { unusedCode } from "../codes.ts";
import { recordEnding } from "../database/endings.ts";
import { requireFields } from "../fields/store.ts";
import type { PlayerWrite } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { namedPlayers, usualAudience } from "./entrants.ts";
import { type Readings, startTournament } from "./start.ts";
import { endTournament, placeIn, requireOpen, requireOwnTournament, tournamentTopic, UNFINISHED } from "./store.ts";

/** Returns its id. */
export async function openTournament(write: PlayerWrite, request: NewTournament, readings: Readings): Promise<number> {
  const { db, player, now } = write;
  const { entrants, enter = true, name, level = 1, fields = [] } = request;
  const audience = entrants ? null : (request.audience ?? (await usualAudience(db, player)));
  const players = entrants ? await namedPlayers(db, player, entrants) : enter ? [player.id] : [];
  await makeRoom(write);
  const code = await unusedCode(db, "tournaments");
  const { id } = await db
    .insertInto("tournaments")
    .values({
      owner_id: player.id,
      code,
      name: name || null,
      level,
      audience,
      status: "open",
      exact: 1,
      created_at: now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await chooseFields(write, id, fields);
  const rows = players.map((player_id, position) => ({ tournament_id: id, player_id, position }));
  if (rows.length > 0) await db.insertInto("tournament_entrants").values(rows).execute();
  if (entrants) await startTournament(write, id, readings);
  return id;
}

async function makeRoom({ db, announce, player }: PlayerWrite): Promise<void> {
  const owned = db.selectFrom("tournaments").select(["id", "status"]).where("owner_id", "=", player.id);
  const all = await owned.orderBy("id", "desc").execute();
  const ended = all.filter(({ status }) => !UNFINISHED.includes(status));
  if (all.length - ended.length >= MAX_UNFINISHED_TOURNAMENTS) {
    throw new Refusal(429, "too-many-tournaments", {
      en: `you have ${MAX_UNFINISHED_TOURNAMENTS} tournaments open or running: cancel one, or wait for one to finish`,
      it: `hai già ${MAX_UNFINISHED_TOURNAMENTS} tornei aperti o in corso: annullane uno, o aspetta che uno finisca`,
    });
  }
  for (const { id } of ended.slice(MAX_ENDED_TOURNAMENTS)) {
    await db.deleteFrom("tournaments").where("id", "=", id).execute();
    announce(tournamentTopic(id));
  }
}

async function chooseFields({ db, player }: PlayerWrite, id: number, ids: readonly number[]): Promise<void> {
  const fields = await requireFields(db, ids, player.admin ? "all" : "published");
  const copies = fields.map(({ id, name, source }) => ({ field_id: id as number | null, name, source }));
  // Not the site's copy of it, which administrators may have edited or retired.
  const open = defaultField(2);
  if (copies.length === 0) copies.push({ field_id: null, name: open.name ?? null, source: printField(open) });
  await db.deleteFrom("tournament_fields").where("tournament_id", "=", id).execute();
  const rows = copies.map((copy, position) => ({ ...copy, tournament_id: id, position }));
  await db.insertInto("tournament_fields").values(rows).execute();
}

export async function changeSettings(write: PlayerWrite, id: number, settings: TournamentSettings): Promise<void> {
  const { db, announce, player } = write;
  const old = await requireOwnTournament(db, id, player.id);
  requireOpen(old);
  const { name = old.name, level = old.level, fields } = settings;
  await db
    .updateTable("tournaments")
    .set({ name: name || null, level })
    .where("id", "=", id)
    .execute();
  if (fields) await chooseFields(write, id, fields);
  announce(tournamentTopic(id));
}

export async function cancelTournament(write: PlayerWrite, id: number): Promise<void> {
  const { status } = await requireOwnTournament(write.db, id, write.player.id);
  if (UNFINISHED.includes(status)) return endTournament(write, id, "cancelled");
  if (status === "cancelled") return;
  throw new Refusal(409, "tournament-ended", {
    en: "this tournament has already ended",
    it: "questo torneo è già finito",
  });
}

export async function deleteTournament({ db, announce, player, now }: PlayerWrite, id: number): Promise<void> {
  await requireOwnTournament(db, id, player.id);
  const entrants = db.selectFrom("tournament_entrants").select("player_id").where("tournament_id", "=", id);
  for (const { player_id } of await entrants.where("player_id", "<>", player.id).execute())
    if (player_id) await recordEnding(db, placeIn(id, player_id), "deleted", now);
  await db.deleteFrom("tournaments").where("id", "=", id).execute();
  announce(tournamentTopic(id));
}
