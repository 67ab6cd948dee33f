import { at } from "../../../base/errors.ts";
import { printField } from "../../../tanks/arena/field.ts";
import type { Start } from "../../../tanks/arena/start.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { keepField } from "../field-picker.tsx";
import { matchupStore } from "./matchup.ts";

/** The start of a duel fought elsewhere, with the player's tank first, and the text of the field that it is on. */
export interface Rematch {
  readonly field: string;
  readonly starts: readonly Start[];
}

/**
 * Sets the workshop to a battle's field, the level of the tank `mine`, and the house tank that it met, if any.
 * The workshop only duels, so a melee has no start to return.
 */
export function prepareRematch(battle: Battle, mine: number, house: string | undefined): Rematch | undefined {
  const { level, start } = at(battle.tanks, mine);
  matchupStore.set({ opponent: house ?? matchupStore.get().opponent, field: keepField(battle.field), level });
  if (battle.tanks.length > 2) return undefined;
  return {
    field: printField({ ...battle.field, levels: undefined }),
    starts: [start, at(battle.tanks, 1 - mine).start],
  };
}
