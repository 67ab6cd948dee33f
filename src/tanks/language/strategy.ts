import type { Place } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { KIB } from "../../base/text.ts";
import type { Direction } from "../field/directions.ts";
import { DIRECTIONS } from "../field/directions.ts";
import type { VerbName } from "./actions.ts";
import { indexOfMode, START, withModes } from "./modes.ts";
import type { Operator, QuantityName } from "./quantities.ts";
import { QUANTITIES } from "./quantities.ts";
import type { SensorName } from "./sensors.ts";
import { SENSORS } from "./sensors.ts";
import type { Word } from "./word.ts";

export const STRATEGY_LIMITS = {
  bytes: 64 * KIB,
  rules: 200,
  conditions: 2000,
  depth: 20,
  number: 999_999_999,
} as const;

export interface SensorTest {
  readonly kind: "sensor";
  readonly sensor: SensorName;
  readonly direction?: Direction;
  /** Squares for "within", or a percentage for "chance". */
  readonly amount?: number;
  /** The name that "mode" asks for. */
  readonly mode?: string;
}

export interface Comparison {
  readonly kind: "comparison";
  readonly left: QuantityName;
  readonly operator: Operator;
  readonly right: QuantityName | number;
}

/** A condition with no smaller ones inside it. */
export type Test = SensorTest | Comparison;

export interface Denial {
  readonly kind: "not";
  readonly of: Condition;
}

export interface Group {
  readonly kind: "and" | "or";
  readonly parts: readonly Condition[];
}

export type Condition = Test | Denial | Group;

export interface Action {
  readonly verb: VerbName;
  readonly direction?: Direction;
}

export const WAIT: Action = { verb: "wait" };

export interface Rule {
  /** Null for `otherwise`. */
  readonly condition: Condition | null;
  readonly action: Action;
  /** The mode that the tank is in once this rule has been chosen. */
  readonly switchTo?: string | undefined;
  /** The comment lines above it, each without its `#`. */
  readonly notes: readonly string[];
  /** The comment at the end of its line. */
  readonly remark?: string | undefined;
  /** Where it stands in the text that it was read from. */
  readonly place?: Place;
}

/** What a rule says, without its comments. */
export type BareRule = Pick<Rule, "condition" | "action" | "switchTo">;

export interface Strategy {
  /** The comment lines before the first rule. They stay on top when rules are reordered. */
  readonly preface: readonly string[];
  readonly rules: readonly Rule[];
  /** The comment lines after the last rule. */
  readonly postscript: readonly string[];
  /** The language that most of its rules were written in. */
  readonly language: Language;
}

export function isTest(condition: Condition): condition is Test {
  return condition.kind === "sensor" || condition.kind === "comparison";
}

export function testsIn(condition: Condition | null): Test[] {
  if (condition === null) return [];
  if (isTest(condition)) return [condition];
  return condition.kind === "not" ? testsIn(condition.of) : condition.parts.flatMap(testsIn);
}

export function testsOf(strategy: { readonly rules: readonly BareRule[] }): Test[] {
  return strategy.rules.flatMap((rule) => testsIn(rule.condition));
}

/** The modes that a rule asks for or switches to. */
export function modesIn({ condition, switchTo }: BareRule): string[] {
  return [...testsIn(condition).map((test) => (test.kind === "sensor" ? test.mode : undefined)), switchTo].filter(
    (name) => name !== undefined,
  );
}

/** `start`, and then the others in the order in which they are first named. */
export function modesOf({ rules }: { readonly rules: readonly BareRule[] }): readonly string[] {
  return withModes([START], rules.flatMap(modesIn));
}

/** A sensor's slots as the engine takes them, with the defaults filled in. A mode's amount is its place in `modes`. */
export function slotsOf(test: SensorTest, modes: readonly string[]): { direction: number; amount: number } {
  const { sensor, direction = "ahead", amount = SENSORS[sensor].defaultAmount ?? 0, mode } = test;
  return { direction: DIRECTIONS.indexOf(direction), amount: mode === undefined ? amount : indexOfMode(modes, mode) };
}

/** The entries of the tables that a test is made of. */
export function sensesOf(test: Test): Word[] {
  if (test.kind === "sensor") return [SENSORS[test.sensor]];
  return [test.left, test.right].flatMap((side) => (typeof side === "number" ? [] : QUANTITIES[side]));
}

export function usesChance(strategy: Strategy): boolean {
  return testsOf(strategy).some((test) => test.kind === "sensor" && test.sensor === "chance");
}

export function sameAction(one: Action, other: Action): boolean {
  return one.verb === other.verb && one.direction === other.direction;
}
