// Texts, and what is known of their duels. It is kept apart from entries, so that no duel is played twice: not for a
// copy, a trial that is then entered, rules that come back, or another season or class on the same field and level.
import type { ByOutcome } from "../../shared/tournament/slice.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { bareRules } from "../../tanks/language/print.ts";
import { addBatches, RIVALS_IN_A_BATCH, type Write } from "../batches.ts";
import type { Moment, Queries, Row } from "../database/schema.ts";
import { inKey } from "../refusal.ts";
import { digestOf } from "../secrets.ts";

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

/** For each field, the stored duels of those texts that have any. */
async function* duelsOf(db: Queries, season: Season, texts: readonly number[]): AsyncGenerator<Map<number, DataView>> {
  for (const terms of termsOf(season)) {
    const rows = db.selectFrom("league_results").select(["text_id", "duels"]).where("terms", "=", terms);
    const found = await rows.where("text_id", "in", texts).execute();
    yield new Map(
      found.map(({ text_id, duels }) => [text_id, new DataView(duels.buffer, duels.byteOffset, duels.length)]),
    );
  }
}

/** By rival, a text's share on each field. It is a half against itself, and NaN where they have not met. */
export async function sharesOf(
  db: Queries,
  season: Season,
  text: number,
  rivals: readonly number[],
): Promise<(rival: number) => number[]> {
  const byField: Map<number, number>[] = [];
  for await (const stored of duelsOf(db, season, [text, ...rivals])) {
    const shares = new Map([[text, 0.5]]);
    for (const [own, duels] of stored) {
      for (let offset = 0; offset < duels.byteLength; offset += DUEL_BYTES) {
        const rival = duels.getUint32(offset, true);
        if (own === text) shares.set(rival, shareAt(duels, offset));
        else if (rival === text) shares.set(own, 1 - shareAt(duels, offset));
      }
    }
    byField.push(shares);
  }
  return (rival) => byField.map((shares) => shares.get(rival) ?? Number.NaN);
}

const shareAt = (duels: DataView, offset: number): number =>
  duels.getUint32(offset + 4, true) / duels.getUint32(offset + 8, true);

/** What is known of the duels among some texts, on a season's fields. */
export interface Results {
  /** On every field. */
  hasMet(text: number, rival: number): boolean;
  /** For each field, those of the rivals that the text has still to meet there. */
  missing(text: number, rivals: readonly number[]): number[][];
  /** Each one's share against each, averaged over the fields. */
  sharesAmong(texts: readonly number[]): Float64Array[];
}

export async function resultsAmong(db: Queries, season: Season, given: readonly number[]): Promise<Results> {
  const texts = [...new Set(given)].sort((one, other) => one - other);
  const places = new Map(texts.map((text, place) => [text, place]));
  const placeOf = (text: number): number => places.get(text) ?? -1;
  // Each pair has one cell: the sum of the later text's shares, and a bit for each field that is in it.
  const cellOf = (one: number, other: number): number =>
    one > other ? (one * (one + 1)) / 2 + other : (other * (other + 1)) / 2 + one;
  const cells = cellOf(texts.length, 0);
  const [sums, known] = [new Float64Array(cells), new Uint8Array(cells)];
  const add = (own: number, duels: DataView, bit: number): void => {
    for (let offset = 0; offset < duels.byteLength; offset += DUEL_BYTES) {
      const rival = placeOf(duels.getUint32(offset, true));
      const cell = cellOf(own, rival);
      if (rival < 0 || (known[cell] as number) & bit) continue;
      const share = shareAt(duels, offset);
      sums[cell] = (sums[cell] as number) + (own > rival ? share : 1 - share);
      known[cell] = (known[cell] as number) | bit;
    }
  };
  const bits: number[] = [];
  for await (const stored of duelsOf(db, season, texts)) {
    const bit = 1 << bits.length;
    bits.push(bit);
    for (const [text, duels] of stored) add(placeOf(text), duels, bit);
  }
  const fieldsKnown = (text: number, rival: number): number => known[cellOf(placeOf(text), placeOf(rival))] as number;
  return {
    hasMet: (text, rival) => rival === text || fieldsKnown(text, rival) === 2 ** bits.length - 1,
    missing: (text, rivals) =>
      bits.map((bit) => [...new Set(rivals)].filter((rival) => rival !== text && !(fieldsKnown(text, rival) & bit))),
    sharesAmong(some) {
      const chosen = some.map(placeOf);
      return chosen.map((own) => {
        const row = new Float64Array(chosen.length);
        for (let index = 0; index < row.length; index++) {
          const other = chosen[index] as number;
          const share = (sums[cellOf(own, other)] as number) / bits.length;
          row[index] = own === other ? 0.5 : own > other ? share : 1 - share;
        }
        return row;
      });
    },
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
