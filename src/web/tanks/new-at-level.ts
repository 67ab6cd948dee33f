import { MELEE_FROM_LEVEL } from "../../api/limits.ts";
import { figuresAt, MAX_LEVEL } from "../../tanks/field/figures.ts";
import { hasTide } from "../../tanks/field/tide.ts";
import { ladderChoices, type newServerFields } from "../../tanks/house/fields.ts";

const LESSONS = ["water", "range", "stride", "melee"] as const;

/** The ids of the lessons on what a level brings that the one below lacked. */
export function newAtLevel(
  level: number,
  published: Readonly<ReturnType<typeof newServerFields>>,
): (typeof LESSONS)[number][] {
  if (level === 1 || level > MAX_LEVEL) return [];
  const meetsTide = (at: number): boolean => ladderChoices(published, at, 2).some(({ field }) => hasTide(field));
  const [now, before] = [figuresAt(level), figuresAt(level - 1)];
  const isNew = {
    water: meetsTide(level) && !meetsTide(level - 1),
    range: now.range > before.range,
    stride: now.stride > before.stride,
    melee: level === MELEE_FROM_LEVEL,
  };
  return LESSONS.filter((lesson) => isNew[lesson]);
}
