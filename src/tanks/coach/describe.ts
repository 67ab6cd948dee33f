import { at } from "../../base/errors.ts";
import type { Language } from "../../base/language.ts";
import { printAction, printRule } from "../language/print.ts";
import type { Strategy } from "../language/strategy.ts";
import type { Edit } from "./edits.ts";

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
