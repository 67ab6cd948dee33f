import { MAX_FILES, MAX_FILES_BYTES } from "../../api/limits.ts";
import type { PlayerFile } from "../../api/work.ts";
import { describeSize } from "../../base/text.ts";
import type { Moment, Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";

/** Oldest first: all of them, or the one of that name. */
export function filesOf(db: Queries, playerId: number, name?: string): Promise<PlayerFile[]> {
  const own = db.selectFrom("player_files").select(["name", "source"]).where("player_id", "=", playerId);
  return (name ? own.where("name", "=", name) : own).orderBy("created_at").orderBy("name").execute();
}

/** Adds or replaces a file. One with no text is deleted. */
export async function keepFile(
  db: Queries,
  playerId: number,
  { name, source }: PlayerFile,
  now: Moment,
): Promise<void> {
  if (source !== "") return storeFiles(db, playerId, [{ name, source, created_at: now }]);
  await db.deleteFrom("player_files").where("player_id", "=", playerId).where("name", "=", name).execute();
}

export async function storeFiles(
  db: Queries,
  playerId: number,
  files: readonly (PlayerFile & { created_at: Moment })[],
): Promise<void> {
  await db
    .insertInto("player_files")
    .values(files.map((file) => ({ ...file, player_id: playerId })))
    .onConflict((conflict) =>
      conflict.columns(["player_id", "name"]).doUpdateSet((eb) => ({ source: eb.ref("excluded.source") })),
    )
    .execute();
  const { count, bytes } = await db
    .selectFrom("player_files")
    .select(({ fn }) => [fn.countAll<number>().as("count"), fn.sum<number>(fn("octet_length", ["source"])).as("bytes")])
    .where("player_id", "=", playerId)
    .executeTakeFirstOrThrow();
  if (count <= MAX_FILES && bytes <= MAX_FILES_BYTES) return;
  const size = describeSize(MAX_FILES_BYTES);
  throw new Refusal(409, "too-many-files", {
    en: `an account holds at most ${MAX_FILES} fields, boards and exercises, in ${size}: delete some first`,
    it: `un account contiene al massimo ${MAX_FILES} tra campi, tabelloni ed esercizi, in ${size}: prima eliminane qualcuno`,
  });
}
