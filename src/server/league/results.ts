// Texts, and what is known of their duels. It is kept apart from entries, so that no duel is played twice: not for a
// copy, a trial that is then entered, rules that come back, or another season or class on the same field and level.
import type { ByOutcome } from "../../shared/tournament/slice.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { bareRules } from "../../tanks/language/print.ts";
import { addBatches, RIVALS_IN_A_BATCH, type Write } from "../batches.ts";
import type { Moment, Queries, Row } from "../database/schema.ts";
import { inKey } from "../refusal.ts";
import { digestOf } from "../secrets.ts";
import type { ShareOf } from "./table.ts";

export type Season = Row<"league_seasons">;

export interface SeasonField {
  readonly id: number;
  readonly source: string;
}

export const fieldsOf = (season: Season): SeasonField[] => JSON.parse(season.fields);

/** For each field, a digest of all that a duel on it depends on, but for the two texts. */
function termsOf(season: Season): string[] {
  return fieldsOf(season).map(({ source }) => digestOf(`${season.rule_book} ${season.level} ${source}`).slice(0, 20));
}

/** The rules as the league knows them: printed in English, with no comments. */
export function rulesIn(source: string, key: string): string {
  return inKey(key, () => {
    const rules = bareRules(parseStrategy(source));
    // Printing may lengthen a text that was just within the limit.
    parseStrategy(rules);
    return rules;
  });
}

/** Gives the id under which these rules are known. */
export async function keepText({ db, now }: Write, rules: string): Promise<number> {
  const added = db.insertInto("league_texts").values({ digest: digestOf(rules), rules, used_at: now });
  const kept = added.onConflict((conflict) => conflict.column("digest").doUpdateSet({ used_at: now }));
  return (await kept.returning("id").executeTakeFirstOrThrow()).id;
}

export async function textsOf(db: Queries, ids: readonly number[]): Promise<Map<number, string>> {
  const rows = await db.selectFrom("league_texts").select(["id", "rules"]).where("id", "in", ids).execute();
  return new Map(rows.map(({ id, rules }) => [id, rules]));
}

/** Deletes the texts that no entry or work needs and that were last used by then, and results that no season needs. */
export async function forgetTexts(db: Queries, usedBy: Moment): Promise<void> {
  const held = (column: "text_id" | "waiting_id") =>
    db.selectFrom("league_entries").select(column).where(column, "is not", null);
  await db
    .deleteFrom("league_texts")
    .where("used_at", "<=", usedBy)
    .where("id", "not in", held("text_id"))
    .where("id", "not in", held("waiting_id"))
    .where("id", "not in", db.selectFrom("tournament_batches").select("entrant").where("season_id", "is not", null))
    .execute();
}

export async function forgetOtherResults(db: Queries, inPlay: readonly Season[]): Promise<void> {
  await db
    .deleteFrom("league_results")
    .where("terms", "not in", ["", ...new Set(inPlay.flatMap(termsOf))])
    .execute();
}

/** A stored duel is three little-endian 32-bit numbers: the rival's id, the points won, and all the points, both doubled. */
const DUEL_BYTES = 12;

/** Adds duels of a text, by rival, from its own side. */
export async function keepResults(
  db: Queries,
  season: Season,
  { entrant: text_id, field }: { readonly entrant: number; readonly field: number },
  scores: readonly (readonly [rival: number, score: ByOutcome<number>])[],
): Promise<void> {
  const added = Buffer.alloc(DUEL_BYTES * scores.length);
  for (const [index, [rival, [wins, draws, losses]]] of scores.entries()) {
    const numbers = [rival, 2 * wins + draws, 2 * (wins + draws + losses)];
    for (const [place, number] of numbers.entries()) added.writeUInt32LE(number, DUEL_BYTES * index + 4 * place);
  }
  const terms = termsOf(season)[field] ?? "";
  const old = await db
    .selectFrom("league_results")
    .select("duels")
    .where("text_id", "=", text_id)
    .where("terms", "=", terms)
    .executeTakeFirst();
  const duels = old ? Buffer.concat([old.duels, added]) : added;
  const row = db.insertInto("league_results").values({ text_id, terms, duels });
  await row.onConflict((conflict) => conflict.columns(["text_id", "terms"]).doUpdateSet({ duels })).execute();
}

