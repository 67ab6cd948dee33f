// A class's league, in its export and back.
import type { ClassExport, LoginCard } from "../../api/classes.ts";
import { parseField } from "../../tanks/field/field.ts";
import { STRATEGY_NAMES } from "../../tanks/house/strategies.ts";
import type { Write } from "../batches.ts";
import { isoTime, type Queries } from "../database/schema.ts";
import { enterRules } from "../league/entries.ts";
import { fieldsOf } from "../league/results.ts";
import { addSeason, findOpenSeason } from "../league/seasons.ts";
import { entriesOf } from "../league/settle.ts";
import { inKey } from "../refusal.ts";

type ExportedSeason = ClassExport["seasons"][number];

/** Oldest first. The open one has no table, since its entries travel with their pupils. */
export async function exportSeasons(db: Queries, classId: number): Promise<ExportedSeason[]> {
  const seasons: ExportedSeason[] = [];
  for (const season of await db
    .selectFrom("league_seasons")
    .selectAll()
    .where("class_id", "=", classId)
    .orderBy("number")
    .execute()) {
    const standings = (season.ended ? await entriesOf(db, season) : []).flatMap(({ player_id, house, score, rank }) =>
      score === null ? [] : { pupilId: player_id, house, score, rank },
    );
    seasons.push({
      number: season.number,
      level: season.level,
      fields: fieldsOf(season),
      endsAt: isoTime(season.ends_at),
      standings,
    });
  }
  return seasons;
}

/** The last of a class's seasons is the open one. */
export async function importSeason(
  write: Write,
  class_id: number,
  season: ExportedSeason,
  isOpen: boolean,
  byOldId: ReadonlyMap<number, LoginCard>,
): Promise<void> {
  const { number, level, fields, endsAt, standings } = season;
  for (const { source } of fields) inKey("seasons", () => parseField(source));
  const row = { class_id, number, level, ends_at: Date.parse(endsAt) };
  if (isOpen) return void (await addSeason(write, row, fields, []));
  const ended = write.db.insertInto("league_seasons").values({ ...row, fields: JSON.stringify(fields), ended: 1 });
  const { id: season_id } = await ended.returning("id").executeTakeFirstOrThrow();
  const unplaced = new Map(byOldId);
  for (const { pupilId, house, score, rank } of standings) {
    const player_id = unplaced.get(pupilId ?? 0)?.pupilId ?? null;
    unplaced.delete(pupilId ?? 0);
    const known = STRATEGY_NAMES.find((name) => name === house) ?? null;
    await write.db
      .insertInto("league_entries")
      .values({ season_id, player_id, house: known, score, rank, seen_end: 1 })
      .execute();
  }
}

/** It goes into the season that was open in the export, even if that month is over: its table would otherwise be lost. */
export async function importEntry(write: Write, class_id: number, pupilId: number, rules: string): Promise<void> {
  const open = await findOpenSeason(write.db, class_id);
  const now = open ? Math.min(write.now, open.ends_at - 1) : write.now;
  await enterRules({ ...write, now }, { id: pupilId, class_id }, rules);
}
