import { at } from "../../base/errors.ts";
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
import { type Condition, isTest, type Strategy, sameAction } from "../language/strategy.ts";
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

/** Every single edit of a strategy. */
export function editsOf(strategy: Strategy, words: Words): EditGroup[] {
  const places = Array.from({ length: countConditional(strategy) + 1 }, (_, place) => place);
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
  return groups.filter(({ size }) => size > 0);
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
