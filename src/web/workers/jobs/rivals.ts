import type { Field } from "../../../tanks/arena/field.ts";
import type { Settings } from "../../../tanks/arena/settings.ts";
import type { DuelOptions } from "../../../tanks/duel/duel.ts";
import { builtInStrategy, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";

/** Where a strategy is scored, and against whom. */
export interface Setting {
  readonly field: Field;
  /** Its own, and its opponents'. */
  readonly levels: readonly [number, number];
  readonly settings: Settings;
  /** Each is a house tank's name, or a strategy's text. */
  readonly opponents: readonly string[];
}

const HOUSE = new Map(STRATEGY_NAMES.map((name) => [name, builtInStrategy(name)]));

export function opponentsIn({ opponents }: Setting): Strategy[] {
  return opponents.map((opponent) => HOUSE.get(opponent) ?? parseStrategy(opponent));
}

export function optionsOf({ field, levels, settings }: Setting): DuelOptions {
  return { field, levels, ...settings };
}
