import { MAX_HISTORY_CHARACTERS, MAX_VERSIONS } from "../../api/limits.ts";
import type { StrategyVersion } from "../../api/strategies.ts";
import { isoTime, type Moment, type Queries } from "../database/schema.ts";

export interface SavedText {
  readonly source: string;
  readonly savedAt: Moment;
}

/** Oldest first. */
export async function versionsOf(db: Queries, strategyId: number): Promise<StrategyVersion[]> {
  const versions = db.selectFrom("strategy_versions").selectAll().where("strategy_id", "=", strategyId);
  const rows = await versions.orderBy("version").execute();
  return rows.map(({ version, source, saved_at }) => ({ version, source, savedAt: isoTime(saved_at) }));
}

/** The end of a history that fits the limits. The newest version always stays. */
export function newestThatFit<Version>(history: readonly Version[], lengthOf: (version: Version) => number): Version[] {
  let characters = 0;
  const firstTooOld = history.toReversed().findIndex((version, age) => {
    characters += lengthOf(version);
    return age >= MAX_VERSIONS || (age > 0 && characters > MAX_HISTORY_CHARACTERS);
  });
  return history.slice(firstTooOld < 0 ? 0 : -firstTooOld);
}

/** Stores texts as the versions from `first` on, and drops those that no longer fit. */
export async function addVersions(db: Queries, id: number, first: number, texts: readonly SavedText[]): Promise<void> {
  const rows = texts.map(({ source, savedAt }, index) => ({
    strategy_id: id,
    version: first + index,
    source,
    saved_at: savedAt,
  }));
  await db.insertInto("strategy_versions").values(rows).execute();
  const history = await db
    .selectFrom("strategy_versions")
    .select(({ fn }) => ["version", fn<number>("length", ["source"]).as("length")])
    .where("strategy_id", "=", id)
    .orderBy("version")
    .execute();
  const oldestKept = newestThatFit(history, ({ length }) => length)[0]?.version ?? 0;
  await db.deleteFrom("strategy_versions").where("strategy_id", "=", id).where("version", "<", oldestKept).execute();
}
