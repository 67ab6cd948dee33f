import type { Language } from "../../../base/language.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import type { Strategy } from "../../../tanks/language/strategy.ts";
import { COMMENT_MARK } from "../../../tanks/language/tokens.ts";

// To the language, every comment above the first rule is the preface. But any rule may be moved to the top, so in the
// editor the comments that touch the first rule are its own, and a blank line sets the preface apart.

export function withFirstNotes(strategy: Strategy, source: string): Strategy {
  const { preface, rules } = strategy;
  const [first] = rules;
  if (!first?.place) return strategy;
  const above = source.split(/\r\n?|\n/, first.place.line - 1);
  const touching = above.length - 1 - above.findLastIndex((line) => line.trimStart().search(COMMENT_MARK) !== 0);
  const cut = preface.length - touching;
  return { ...strategy, preface: preface.slice(0, cut), rules: rules.with(0, { ...first, notes: preface.slice(cut) }) };
}

export function printForEditor(strategy: Strategy, language: Language = strategy.language): string {
  const preface = printStrategy({ ...strategy, rules: [], postscript: [] }, language);
  const rest = printStrategy({ ...strategy, preface: [] }, language);
  return preface && rest ? `${preface}\n${rest}` : preface + rest;
}
