import { LANGUAGES, type Language } from "../../base/language.ts";
import { unknownWord } from "../../base/suggest.ts";
import { VERBS } from "./actions.ts";
import { START, START_NAME } from "./modes.ts";
import { QUANTITIES } from "./quantities.ts";
import { SENSORS } from "./sensors.ts";
import type { Action, BareRule, Comparison, Condition, SensorTest, Strategy } from "./strategy.ts";
import { DIRECTION_WORDS, KEYWORDS, type Keyword } from "./word.ts";

/** Prints a strategy, comments included; by default in the language that it was written in. */
export function printStrategy(strategy: Strategy, language: Language = strategy.language): string {
  if (!LANGUAGES.includes(language)) {
    throw unknownWord("unknown-word", { en: "unknown language", it: "lingua sconosciuta" }, language, LANGUAGES);
  }
  const comments = (lines: readonly string[]): string[] => lines.map((line) => `#${line}`);
  const rules = strategy.rules.flatMap((rule) => [
    ...comments(rule.notes),
    printRule(rule, language) + (rule.remark === undefined ? "" : ` #${rule.remark}`),
  ]);
  return [...comments(strategy.preface), ...rules, ...comments(strategy.postscript)]
    .map((line) => `${line}\n`)
    .join("");
}

export function printKeyword(keyword: Keyword, language: Language): string {
  return KEYWORDS[keyword][language][0];
}

export function printRule({ condition, ...outcome }: BareRule, language: Language): string {
  const head = condition
    ? `${printKeyword("if", language)} ${printCondition(condition, language)} ${printKeyword("action", language)}`
    : printKeyword("otherwise", language);
  return `${head} ${printOutcome(outcome, language)}`;
}

/** All that follows "then". */
export function printOutcome({ action, switchTo }: Omit<BareRule, "condition">, language: Language): string {
  const tail = switchTo === undefined ? "" : ` ${printKeyword("switch", language)} ${printMode(switchTo, language)}`;
  return printAction(action, language) + tail;
}

export function printMode(name: string, language: Language): string {
  return name === START ? START_NAME[language] : name;
}

export function printAction({ verb, direction = "ahead" }: Action, language: Language): string {
  return VERBS[verb].spelling[language].replace("DIR", DIRECTION_WORDS[direction].whither[language]);
}

export function printCondition(condition: Condition, language: Language): string {
  const inside = (part: Condition): string =>
    needsParentheses(part, condition) ? `(${printCondition(part, language)})` : printCondition(part, language);
  switch (condition.kind) {
    case "sensor":
      return fillSlots(SENSORS[condition.sensor].spelling[language], condition, language);
    case "comparison":
      return printComparison(condition, language);
    case "not": {
      const { of } = condition;
      const denial = of.kind === "sensor" && SENSORS[of.sensor].denial?.[language];
      if (denial) return fillSlots(denial, of, language);
      const isFormula = of.kind === "comparison" || (of.kind === "sensor" && of.sensor === "chance");
      return `${isFormula && language === "it" ? "non è vero che" : printKeyword("not", language)} ${inside(of)}`;
    }
    default:
      return condition.parts.map(inside).join(` ${printKeyword(condition.kind, language)} `);
  }
}

/** No more than are needed, so that printing never nests a rule deeper than the limit. */
export function needsParentheses(part: Condition, whole: Condition): boolean {
  return part.kind === "or" || (part.kind === "and" && whole.kind !== "or");
}

function fillSlots(
  spelling: string,
  { direction = "ahead", amount, mode = START }: SensorTest,
  language: Language,
): string {
  return spelling
    .replace(/DIR|HEADING/, DIRECTION_WORDS[direction].where[language])
    .replace(" WITHIN", amount === undefined ? "" : ` ${printKeyword("within", language)} ${amount}`)
    .replace("PERCENT", `${language === "it" ? String(amount).replace(".", ",") : amount}%`)
    .replace("NAME", printMode(mode, language));
}

function printComparison({ left, operator, right }: Comparison, language: Language): string {
  const { spelling, isPercent } = QUANTITIES[left];
  const other = typeof right === "number" ? `${right}${isPercent ? "%" : ""}` : QUANTITIES[right].spelling[language];
  return `${spelling[language]} ${operator} ${other}`;
}

/** In English, and with no comments: the same for strategies that differ in nothing else. */
export function bareRules(strategy: Strategy): string {
  return strategy.rules.map((rule) => printRule(rule, "en")).join("\n");
}
