import { randomInt } from "node:crypto";
import { at } from "../../base/errors.ts";
import { ladderChoices } from "../../tanks/house/fields.ts";
import type { Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";
import { listFields } from "./store.ts";

/**
 * The source of a published field for this level, with just these seats or else with more. The ladder always has one.
 * A large lobby at a low level may not, and then gets one meant for other levels.
 */
export async function drawField(db: Queries, level: number, tanks: number): Promise<string> {
  const fields = ladderChoices(await listFields(db, "published"), level, tanks);
  if (fields.length > 0) return at(fields, randomInt(fields.length)).source;
  throw new Refusal(409, "too-few-seats", {
    en: `no published field has seats for ${tanks} tanks`,
    it: `nessun campo pubblicato ha posti per ${tanks} carri`,
  });
}
