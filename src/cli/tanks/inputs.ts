import { parse } from "node:path";
import { InputError } from "../../base/errors.ts";
import type { MatchupOptions, Opponent } from "../../tanks/duel/matchup.ts";
import { type Field, MAX_FIELD_BYTES, parseField } from "../../tanks/field/field.ts";
import type { Settings } from "../../tanks/field/settings.ts";
import { builtInField, defaultField, FIELD_NAMES } from "../../tanks/house/fields.ts";
import { builtInStrategy, STRATEGY_NAMES } from "../../tanks/house/strategies.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { STRATEGY_LIMITS, type Strategy } from "../../tanks/language/strategy.ts";
import { type InputKind, loadInput } from "../files.ts";
import type { OutputOptions } from "../output.ts";

export interface PlayOptions extends OutputOptions, Partial<Settings> {
  readonly seed?: number;
}

export interface MatchupFlags extends PlayOptions {
  readonly field?: string[];
  readonly level: number;
  readonly tanks: number;
}

export const STRATEGIES: InputKind<Strategy> = {
  builtInLabel: { en: "built-in strategy", it: "una strategia della casa" },
  builtInNames: STRATEGY_NAMES,
  builtIn: builtInStrategy,
  parse: parseStrategy,
  limit: STRATEGY_LIMITS.bytes,
};

export function loadStrategy(argument: string): Opponent {
  return { name: parse(argument).name, strategy: loadInput(argument, STRATEGIES) };
}

export function loadField(argument: string | undefined, tanks = 2): Field {
  if (argument === undefined) return defaultField(tanks);
  return loadInput(argument, {
    builtInLabel: { en: "built-in field", it: "un campo predefinito" },
    builtInNames: FIELD_NAMES,
    builtIn: builtInField,
    parse: parseField,
    limit: MAX_FIELD_BYTES,
  });
}

export function settingsIn({ turns, bombs, shots }: PlayOptions): Partial<Settings> {
  return { turns, bombs, shots };
}

export function matchupOptionsIn(flags: MatchupFlags): MatchupOptions & { readonly fields: readonly Field[] } {
  const { field = [undefined], level, tanks, seed } = flags;
  const fields = field.map((argument) => loadField(argument, tanks));
  return { fields, levels: [level, level], tanks, seed, ...settingsIn(flags) };
}

export function levelsFor(tanks: number, given: readonly number[] | undefined): readonly number[] {
  if (given === undefined) return Array.from({ length: tanks }, () => 1);
  if (given.length === tanks) return given;
  throw new InputError("level-count", {
    en: `--levels needs one level for each of the ${tanks} tanks, but has ${given.length}`,
    it: `--levels vuole un livello per ognuno dei ${tanks} carri, ma ne ha ${given.length}`,
  });
}
