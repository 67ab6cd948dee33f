import type { SeasonChoice } from "../../api/league.ts";
import { HOUR } from "../../api/limits.ts";
import { SEASON_FIELDS, SEASON_LEVELS } from "../../api/tournament-limits.ts";
import { at } from "../../base/errors.ts";
import { RULES_OF_ACTIONS } from "../../tanks/battle/replay.ts";
import { parseField } from "../../tanks/field/field.ts";
import { hasTide } from "../../tanks/field/tide.ts";
import { houseTank, rivalsOn } from "../../tanks/house/strategies.ts";
import type { Write } from "../batches.ts";
import { ARENA } from "../database/database.ts";
import type { Moment, Queries } from "../database/schema.ts";
import { listFields } from "../fields/store.ts";
import { OPEN_ARENA } from "../players/sight.ts";
import type { Services } from "../services.ts";
import {
  fieldsOf,
  forgetOtherResults,
  forgetTexts,
  keepText,
  rulesIn,
  type Season,
  type SeasonField,
} from "./results.ts";
import { type Entry, entriesOf, leagueTopic, settle } from "./settle.ts";

export function findOpenSeason(db: Queries, classId: number): Promise<Season | undefined> {
  return db
    .selectFrom("league_seasons")
    .selectAll()
    .where("class_id", "=", classId)
    .where("ended", "=", 0)
    .executeTakeFirst();
}

/** The season that is open now. It starts one if there is none, or the last one's month is over. */
export async function openSeason(write: Write, classId: number): Promise<Season> {
  const season = await findOpenSeason(write.db, classId);
  return season && season.ends_at > write.now ? season : startSeason(write, classId);
}

/** In the server's time zone. */
function endOfMonth(now: Moment): Moment {
  const today = new Date(now);
  return new Date(today.getFullYear(), today.getMonth() + 1).getTime();
}

/** Ends the open season, if there is one. What is not chosen here, or was not chosen ahead, goes by the rules. */
export async function startSeason(write: Write, class_id: number, chosen: SeasonChoice = {}): Promise<Season> {
  const { db, announce, now } = write;
  const last = await findOpenSeason(db, class_id);
  const number = (last?.number ?? 0) + 1;
  const ahead: SeasonChoice = JSON.parse(last?.next ?? "{}");
  const level = chosen.level ?? ahead.level ?? at(SEASON_LEVELS, (number - 1) % SEASON_LEVELS.length);
  const all = await listFields(db, "all");
  const named = (chosen.fields ?? ahead.fields ?? []).flatMap((id) => all.filter((field) => field.id === id));
  const published = all.filter(({ status }) => status === "published");
  const fields = (named.length > 0 ? named : usualFields(published, number, last)).map(({ id, source }) => ({
    id,
    source,
  }));
  const players = last ? (await entriesOf(db, last)).filter(({ house }) => house === null) : [];
  const carried = players.filter((entry) => !entry.carried);
  const season = await addSeason(write, { class_id, number, level, ends_at: endOfMonth(now) }, fields, carried);

  if (last && players.length === 0) await deleteSeasons(db, [last.id]);
  else if (last) {
    const end = { ended: 1, ends_at: Math.min(last.ends_at, now) } as const;
    await db.updateTable("league_seasons").set(end).where("id", "=", last.id).execute();
    await settle(write, { ...last, ...end });
  }
  // With only house tanks in it, nothing is played until somebody looks.
  if (carried.length > 0) await settle(write, season);
  announce(leagueTopic(class_id));
  return season;
}

/** With the house tanks of its fields, and the entries that it carries, all waiting. */
export async function addSeason(
  write: Write,
  row: Pick<Season, "class_id" | "number" | "level" | "ends_at">,
  fields: readonly SeasonField[],
  carried: readonly Entry[],
): Promise<Season> {
  const { db } = write;
  const added = db
    .insertInto("league_seasons")
    .values({ ...row, rule_book: RULES_OF_ACTIONS, fields: JSON.stringify(fields) });
  const season = await added.returningAll().executeTakeFirstOrThrow();
  const entries = [];
  for (const house of new Set(fields.flatMap(({ source }) => rivalsOn(parseField(source)))))
    entries.push({ house, waiting_id: await keepText(write, rulesIn(houseTank(house).rules, house)) });
  for (const { player_id, waiting_id, text_id } of carried)
    entries.push({ player_id, waiting_id: waiting_id ?? text_id });
  const rows = entries.map((entry) => ({ ...entry, season_id: season.id, carried: 1 as const }));
  await db.insertInto("league_entries").values(rows).execute();
  return season;
}

/** For two, with a tide first, and then those that the last season did not have. The list turns, so that all get used. */
function usualFields(
  published: readonly (SeasonField & { seats: number })[],
  number: number,
  last?: Season,
): SeasonField[] {
  const forTwo = published.filter(({ seats }) => seats === 2);
  const fields = forTwo.length > 0 ? forTwo : published;
  const used = new Set(last && fieldsOf(last).map(({ id }) => id));
  const ranked = fields
    .map((field, index) => {
      const place = (index + (fields.length - 1) * SEASON_FIELDS * (number - 1)) % fields.length;
      return { field, costs: [Number(!hasTide(parseField(field.source))), Number(used.has(field.id)), place] };
    })
    .sort((one, other) => one.costs.map((cost, index) => cost - at(other.costs, index)).find(Boolean) ?? 0)
    .map(({ field }) => field);
  const isRepeat = ranked.length > SEASON_FIELDS && ranked.slice(0, SEASON_FIELDS).every(({ id }) => used.has(id));
  return ranked.toSpliced(SEASON_FIELDS - 1, isRepeat ? 1 : 0).slice(0, SEASON_FIELDS);
}

async function deleteSeasons(db: Queries, ids: readonly number[]): Promise<void> {
  await db.deleteFrom("tournament_batches").where("season_id", "in", ids).execute();
  await db.deleteFrom("league_seasons").where("id", "in", ids).execute();
}

export async function eraseLeague({ db, announce, now }: Write, classId: number): Promise<void> {
  const seasons = await db.selectFrom("league_seasons").select("id").where("class_id", "=", classId).execute();
  await deleteSeasons(db, [0, ...seasons.map(({ id }) => id)]);
  await forgetTexts(db, now);
  announce(leagueTopic(classId));
}

/** Ends the seasons whose month is over, and gives back the space of what no season needs. */
export async function tendLeagues({ database, now }: Services): Promise<void> {
  const open = database.read.selectFrom("league_seasons").select("class_id").where("ended", "=", 0);
  const due = await open.where("ends_at", "<=", now()).execute();
  // One write each, since all the classes' months end at once.
  for (const classId of [OPEN_ARENA, ...due.map(({ class_id }) => class_id)])
    await database.write(ARENA, (db, announce) => openSeason({ db, announce, now: now() }, classId));
  await database.write(ARENA, async (db) => {
    const unsettled = db.selectFrom("league_entries").select("season_id").where("waiting_id", "is not", null);
    const seasons = db.selectFrom("league_seasons").selectAll();
    await forgetOtherResults(db, await seasons.where((eb) => eb("ended", "=", 0).or("id", "in", unsettled)).execute());
    await forgetTexts(db, now() - HOUR);
  });
}
