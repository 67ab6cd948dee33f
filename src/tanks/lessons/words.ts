import type { Language } from "../../base/language.ts";
import { VERB_NAMES, VERBS } from "../language/actions.ts";
import { QUANTITIES, QUANTITY_NAMES } from "../language/quantities.ts";
import { SENSOR_NAMES, SENSORS } from "../language/sensors.ts";
import { type Condition, isTest, type Strategy, sensesOf } from "../language/strategy.ts";
import { KEYWORDS, type Word } from "../language/word.ts";

const joiner = (name: "not" | "and" | "or"): Word => {
  const spelling = { en: KEYWORDS[name].en[0], it: KEYWORDS[name].it[0] };
  return { spelling, help: spelling };
};
const JOINERS = { not: joiner("not"), and: joiner("and"), or: joiner("or") };

/** The words that an exercise can allow, by their names in its file. `if`, `then` and `otherwise` are always allowed. */
export const ALLOWABLE: Readonly<Record<"conditions" | "actions", ReadonlyMap<string, Word>>> = {
  conditions: new Map<string, Word>([
    ...Object.entries(JOINERS),
    ...SENSOR_NAMES.filter((name) => name !== "chance").map((name) => [name, SENSORS[name]] as const),
    ...QUANTITY_NAMES.map((name) => [name, QUANTITIES[name]] as const),
  ]),
  actions: new Map(VERB_NAMES.map((name) => [name, VERBS[name]])),
};
export const WORD_KINDS = ["conditions", "actions"] as const;

export type WordList = Readonly<Record<(typeof WORD_KINDS)[number], readonly string[]>>;

export function wordsIn(list: WordList): Word[] {
  return WORD_KINDS.flatMap((kind) => list[kind].flatMap((name) => ALLOWABLE[kind].get(name) ?? []));
}

function wordsOfCondition(condition: Condition): Word[] {
  if (isTest(condition)) return sensesOf(condition);
  const parts = condition.kind === "not" ? [condition.of] : condition.parts;
  return [JOINERS[condition.kind], ...parts.flatMap(wordsOfCondition)];
}

/** Switching to a mode counts as the word `mode`. */
export function wordsUsedBy(...strategies: readonly Strategy[]): WordList {
  const used = new Set<Word>();
  for (const { condition, action, switchTo } of strategies.flatMap(({ rules }) => rules)) {
    for (const word of condition ? wordsOfCondition(condition) : []) used.add(word);
    used.add(VERBS[action.verb]);
    if (switchTo !== undefined) used.add(SENSORS.mode);
  }
  const among = (words: ReadonlyMap<string, Word>): string[] =>
    [...words].flatMap(([name, word]) => (used.has(word) ? name : []));
  return { conditions: among(ALLOWABLE.conditions), actions: among(ALLOWABLE.actions) };
}

/** Those that the strategy uses, and the list lacks. */
export function wordsBeyond(list: WordList | undefined, strategy: Strategy): Word[] {
  if (!list) return [];
  const allowed = wordsIn(list);
  return wordsIn(wordsUsedBy(strategy)).filter((word) => !allowed.includes(word));
}

/** Such as "enemy seen ‹direction›". */
export function wordLabel({ spelling }: Word, language: Language): string {
  const slot = /DIR|HEADING/.test(spelling.en) ? { en: "‹direction›", it: "‹direzione›" }[language] : "…";
  return spelling[language].replace(/ [A-Z ]+$/, ` ${slot}`);
}
