import { useMemo, useState } from "react";
import type { InputError } from "../../../base/errors.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { printRule } from "../../../tanks/language/print.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";

export interface DraftReading {
  readonly source: string;
  /** The rules that could be read, with their places in the text. */
  readonly strategy: Strategy;
  readonly errors: readonly InputError[];
  /** The rules of the last text that had no errors, bare of comments. Scores and battles depend on this alone. */
  readonly rules: string;
}

export function bareRules(strategy: Strategy): string {
  return strategy.rules.map((rule) => printRule(rule, "en")).join("\n");
}

export function useReading(source: string, strategyKey: string | number): DraftReading {
  const read = useMemo(() => {
    const { strategy, errors } = readStrategy(source);
    return { source, strategy, errors, rules: bareRules(strategy) };
  }, [source]);
  const [lastGood, setLastGood] = useState({ strategyKey, rules: read.rules });
  const isSameStrategy = lastGood.strategyKey === strategyKey;
  const rules = read.errors.length > 0 && isSameStrategy ? lastGood.rules : read.rules;
  if (rules !== lastGood.rules || !isSameStrategy) setLastGood({ strategyKey, rules });
  return useMemo(() => ({ ...read, rules }), [read, rules]);
}
