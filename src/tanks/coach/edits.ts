import { at } from "../../base/errors.ts";
import { type Language, listOf } from "../../base/language.ts";
import {
  asLiteral,
  changeRule,
  countConditional,
  fromLiteral,
  insertRule,
  joinPart,
  type Literal,
  moveRule,
  type Path,
  removeRule,
  replacePart,
} from "../language/edits.ts";
import { printAction, printRule } from "../language/print.ts";
import { type Condition, isTest, STRATEGY_LIMITS, type Strategy, sameAction, testsOf } from "../language/strategy.ts";
import { EPSILON } from "./study.ts";
import { type Words, withOtherNumbers } from "./words.ts";

/** The simplest first. */
export const EDIT_KINDS = [
  "remove-rule",
  "drop-condition",
  "change-action",
  "move-rule",
  "negate-condition",
  "change-number",
  "change-condition",
  "add-condition",
  "add-rule",
] as const;
export type EditKind = (typeof EDIT_KINDS)[number];

export interface Edit {
  readonly kind: EditKind;
  /** The index of the rule that it is about, and the index that this rule has afterwards. */
  readonly from: number;
  readonly to: number;
  readonly strategy: Strategy;
}

/** Edits of one kind in one place. They are many, so each is made only when asked for. */
export interface EditGroup {
  readonly kind: EditKind;
  readonly size: number;
  make(index: number): Edit;
}

/** Every single edit of a strategy, numbered from the simplest kind up. */
export class Edits {
  readonly words: Words;
  readonly count: number;
  private readonly groups: readonly EditGroup[];
  /** By group, the number of its first edit; and last, the count. */
  private readonly firsts = [0];

  constructor(strategy: Strategy, words: Words) {
    const groups = editsOf(strategy, words);
    this.words = words;
    this.groups = EDIT_KINDS.flatMap((kind) => groups.filter((group) => group.kind === kind));
    for (const [index, { size }] of this.groups.entries()) this.firsts.push(at(this.firsts, index) + size);
    this.count = at(this.firsts, groups.length);
  }

  /** The number of the first edit that is of this kind or a less simple one. */
  firstOf(kind: EditKind): number {
    const simpler = EDIT_KINDS.slice(0, EDIT_KINDS.indexOf(kind));
    return at(this.firsts, this.groups.filter((group) => simpler.includes(group.kind)).length);
  }

  make(number: number): Edit {
    let [low, high] = [0, this.groups.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (at(this.firsts, middle) <= number) low = middle;
      else high = middle;
    }
    return at(this.groups, low).make(number - at(this.firsts, low));
  }
}

/** Those that keep it within the limits. */
export function editsOf(strategy: Strategy, words: Words): EditGroup[] {
  const { rules, conditions } = STRATEGY_LIMITS;
  const hasRoom = testsOf(strategy).length < conditions;
  const length = hasRoom && strategy.rules.length < rules ? countConditional(strategy) + 1 : 0;
  const places = Array.from({ length }, (_, place) => place);
  const groups = [
    ...strategy.rules.flatMap((_, index) => editsOfRule(strategy, index, words)),
    ...places.flatMap((place) => {
      const mayBeOtherwise = place === strategy.rules.length;
      return words.actions.map((action) =>
        group("add-rule", place, mayBeOtherwise ? [null, ...words.literals] : words.literals, (condition) =>
          insertRule(strategy, place, { condition, action, notes: [] }),
        ),
      );
    }),
  ];
  return groups.filter(({ kind, size }) => size > 0 && (hasRoom || kind !== "add-condition"));
}

function group<Option>(
  kind: EditKind,
  from: number,
  options: readonly Option[],
  apply: (option: Option) => Strategy,
): EditGroup {
  return {
    kind,
    size: options.length,
    make(index) {
      const option = options[index] as Option;
      return { kind, from, to: typeof option === "number" ? option : from, strategy: apply(option) };
    },
  };
}

