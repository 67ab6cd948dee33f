import { MELEE_FROM_LEVEL, MELEE_TANKS } from "../../api/limits.ts";
import { type LevelRange, printLevels } from "../../tanks/field/field.ts";
import { MAX_LEVEL } from "../../tanks/field/figures.ts";
import type { Queries } from "../database/schema.ts";
import { Refusal } from "../refusal.ts";

/** Every level must have a published field, and from the first melee on, one that can hold a melee. */
export async function requireEveryLevelCovered(db: Queries): Promise<void> {
  const fields = await db
    .selectFrom("fields")
    .select(["level_from as from", "level_to as to", "seats"])
    .where("status", "=", "published")
    .orderBy("level_from")
    .execute();
  const noDuel = firstGap(fields, 1);
  const roomy = fields.filter(({ seats }) => seats >= MELEE_TANKS);
  const gap = noDuel ?? firstGap(roomy, MELEE_FROM_LEVEL);
  if (!gap) return;
  const levels = printLevels(gap);
  const one = gap.from === gap.to;
  const seats = noDuel
    ? { en: "", it: "" }
    : { en: ` with ${MELEE_TANKS} seats for melees`, it: ` da ${MELEE_TANKS} posti per le mischie` };
  throw new Refusal(409, "level-without-field", {
    en: `${one ? "level" : "levels"} ${levels} would be left without a field${seats.en}: publish another one first`,
    it: `${one ? `il livello ${levels} resterebbe` : `i livelli ${levels} resterebbero`} senza un campo${seats.it}: prima pubblicane un altro`,
  });
}

/** `ranges` are sorted by their first level. */
function firstGap(ranges: readonly LevelRange[], lowest: number): LevelRange | undefined {
  let next = lowest;
  for (const { from, to } of ranges) {
    if (from > next) return { from: next, to: from - 1 };
    next = Math.max(next, to + 1);
  }
  return next > MAX_LEVEL ? undefined : { from: next, to: MAX_LEVEL };
}
