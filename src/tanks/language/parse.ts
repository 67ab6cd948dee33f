import { InputError, type Place } from "../../base/errors.ts";
import { readText, type Source } from "../../base/text.ts";
import { Cursor } from "./cursor.ts";
import { MOST_MODES, START, withModes } from "./modes.ts";
import type { MissingWord } from "./parse-rule.ts";
import { parseRule } from "./parse-rule.ts";
import { modesIn, type Rule, STRATEGY_LIMITS, type Strategy, testsIn } from "./strategy.ts";
import { splitLine } from "./tokens.ts";

/** Reads a strategy in English, Italian or both. @throws InputError, with the line and column of the first fault. */
export function parseStrategy(source: Source): Strategy {
  const { strategy, errors } = readStrategy(source, 1);
  if (errors[0]) throw errors[0];
  return strategy;
}

export function asStrategy(given: Strategy | string): Strategy {
  return typeof given === "string" ? parseStrategy(given) : given;
}

export interface Reading {
  /** The rules that could be read. */
  readonly strategy: Strategy;
  readonly errors: readonly InputError[];
}

const PAST_A_LIMIT = new Set<unknown>(["too-many-rules", "too-many-conditions"]);

/** Reads on past faulty lines, for an editor that marks them all. */
export function readStrategy(source: Source, mostErrors = 50): Reading {
  const errors: InputError[] = [];
  const attempt = <Result>(read: () => Result): Result | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
      return undefined;
    }
  };

  const rules: Rule[] = [];
  const preface: string[] = [];
  let notes: string[] = [];
  let conditions = 0;
  let modes: readonly string[] = [START];
  let italianLead = 0;
  const lines = attempt(() => readText(source, STRATEGY_LIMITS.bytes).split("\n")) ?? [];
  for (const [index, line] of lines.entries()) {
    // Every rule past a limit would only repeat the same error.
    if (errors.length >= mostErrors || PAST_A_LIMIT.has(errors.at(-1)?.code)) break;
    const { tokens, comment } = splitLine(line);
    if (tokens.length === 0) {
      if (comment !== undefined) (rules.length === 0 ? preface : notes).push(comment);
      continue;
    }
    const cursor = new Cursor(tokens, index + 1);
    attempt(() => {
      const rule = parseRule(cursor);
      const first = cursor.placeOf(0);
      const place = { ...first, length: cursor.placeOf(tokens.length).column - first.column };
      conditions += testsIn(rule.condition).length;
      checkRoom(rules, conditions, place);
      modes = requireFew(withModes(modes, modesIn(rule)), place);
      rules.push({ ...rule, notes, remark: comment, place });
      notes = [];
      italianLead += cursor.language === "it" ? 1 : -1;
    });
  }
  return { strategy: { preface, rules, postscript: notes, language: italianLead > 0 ? "it" : "en" }, errors };
}

/** The text with the word put in. Columns count in the text as it is read, so that is the one which is mended. */
export function withMissingWord(source: string, { line = 1, column = 1, word }: MissingWord): string {
  const mend = (text: string): string => `${text.slice(0, column - 1).trimEnd()} ${word} ${text.slice(column - 1)}`;
  const lines = readText(source, STRATEGY_LIMITS.bytes).split("\n");
  return lines.map((text, index) => (index === line - 1 ? mend(text) : text)).join("\n");
}

function requireFew(modes: readonly string[], place: Place): readonly string[] {
  if (modes.length <= MOST_MODES) return modes;
  const cause = {
    en: `a strategy may have at most ${MOST_MODES} modes, "start" included`,
    it: `una strategia può avere al massimo ${MOST_MODES} modi, compreso "inizio"`,
  };
  throw new InputError("too-many-modes", cause, place);
}

function checkRoom(earlier: readonly Rule[], conditions: number, place: Place): void {
  const last = earlier.at(-1);
  if (last?.condition === null) {
    const cause = {
      en: `"otherwise" (line ${last.place?.line}) must be the last rule: move this one above it`,
      it: `"altrimenti" (riga ${last.place?.line}) deve essere l'ultima regola: sposta questa più in alto`,
    };
    throw new InputError("after-otherwise", cause, place);
  }
  if (earlier.length === STRATEGY_LIMITS.rules) {
    const cause = {
      en: `a strategy may have at most ${STRATEGY_LIMITS.rules} rules`,
      it: `una strategia può avere al massimo ${STRATEGY_LIMITS.rules} regole`,
    };
    throw new InputError("too-many-rules", cause, place);
  }
  if (conditions > STRATEGY_LIMITS.conditions) {
    const cause = {
      en: `a strategy may have at most ${STRATEGY_LIMITS.conditions} conditions in all`,
      it: `una strategia può avere al massimo ${STRATEGY_LIMITS.conditions} condizioni in tutto`,
    };
    throw new InputError("too-many-conditions", cause, place);
  }
}