function editsOfRule(strategy: Strategy, index: number, { literals, actions }: Words): EditGroup[] {
  const { condition, action } = at(strategy.rules, index);
  const withCondition = (changed: Condition | null): Strategy => changeRule(strategy, index, { condition: changed });
  const ofAnyRule = [
    group("remove-rule", index, [index], () => removeRule(strategy, index)),
    group(
      "change-action",
      index,
      actions.filter((other) => !sameAction(action, other)),
      (other) => changeRule(strategy, index, { action: other }),
    ),
  ];
  if (condition === null) return [...ofAnyRule, group("add-condition", index, literals, withCondition)];

  const places = Array.from({ length: countConditional(strategy) }, (_, place) => place);
  const chips = literalsIn(condition, []);
  // Without its only condition a rule is `otherwise`, which must come last.
  const mayDrop = chips.length > 1 || index === strategy.rules.length - 1;
  return [
    ...ofAnyRule,
    group("move-rule", index, places.toSpliced(index, 1), (to) => moveRule(strategy, index, to)),
    ...(["and", "or"] as const).map((joint) =>
      group("add-condition", index, literals, (added) => withCondition(joinPart(condition, [], joint, added))),
    ),
    ...chips.flatMap(({ path, test, denied }) => {
      const replace = (part: Condition | null): Strategy => withCondition(replacePart(condition, path, part));
      return [
        group("drop-condition", index, mayDrop ? [null] : [], replace),
        group("negate-condition", index, [fromLiteral({ test, denied: !denied })], replace),
        group("change-number", index, withOtherNumbers(test), (other) => replace(fromLiteral({ test: other, denied }))),
        group("change-condition", index, literals, replace),
      ];
    }),
  ];
}

function literalsIn(condition: Condition, path: Path): (Literal & { readonly path: Path })[] {
  const literal = asLiteral(condition);
  if (literal || isTest(condition)) return literal ? [{ ...literal, path }] : [];
  const parts = condition.kind === "not" ? [condition.of] : condition.parts;
  return parts.flatMap((part, index) => literalsIn(part, [...path, index]));
}

/** An edit of `before`, in words. */
export function describeEdit(before: Strategy, { kind, from, to, strategy }: Edit, language: Language): string {
  const [rule, place] = [from + 1, to + 1];
  const text = (of: Strategy, index: number): string => `"${printRule(at(of.rules, index), language)}"`;
  const action = (of: Strategy): string => `"${printAction(at(of.rules, from).action, language)}"`;
  const say = (en: string, it: string): string => (language === "it" ? it : en);
  switch (kind) {
    case "add-rule":
      return say(`Add ${text(strategy, to)} as rule ${place}.`, `Aggiungi ${text(strategy, to)} come regola ${place}.`);
    case "remove-rule":
      return say(`Remove rule ${rule}, ${text(before, from)}.`, `Togli la regola ${rule}, ${text(before, from)}.`);
    case "move-rule":
      return to < from
        ? say(`Move rule ${rule} above rule ${place}.`, `Sposta la regola ${rule} sopra la regola ${place}.`)
        : say(`Move rule ${rule} below rule ${place}.`, `Sposta la regola ${rule} sotto la regola ${place}.`);
    case "change-action":
      return say(
        `In rule ${rule}, change ${action(before)} to ${action(strategy)}.`,
        `Nella regola ${rule}, cambia ${action(before)} in ${action(strategy)}.`,
      );
    default:
      return say(`Change rule ${rule} to ${text(strategy, to)}.`, `Cambia la regola ${rule} in ${text(strategy, to)}.`);
  }
}

/** Says where an edit gains and where it loses, if it does both. The lists are by field. */
export function describeTradeOff(
  before: readonly number[],
  after: readonly number[],
  titles: readonly string[],
  language: Language,
): string | undefined {
  const [gains = [], losses = []] = [1, -1].map((sign) =>
    titles.filter((_, field) => sign * (at(after, field) - at(before, field)) > EPSILON),
  );
  if (gains.length === 0 || losses.length === 0) return undefined;
  const [better, worse] = [gains, losses].map((some) => listOf(some, "and", language));
  return language === "it"
    ? `Guadagna su ${better}, ma perde su ${worse}.`
    : `It gains on ${better}, but loses on ${worse}.`;
}
