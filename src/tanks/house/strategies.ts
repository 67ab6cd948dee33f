import type { Language } from "../../base/language.ts";
import { unknownWord } from "../../base/suggest.ts";
import type { Field } from "../field/field.ts";
import { hasTide } from "../field/tide.ts";
import { parseStrategy } from "../language/parse.ts";
import { printRule } from "../language/print.ts";
import type { Strategy } from "../language/strategy.ts";
import { DRY_TANKS, type HouseTank } from "./dry-tanks.ts";
import { TIDE_TANKS } from "./tide-tanks.ts";

const HOUSE = { ...DRY_TANKS, ...TIDE_TANKS };

/** Those for dry fields and then those that know the tide, each weakest first. */
export const STRATEGY_NAMES: readonly string[] = Object.freeze(Object.keys(HOUSE));

/** The house tanks that matter on a field, weakest first. Where there is a tide, the others only drown. */
export function rivalsOn(field: Pick<Field, "rows">): readonly string[] {
  return Object.keys(hasTide(field) ? TIDE_TANKS : DRY_TANKS);
}

export function houseTank(name: string): HouseTank {
  const tank = STRATEGY_NAMES.includes(name) ? HOUSE[name] : undefined;
  if (tank) return tank;
  throw unknownWord("unknown-strategy", { en: "unknown strategy", it: "strategia sconosciuta" }, name, STRATEGY_NAMES);
}

export function builtInStrategy(name: string): Strategy {
  return houseStrategyIn(name, "en");
}

/** With its comments and the names of its modes in that language. */
export function houseStrategyIn(name: string, language: Language): Strategy {
  const { summary, rules, notes, italianModes } = houseTank(name);
  const modes = language === "it" ? italianModes : undefined;
  const lines = rules
    .replace(/(mode|switch to) (\w+)/g, (_, word: string, mode: string) => `${word} ${modes?.[mode] ?? mode}`)
    .trim()
    .split(/\n +/)
    .map((rule, index) => {
      const note = notes?.[index + 1];
      return note ? `# ${note[language]}\n${rule}` : rule;
    });
  return { ...parseStrategy([`# ${summary[language]}`, ...lines].join("\n")), language };
}

/** An exercise keeps a copy of its opponent's rules. If they are a house tank's, this gives them in that language. */
export function translatedIfHouse(strategy: Strategy, language: Language): Strategy {
  const textOf = ({ rules }: Strategy): string => rules.map((rule) => printRule(rule, "en")).join("\n");
  const name = STRATEGY_NAMES.find(
    (each) => houseTank(each).italianModes && textOf(builtInStrategy(each)) === textOf(strategy),
  );
  return name ? houseStrategyIn(name, language) : strategy;
}
