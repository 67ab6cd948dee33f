import type { Field } from "../../../tanks/arena/field.ts";
import { builtInStrategy, rivalsOn, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { parseStrategy } from "../../../tanks/language/parse.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";

/** Where a strategy is scored, and against whom. */
export interface Setting {
  readonly field: Field;
  readonly level: number;
  /** The texts of opponents that come after the field's house tanks. */
  readonly nemeses: readonly string[];
}

const HOUSE = new Map(STRATEGY_NAMES.map((name) => [name, builtInStrategy(name)]));

export function opponentsIn({ field, nemeses }: Setting): Strategy[] {
  return [...rivalsOn(field).flatMap((name) => HOUSE.get(name) ?? []), ...nemeses.map((text) => parseStrategy(text))];
}

export function optionsOf({ field, level }: Setting): { field: Field; levels: readonly [number, number] } {
  return { field, levels: [level, level] };
}