/** What is known of the duels among some texts, on a season's fields. */
export interface Results {
  /** On every field. */
  hasMet(text: number, rival: number): boolean;
  /** For each field, those of the rivals that the text has still to meet there. */
  missing(text: number, rivals: readonly number[]): number[][];
  readonly shareOf: ShareOf;
  /** The watched text's share against a rival, by field. */
  sharesAgainst(rival: number): number[];
}

export async function resultsAmong(
  db: Queries,
  season: Season,
  given: readonly number[],
  watched = 0,
): Promise<Results> {
  const texts = [...new Set(given)];
  const count = texts.length;
  const places = new Map(texts.map((text, place) => [text, place]));
  const placeOf = (text: number): number => places.get(text) ?? -1;
  const terms = termsOf(season);
  /** By pair: the sum of its shares, and a bit for each field that is in it. */
  const [sums, known] = [new Float64Array(count * count), new Uint8Array(count * count)];
  const watchedShares = terms.map(() => new Float64Array(count).fill(0.5));
  for (const [field, shares] of watchedShares.entries()) {
    const rows = db
      .selectFrom("league_results")
      .select(["text_id", "duels"])
      .where("terms", "=", terms[field] ?? "");
    for (const { text_id, duels } of await rows.where("text_id", "in", texts).execute()) {
      const view = new DataView(duels.buffer, duels.byteOffset, duels.byteLength);
      const own = placeOf(text_id);
      for (let offset = 0; offset < duels.byteLength; offset += DUEL_BYTES) {
        const rivalId = view.getUint32(offset, true);
        const rival = placeOf(rivalId);
        // Each pair has one cell, and its share is that of the text which comes first.
        const cell = own < rival ? own * count + rival : rival * count + own;
        if (rival < 0 || (known[cell] as number) & (1 << field)) continue;
        const [points, all] = [view.getUint32(offset + 4, true), view.getUint32(offset + 8, true)];
        sums[cell] = (sums[cell] as number) + (own < rival ? points : all - points) / all;
        known[cell] = (known[cell] as number) | (1 << field);
        if (text_id === watched) shares[rival] = points / all;
        else if (rivalId === watched) shares[own] = (all - points) / all;
      }
    }
  }
  const cellOf = (one: number, other: number): number => Math.min(one, other) * count + Math.max(one, other);
  const fieldsKnown = (text: number, rival: number): number => known[cellOf(placeOf(text), placeOf(rival))] as number;
  return {
    hasMet: (text, rival) => rival === text || fieldsKnown(text, rival) === 2 ** terms.length - 1,
    missing: (text, rivals) =>
      terms.map((_, field) =>
        [...new Set(rivals)].filter((rival) => rival !== text && !(fieldsKnown(text, rival) & (1 << field))),
      ),
    shareOf(text, rival) {
      const [own, other] = [placeOf(text), placeOf(rival)];
      const share = (sums[cellOf(own, other)] as number) / terms.length;
      return own === other ? 0.5 : own < other ? share : 1 - share;
    },
    sharesAgainst: (rival) => watchedShares.map((shares) => shares[placeOf(rival)] as number),
  };
}

/** Lays out a text's duels against the rivals that are missing on each field, to be played in the owner's turns. */
export function addDuels(
  write: Write,
  season: Season,
  owner: number,
  entrant: number,
  missing: readonly number[][],
): Promise<void> {
  const batches = missing.flatMap((rivals, field) =>
    Array.from({ length: Math.ceil(rivals.length / RIVALS_IN_A_BATCH) }, (_, run) => {
      const texts = rivals.slice(run * RIVALS_IN_A_BATCH, (run + 1) * RIVALS_IN_A_BATCH);
      return { season_id: season.id, field, entrant, rivals: texts.length, rival_texts: JSON.stringify(texts) };
    }),
  );
  return addBatches(write, owner, batches);
}
