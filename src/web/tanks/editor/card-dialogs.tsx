import type { ReactElement } from "react";
import { at } from "../../../base/errors.ts";
import type { Language } from "../../../base/language.ts";
import {
  asLiteral,
  changeRule,
  countConditional,
  insertRule,
  joinPart,
  partAt,
  replacePart,
} from "../../../tanks/language/edits.ts";
import { printCondition, printKeyword } from "../../../tanks/language/print.ts";
import { type Condition, type Rule, type Strategy, testsIn } from "../../../tanks/language/strategy.ts";
import { useLanguage } from "../../ui/strings.ts";
import { ActionPalette } from "./action-palette.tsx";
import type { CardCommands, Task } from "./card-tasks.ts";
import { ConditionPalette } from "./condition-palette.tsx";
import { CommentDialog, RuleDialog } from "./rule-dialog.tsx";

interface CardDialogProps {
  readonly task: Task;
  readonly strategy: Strategy;
  readonly commands: CardCommands;
}

function upToAction(condition: Condition | null, language: Language): string {
  if (!condition) return printKeyword("otherwise", language);
  return `${printKeyword("if", language)} ${printCondition(condition, language)} ${printKeyword("action", language)}`;
}

/** The dialog for a task, and what its answer does to the strategy. */
export function CardDialog({ task, strategy, commands }: CardDialogProps): ReactElement | null {
  const language = useLanguage();
  const { apply, open } = commands;
  const close = (): void => open(undefined);
  const end = countConditional(strategy);
  const lacksOtherwise = end === strategy.rules.length;
  const change = (rule: number, changed: Partial<Rule>): boolean =>
    apply(changeRule(strategy, rule, changed), { rule });
  const opening = printKeyword("if", language);

  switch (task.kind) {
    case "new-condition":
      return (
        <ConditionPalette
          offersOtherwise={lacksOtherwise}
          opening={opening}
          confirm="next"
          onDone={(condition) => open({ kind: "new-action", condition })}
          onClose={close}
        />
      );
    case "new-action": {
      const { condition } = task;
      const add = (outcome: Pick<Rule, "action" | "switchTo">): boolean =>
        apply(insertRule(strategy, end, { condition, ...outcome, notes: [] }), { rule: end, control: "action" });
      return (
        <ActionPalette
          initial={{ action: { verb: "shoot" } }}
          opening={upToAction(condition, language)}
          onDone={add}
          onClose={close}
        />
      );
    }
    case "action": {
      const { condition, action, switchTo } = at(strategy.rules, task.rule);
      return (
        <ActionPalette
          initial={{ action, switchTo }}
          opening={upToAction(condition, language)}
          onDone={(chosen) => change(task.rule, chosen)}
          onClose={close}
        />
      );
    }
    case "condition": {
      const { rule, path } = task;
      const { condition } = at(strategy.rules, rule);
      const put = (part: Condition | null): boolean =>
        change(rule, { condition: condition ? replacePart(condition, path, part) : part });
      return (
        <ConditionPalette
          initial={condition && asLiteral(partAt(condition, path))}
          offersOtherwise={path.length === 0 && (lacksOtherwise || !condition)}
          opening={path.length === 0 ? opening : "…"}
          confirm="done"
          onDone={put}
          onJoin={(part, joint) => put(part) && open({ kind: "join", rule, path, joint })}
          onRemove={condition && testsIn(condition).length > 1 ? () => put(null) : undefined}
          onClose={close}
        />
      );
    }
    case "join": {
      const { rule, path, joint } = task;
      const { condition } = at(strategy.rules, rule);
      if (!condition) return null;
      return (
        <ConditionPalette
          key="join"
          offersOtherwise={false}
          opening={`${printCondition(partAt(condition, path), language)} ${printKeyword(joint, language)}`}
          confirm="done"
          onDone={(added) => added && change(rule, { condition: joinPart(condition, path, joint, added) })}
          onClose={close}
        />
      );
    }
    case "more":
      return <RuleDialog strategy={strategy} index={task.rule} commands={commands} />;
    default:
      return <CommentDialog strategy={strategy} which={task.kind} commands={commands} />;
  }
}
