import { at } from "../../base/errors.ts";
import { SIDES } from "../field/directions.ts";
import { VERB_NAMES, VERBS } from "./actions.ts";
import { QUANTITIES, type QuantityName } from "./quantities.ts";
import { type Action, type Condition, type Group, isTest, type Rule, type Strategy, type Test } from "./strategy.ts";
import { hasSlot } from "./word.ts";

/** Every action that names no compass direction. */
export const RELATIVE_ACTIONS: readonly Action[] = VERB_NAMES.flatMap((verb): Action[] =>
  hasSlot(VERBS[verb], "DIR") ? SIDES.map((direction) => ({ verb, direction })) : [{ verb }],
);

/** The comparison that a quantity is first offered in. */
export function exampleOf(left: QuantityName): Test {
  const [operator, right] = QUANTITIES[left].example;
  return { kind: "comparison", left, operator, right };
}

/** The way down to a part of a condition: an index into each group, and 0 through each "not". */
export type Path = readonly number[];

/** What one chip shows: a test, perhaps denied. */
export interface Literal {
  readonly test: Test;
  readonly denied: boolean;
}

export function asLiteral(condition: Condition): Literal | undefined {
  if (isTest(condition)) return { test: condition, denied: false };
  return condition.kind === "not" && isTest(condition.of) ? { test: condition.of, denied: true } : undefined;
}

export function fromLiteral({ test, denied }: Literal): Condition {
  return denied ? { kind: "not", of: test } : test;
}

export function partAt(condition: Condition, [index, ...rest]: Path): Condition {
  if (index === undefined || isTest(condition)) return condition;
  return partAt(condition.kind === "not" ? condition.of : at(condition.parts, index), rest);
}

/** Replaces a part, or with null removes it. A group that is left with one part becomes that part. */
export function replacePart(condition: Condition, [index, ...rest]: Path, part: Condition | null): Condition | null {
  if (index === undefined || isTest(condition)) return part;
  if (condition.kind === "not") {
    const of = replacePart(condition.of, rest, part);
    return of && { kind: "not", of };
  }
  const parts = condition.parts.flatMap((each, position) =>
    position === index ? (replacePart(each, rest, part) ?? []) : each,
  );
  return parts.length === 1 ? at(parts, 0) : { ...condition, parts };
}

/** Joins `added` to the part at `path`, inside the group that is already there if it is of the same kind. */
export function joinPart(condition: Condition, path: Path, kind: Group["kind"], added: Condition): Condition | null {
  const part = partAt(condition, path);
  if (part.kind === kind) return replacePart(condition, path, { kind, parts: [...part.parts, added] });
  const index = path.at(-1);
  const parent = partAt(condition, path.slice(0, -1));
  if (index === undefined || parent.kind !== kind) return replacePart(condition, path, { kind, parts: [part, added] });
  return replacePart(condition, path.slice(0, -1), { kind, parts: parent.parts.toSpliced(index + 1, 0, added) });
}

export function toggleDenial(condition: Condition): Condition {
  return condition.kind === "not" ? condition.of : { kind: "not", of: condition };
}

/** How many rules come before `otherwise`. Only they can be reordered. */
export function countConditional({ rules }: Strategy): number {
  return rules.at(-1)?.condition === null ? rules.length - 1 : rules.length;
}

export function insertRule(strategy: Strategy, index: number, rule: Rule): Strategy {
  return { ...strategy, rules: strategy.rules.toSpliced(index, 0, rule) };
}

export function removeRule(strategy: Strategy, index: number): Strategy {
  return { ...strategy, rules: strategy.rules.toSpliced(index, 1) };
}

export function moveRule(strategy: Strategy, from: number, to: number): Strategy {
  return insertRule(removeRule(strategy, from), to, at(strategy.rules, from));
}

/** A rule that becomes `otherwise` goes to the end. */
export function changeRule(strategy: Strategy, index: number, change: Partial<Rule>): Strategy {
  const rule = { ...at(strategy.rules, index), ...change };
  return insertRule(removeRule(strategy, index), rule.condition === null ? strategy.rules.length : index, rule);
}
