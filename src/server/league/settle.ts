// Entries wait until their duels are played, and then take their places in the table.
import { at } from "../../base/errors.ts";
import type { Progress, SliceDuels } from "../../shared/tournament/slice.ts";
import type { Batch, Write } from "../batches.ts";
import { playerTopic } from "../database/hub.ts";
import type { Queries, Row } from "../database/schema.ts";
import { classTopic } from "../players/presence.ts";
import { OPEN_ARENA } from "../players/sight.ts";
import { digestOf } from "../secrets.ts";
import { addDuels, fieldsOf, keepResults, type Results, resultsAmong, type Season, textsOf } from "./results.ts";
import { isAbove, rankOf, scoresOf } from "./table.ts";

export type Entry = Omit<Row<"league_entries">, "seen_above" | "seen_end">;

export const leagueTopic = (classId: number): string => `league:${classId}`;
/** Announced when a text has no more duels waiting. */
export const textTopic = (id: number): string => `league-text:${id}`;

/** A new season lays out this many of its carried entries at a time, and not half a million duels at once. */
const CARRIED_AT_A_TIME = 8;
const ROWS_AT_A_TIME = 250;

export function entriesOf(db: Queries, season: Season): Promise<Entry[]> {
  return db
    .selectFrom("league_entries")
    .select(["id", "season_id", "player_id", "house", "text_id", "waiting_id", "carried", "score", "rank", "last_rank"])
    .where("season_id", "=", season.id)
    .orderBy("id")
    .execute();
}

const textsInTable = (entries: readonly Entry[]): number[] => entries.flatMap(({ text_id }) => text_id ?? []);

export async function textsInPlay(db: Queries, season: Season): Promise<Set<number>> {
  const batches = db.selectFrom("tournament_batches").select("entrant").distinct().where("season_id", "=", season.id);
  return new Set((await batches.execute()).map(({ entrant }) => entrant));
}

/**
 * Brings a season up to date: admits the waiting entries whose duels with the table are all known, works the table out
 * again, and lays out the duels that the others lack. Say `hasChanged` if an entry has left the table.
 */
export async function settle(write: Write, season: Season, hasChanged = false): Promise<void> {
  const { db, announce } = write;
  const entries = await entriesOf(db, season);
  const inPlay = await textsInPlay(db, season);
  const idle = entries.filter(({ waiting_id }) => waiting_id !== null && !inPlay.has(waiting_id));
  if (idle.length > 0 || hasChanged) {
    announce(leagueTopic(season.class_id));
    const texts = [...textsInTable(entries), ...entries.flatMap(({ waiting_id }) => waiting_id ?? [])];
    const results = await resultsAmong(db, season, texts);
    const admitted = admit(idle, entries, results);
    if (admitted.size > 0 || hasChanged) await writeTable(write, season, entries, results, admitted);
    await layOut(write, season, entries, results, inPlay);
  }
  // An ended season keeps its table, and nobody's rules.
  if (season.ended && entries.every(({ waiting_id }) => waiting_id === null))
    await db
      .updateTable("league_entries")
      .set({ text_id: null, seen_above: null })
      .where("season_id", "=", season.id)
      .execute();
}

/** Puts in the table those of the candidates that have met all of it, and gives them. */
function admit(candidates: readonly Entry[], entries: readonly Entry[], results: Results): Set<Entry> {
  const admitted = new Set<Entry>();
  const hasMetAll = (entry: Entry, text: number): boolean =>
    entries.every((other) => other === entry || other.text_id === null || results.hasMet(text, other.text_id));
  // One that gets in may replace the only text that an earlier one had not met.
  for (let before = -1; before < admitted.size; ) {
    before = admitted.size;
    for (const entry of candidates) {
      if (entry.waiting_id !== null && hasMetAll(entry, entry.waiting_id))
        admitted.add(Object.assign(entry, { text_id: entry.waiting_id, waiting_id: null }));
    }
  }
  return admitted;
}

