import { checkStrategy } from "../../../tanks/check/check.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import type { Rule } from "../../../tanks/language/strategy.ts";

/** A warning without its line or rule number, so that the same one in two pupils' work looks the same. */
export interface Mistake {
  readonly kind: "unreadable" | "never-fires" | "always-blocked" | "never-shoots";
  readonly rule?: Pick<Rule, "condition" | "action"> | undefined;
}

export type MistakesBySource = ReadonlyMap<string, readonly Mistake[]>;

function mistakesIn(source: string): Mistake[] {
  const { strategy, errors } = readStrategy(source, 1);
  if (errors.length > 0) return [{ kind: "unreadable" }];
  return checkStrategy(strategy).flatMap(({ code, rule }) => {
    if (code !== "never-fires" && code !== "always-blocked" && code !== "never-shoots") return [];
    return { kind: code, rule: rule === null ? undefined : strategy.rules[rule - 1] };
  });
}

// Between two refreshes few texts change.
const known = new Map<string, readonly Mistake[]>();

export function* mistakes(sources: readonly string[]): Generator<MistakesBySource | undefined> {
  for (const source of known.keys()) if (!sources.includes(source)) known.delete(source);
  for (const source of sources) {
    if (!known.has(source)) known.set(source, mistakesIn(source));
    yield;
  }
  yield known;
}
