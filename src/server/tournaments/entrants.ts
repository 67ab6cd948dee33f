import { tidyCode } from "../../api/codes.ts";
import { MAX_JOINED_ENTRANTS } from "../../api/tournament-limits.ts";
import type { Audience } from "../../api/tournaments.ts";
import { at, quote } from "../../base/errors.ts";
import { forgetEnding, recordEnding } from "../database/endings.ts";
import type { Queries } from "../database/schema.ts";
import { nameKey } from "../players/names.ts";
import type { PlayerRow, PlayerWrite } from "../players/players.ts";
import { canSee, classesOf, OPEN_ARENA } from "../players/sight.ts";
import { Refusal } from "../refusal.ts";
import {
  placeIn,
  requireOpen,
  requireOwnTournament,
  requireTournament,
  type TournamentRow,
  tournamentTopic,
} from "./store.ts";

function classesInUse(db: Queries, teacherId: number): Promise<{ id: number }[]> {
  const own = db.selectFrom("classes").select("id").where("id", "in", classesOf(db, teacherId));
  return own.where("archived_at", "is", null).execute();
}

/** The players of these tanks, in the order given, if the owner may enter them unasked. */
export async function namedPlayers(db: Queries, owner: PlayerRow, names: readonly string[]): Promise<number[]> {
  const classes = await classesInUse(db, owner.id);
  if (!owner.admin && !owner.teacher && classes.length === 0) {
    throw new Refusal(403, "cannot-name-entrants", {
      en: "only administrators and teachers can name the entrants: open a tournament, and share its code",
      it: "solo amministratori e insegnanti possono scegliere i partecipanti: apri un torneo e condividi il suo codice",
    });
  }
  const keys = names.map(nameKey);
  const found = await db
    .selectFrom("players")
    .select(["id", "tank_key", "class_id", "suspended"])
    .where("tank_key", "in", keys)
    .execute();
  const allowed = found.filter(({ class_id }) => owner.admin || classes.some(({ id }) => id === class_id));
  const players = new Map(allowed.map((player) => [player.tank_key, player]));
  return keys.map((key, index) => {
    const name = quote(at(names, index));
    const { id, suspended } = players.get(key) ?? {};
    if (id === undefined) throw owner.admin ? noSuchTank(name) : notYourPupil(name);
    if (suspended) {
      const text = { en: `the player of ${name} is suspended`, it: `il giocatore di ${name} è sospeso` };
      throw new Refusal(409, "entrant-suspended", text, { key: "entrants" });
    }
    if (keys.indexOf(key) === index) return id;
    const text = { en: `the tank ${name} is listed twice`, it: `il carro ${name} compare due volte` };
    throw new Refusal(400, "repeated-entrant", text, { key: "entrants" });
  });
}

function noSuchTank(name: string): Refusal {
  const text = { en: `there is no tank called ${name}`, it: `non c'è nessun carro di nome ${name}` };
  return new Refusal(404, "no-such-tank", text, { key: "entrants" });
}

/** The same whether or not the tank exists, which may be another class's secret. */
function notYourPupil(name: string): Refusal {
  const text = {
    en: `none of your pupils has a tank called ${name}`,
    it: `nessuno dei tuoi alunni ha un carro di nome ${name}`,
  };
  return new Refusal(403, "not-your-pupil", text, { key: "entrants" });
}

/** With its owner's class. */
type OpenTournament = TournamentRow & { readonly owner_id: number; readonly class_id: number };

function findByCode(db: Queries, code: string): Promise<OpenTournament | undefined> {
  return db
    .selectFrom("tournaments")
    .innerJoin("players as owner", "owner.id", "tournaments.owner_id")
    .selectAll("tournaments")
    .select("class_id")
    .where("code", "=", tidyCode(code))
    .$narrowType<{ owner_id: number }>()
    .executeTakeFirst();
}

/** Whom a code lets in, if its owner does not say. */
export async function usualAudience(db: Queries, owner: PlayerRow): Promise<Audience> {
  return owner.class_id !== OPEN_ARENA || (await classesInUse(db, owner.id)).length > 0 ? "classes" : "arena";
}

async function isWelcome(
  db: Queries,
  { owner_id, class_id, audience }: OpenTournament,
  player: PlayerRow,
): Promise<boolean> {
  if (player.id === owner_id) return true;
  if ((audience === "arena") !== (player.class_id === OPEN_ARENA)) return false;
  return canSee(db, { id: owner_id, class_id }, player.class_id);
}

export async function isForPupils(db: Queries, code: string): Promise<boolean> {
  return (await findByCode(db, code))?.audience === "classes";
}

/** The open tournament that has this code. One that would not let the player in is answered like none. */
export async function requireInvited(db: Queries, player: PlayerRow, code: string): Promise<TournamentRow> {
  const found = await findByCode(db, code);
  if (found && (await isWelcome(db, found, player))) return found;
  const text = {
    en: "no tournament that you can join has this code: it may have started, or be for a class that you are not in",
    it: "nessun torneo a cui puoi iscriverti ha questo codice: forse è già iniziato, o è per una classe che non è la tua",
  };
  throw new Refusal(404, "no-such-tournament", text, { key: "code" });
}

/** Returns the tournament's id. */
export async function joinTournament({ db, announce, player }: PlayerWrite, code: string): Promise<number> {
  const { id } = await requireInvited(db, player, code);
  const entered = db
    .selectFrom("tournament_entrants")
    .select(["player_id", "position"])
    .where("tournament_id", "=", id);
  const entrants = await entered.orderBy("position").execute();
  if (entrants.some(({ player_id }) => player_id === player.id)) return id;
  if (entrants.length >= MAX_JOINED_ENTRANTS) {
    throw new Refusal(409, "tournament-full", {
      en: `this tournament is full: it holds ${MAX_JOINED_ENTRANTS} tanks`,
      it: `questo torneo è al completo: ci sono già ${MAX_JOINED_ENTRANTS} carri`,
    });
  }
  const position = (entrants.at(-1)?.position ?? -1) + 1;
  await db.insertInto("tournament_entrants").values({ tournament_id: id, player_id: player.id, position }).execute();
  await forgetEnding(db, placeIn(id, player.id));
  announce(tournamentTopic(id));
  return id;
}

export async function withdraw({ db, announce, player }: PlayerWrite, id: number): Promise<void> {
  requireOpen(await requireTournament(db, id, player.id));
  await db
    .deleteFrom("tournament_entrants")
    .where("tournament_id", "=", id)
    .where("player_id", "=", player.id)
    .execute();
  announce(tournamentTopic(id));
}

export async function removeEntrant(
  { db, announce, player, now }: PlayerWrite,
  id: number,
  entrant: number,
): Promise<void> {
  requireOpen(await requireOwnTournament(db, id, player.id));
  const removal = db.deleteFrom("tournament_entrants").where("tournament_id", "=", id).where("id", "=", entrant);
  const { player_id } = (await removal.returning("player_id").executeTakeFirst()) ?? {};
  if (!player_id) throw noSuchEntrant();
  await recordEnding(db, placeIn(id, player_id), "removed", now);
  announce(tournamentTopic(id));
}

export function noSuchEntrant(): Refusal {
  return new Refusal(404, "no-such-entrant", {
    en: "there is no such entrant in this tournament",
    it: "questo partecipante non è nel torneo",
  });
}
