import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import { STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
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
  initial: () => ({ opponent: "hunter", field: "pillars", level: 1 }),
  read(stored) {
    const { opponent, field, level } = stored as Matchup;
    const fits = STRATEGY_NAMES.includes(opponent) && Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL;
    return fits ? { opponent, field: String(field), level } : undefined;
  },
});

export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
