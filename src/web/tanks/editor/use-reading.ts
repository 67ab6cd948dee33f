import { useMemo, useState } from "react";
import type { InputError } from "../../../base/errors.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { bareRules } from "../../../tanks/language/print.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";
import { withFirstNotes } from "./comments.ts";

export interface DraftReading {
  /** Tells strategies apart: each has its own undo history. */
  readonly strategyKey: string;
  readonly source: string;
  /** The rules that could be read, with their places in the text. */
  readonly strategy: Strategy;
  readonly errors: readonly InputError[];
  /**
   * The rules of the last text that had no errors, bare of comments. Scores and battles depend on this alone.
   * If the text has had errors ever since it was opened, they are the rules that can be read, and `isPartial` is set.
   */
  readonly rules: string;
  readonly isPartial: boolean;
}

export function useReading(source: string, strategyKey: string): DraftReading {
  const read = useMemo(() => {
    const { strategy, errors } = readStrategy(source);
    return { source, strategy: withFirstNotes(strategy, source), errors, rules: bareRules(strategy) };
  }, [source]);
  const [lastGood, setLastGood] = useState<{ strategyKey: string; rules: string | undefined }>();
  const earlier = lastGood?.strategyKey === strategyKey ? lastGood.rules : undefined;
  const rules = read.errors.length > 0 ? earlier : read.rules;
  if (lastGood?.strategyKey !== strategyKey || rules !== earlier) setLastGood({ strategyKey, rules });
  return useMemo(
    () => ({ ...read, strategyKey, rules: rules ?? read.rules, isPartial: rules === undefined }),
    [read, strategyKey, rules],
  );
}