async function writeTable(
  write: Write,
  season: Season,
  entries: Entry[],
  results: Results,
  admitted: ReadonlySet<Entry>,
): Promise<void> {
  const { db, announce } = write;
  const scores = scoresOf(textsInTable(entries), results);
  const scoreOf = ({ text_id }: Entry): number => scores.get(text_id ?? 0) ?? 0;
  const standing = entries.filter(({ text_id }) => text_id !== null);
  const players = standing.filter(({ house }) => house === null);
  const playersScores = players.map(scoreOf);
  // The order in which a new season's entries come in moves nobody.
  const isOpening = entries.some((entry) => entry.carried && (entry.waiting_id !== null || admitted.has(entry)));
  const rows = standing.map((entry) => {
    const rank = entry.house === null ? rankOf(scoreOf(entry), playersScores) : null;
    const last_rank = isOpening ? null : rank === entry.rank ? entry.last_rank : entry.rank;
    return { ...entry, score: scoreOf(entry), rank, last_rank };
  });
  for (let from = 0; from < rows.length; from += ROWS_AT_A_TIME) {
    const changed = ["text_id", "waiting_id", "score", "rank", "last_rank"] as const;
    await db
      .insertInto("league_entries")
      .values(rows.slice(from, from + ROWS_AT_A_TIME))
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet((eb) => Object.fromEntries(changed.map((column) => [column, eb.ref(`excluded.${column}`)]))),
      )
      .execute();
  }
  for (const entry of admitted) {
    if (entry.player_id === null || entry.carried) continue;
    // Whoever is above a new entry has not passed it.
    const above = players.filter((other) => isAbove(scoreOf(other), scoreOf(entry))).map(({ id }) => id);
    await db
      .updateTable("league_entries")
      .set({ seen_above: JSON.stringify(above) })
      .where("id", "=", entry.id)
      .execute();
    announce(playerTopic(entry.player_id));
  }
  if (season.class_id !== OPEN_ARENA) announce(classTopic(season.class_id));
}

/** A player's own entry takes their turns. Those that the season brought along share the season's. */
async function layOut(
  write: Write,
  season: Season,
  entries: readonly Entry[],
  results: Results,
  inPlay: Set<number>,
): Promise<void> {
  const waiting = entries.filter(({ waiting_id }) => waiting_id !== null);
  const ownerOf = ({ player_id, carried }: Entry): number => (carried || player_id === null ? -season.id : player_id);
  const underWay = waiting.filter(({ waiting_id }) => inPlay.has(waiting_id ?? 0));
  let room = CARRIED_AT_A_TIME - underWay.filter((entry) => ownerOf(entry) < 0).length;
  // Each meets those that are under way too, so that it need not play again when they get there first.
  const rivals = [...textsInTable(entries), ...underWay.map(({ waiting_id }) => waiting_id ?? 0)];
  for (const entry of waiting) {
    const text = entry.waiting_id ?? 0;
    if (inPlay.has(text) || (ownerOf(entry) < 0 && room-- <= 0)) continue;
    await addDuels(write, season, ownerOf(entry), text, results.missing(text, rivals));
    inPlay.add(text);
    rivals.push(text);
  }
}

function seasonOf(db: Queries, { season_id }: Batch): Promise<Season> {
  return db.selectFrom("league_seasons").selectAll().where("id", "=", season_id).executeTakeFirstOrThrow();
}

export async function leagueDuels(db: Queries, batch: Batch): Promise<SliceDuels> {
  const season = await seasonOf(db, batch);
  const ids: number[] = JSON.parse(batch.rival_texts ?? "[]");
  const texts = await textsOf(db, [batch.entrant, ...ids]);
  const entrant = texts.get(batch.entrant) ?? "";
  // A rival that has been erased meanwhile has no rules, and its result is never read.
  const rivals = ids.map((id) => texts.get(id) ?? "");
  const field = at(fieldsOf(season), batch.field).source;
  // With `chance` it matters which tank is first. The digests decide, as alphabetical order would tell of a secret text.
  const own = digestOf(entrant);
  const reversed = rivals.map((rival) => digestOf(rival) < own);
  return { field, level: season.level, isMixed: false, entrant, rivals, reversed };
}

export async function creditLeague(write: Write, batch: Batch, { scores, duels }: Progress): Promise<void> {
  const { db, announce } = write;
  if (duels === batch.duels) return;
  const season = await seasonOf(db, batch);
  const rivals: number[] = JSON.parse(batch.rival_texts ?? "[]");
  const completed = rivals.slice(0, duels).map((rival, index) => [rival, at(scores, index)] as const);
  await keepResults(db, season, batch, completed.slice(batch.duels));
  if (duels < batch.rivals) return;
  await db.deleteFrom("tournament_batches").where("id", "=", batch.id).execute();
  if ((await textsInPlay(db, season)).has(batch.entrant)) return;
  announce(textTopic(batch.entrant));
  await settle(write, season);
}

/** Gives up the duels of a text, and tells any trial that waits for them. */
export async function dropDuels({ db, announce }: Write, season: Season, text: number, owner?: number): Promise<void> {
  const batches = db.deleteFrom("tournament_batches").where("season_id", "=", season.id).where("entrant", "=", text);
  await (owner === undefined ? batches : batches.where("owner_id", "=", owner)).execute();
  announce(textTopic(text));
}
