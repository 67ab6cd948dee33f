import { randomInt } from "node:crypto";
import { at } from "../../base/errors.ts";
import type { Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";

/**
 * The source of a published field for this level, with just these seats or else with more. The ladder always has one.
 * A large lobby at a low level may not, and then gets one meant for other levels.
 */
export async function drawField(db: Queries, level: number, tanks: number): Promise<string> {
  const roomy = db
    .selectFrom("fields")
    .select(["source", "seats"])
    .where("status", "=", "published")
    .where("seats", ">=", tanks);
  const suited = await roomy.where("level_from", "<=", level).where("level_to", ">=", level).execute();
  const fitting = suited.length > 0 ? suited : await roomy.execute();
  const madeForThem = fitting.filter(({ seats }) => seats === tanks);
  const fields = madeForThem.length > 0 ? madeForThem : fitting;
  if (fields.length > 0) return at(fields, randomInt(fields.length)).source;
  throw new Refusal(409, "too-few-seats", {
    en: `no published field has seats for ${tanks} tanks`,
    it: `nessun campo pubblicato ha posti per ${tanks} carri`,
  });
}
