import { at } from "../../../base/errors.ts";
import type { Field } from "../../../tanks/arena/field.ts";
import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import { defaultFieldName } from "../../../tanks/house/fields.ts";
import { rivalsOn, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { defineStore } from "../../ui/storage.ts";

export interface Matchup {
  readonly opponent: string;
  readonly field: string;
  readonly level: number;
}

/** Whom the workshop fights, where, and at which level. Comparing versions uses the same field and level. */
export const matchupStore = defineStore<Matchup>({
  key: "tanks.matchup",
  version: 1,
  initial: () => ({ opponent: "hunter", field: defaultFieldName(2), level: 1 }),
  read(stored) {
    const { opponent, field, level } = stored as Matchup;
    const fits = STRATEGY_NAMES.includes(opponent) && Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL;
    return fits ? { opponent, field: String(field), level } : undefined;
  },
});

/** An opponent that does not matter on the new field gives way to the first that does. */
export function withField(matchup: Matchup, id: string, field: Field): Matchup {
  const rivals = rivalsOn(field);
  return { ...matchup, field: id, opponent: rivals.includes(matchup.opponent) ? matchup.opponent : at(rivals, 0) };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
