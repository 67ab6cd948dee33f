import { memo, type ReactElement, use } from "react";
import { at } from "../../../base/errors.ts";
import type { Problem } from "../../../tanks/check/check.ts";
import { changeRule, countConditional, moveRule, removeRule, replacePart } from "../../../tanks/language/edits.ts";
import { printAction, printKeyword } from "../../../tanks/language/print.ts";
import type { Condition, Strategy } from "../../../tanks/language/strategy.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { ModeChip, modeStyle } from "../mode-chip.tsx";
import type { CardCommands, Landing } from "./card-tasks.ts";
import { ConditionChips } from "./condition-chips.tsx";
import { ActionDiagram, TestDiagram } from "./diagrams.tsx";
import { ModesContext } from "./mode-input.tsx";
import { useEditorStrings } from "./strings.ts";

interface CardProps {
  readonly strategy: Strategy;
  readonly index: number;
  readonly problem: Problem | undefined;
  readonly firings: number | undefined;
  readonly allFirings: number;
  readonly isLit: boolean;
  readonly commands: CardCommands;
}

/** The mode that a rule belongs to: one that it cannot hold without. */
function modeNeededBy(condition: Condition | null): string | undefined {
  if (condition?.kind === "sensor") return condition.mode;
  return condition?.kind === "and" ? condition.parts.map(modeNeededBy).find(Boolean) : undefined;
}

export const Card = memo(function Card(props: CardProps): ReactElement {
  const { strategy, index, problem, firings, allFirings, isLit } = props;
  const { apply, open } = props.commands;
  const t = useEditorStrings();
  const language = useLanguage();
  const { condition, action, switchTo, notes, remark } = at(strategy.rules, index);
  const modes = use(ModesContext);
  const mode = modeNeededBy(condition);
  const rule = index + 1;
  const move = (to: number, control?: Landing["control"]): void =>
    apply(moveRule(strategy, index, to), { rule: to, control, news: t("moved", { rule: to + 1 }) });
  const remove = (): void => apply(removeRule(strategy, index), { rule: index, news: t("deleted", { rule }) });
  const coverer = problem?.coveredBy?.[0];
  const share = firings === undefined ? undefined : formatPercent(firings / allFirings, language, 0);
  const comments = [...notes, ...(remark === undefined ? [] : [remark])];
  return (
    <li
      className={classes("rule-card", isLit && "lit", mode && "in-mode")}
      style={mode ? modeStyle(modes, mode) : undefined}
      aria-label={t("rule", { rule })}
      aria-current={isLit || undefined}
      data-rule={index}
    >
      <div className="rule-margin">
        <span className="rule-number">{rule}</span>
        {share && (
          <span
            className="rule-share figures"
            role="img"
            aria-label={t("firedShare", { share, count: firings ?? 0 })}
            title={t("firedShare", { share, count: firings ?? 0 })}
          >
            {share}
          </span>
        )}
      </div>
      <div className="rule-body">
        <div className="chips">
          {condition ? (
            <>
              <span className="keyword">{printKeyword("if", language)}</span>
              <ConditionChips
                condition={condition}
                path={[]}
                onOpen={(path) => open({ kind: "condition", rule: index, path })}
                onReplace={(path, part) =>
                  apply(changeRule(strategy, index, { condition: replacePart(condition, path, part) }), { rule: index })
                }
              />
            </>
          ) : (
            <button type="button" className="chip" onClick={() => open({ kind: "condition", rule: index, path: [] })}>
              <TestDiagram test={null} />
              {printKeyword("otherwise", language)}
            </button>
          )}
        </div>
        <div className="chips">
          {condition && <span className="keyword">{printKeyword("action", language)}</span>}
          <button
            type="button"
            className="chip action"
            data-control="action"
            onClick={() => open({ kind: "action", rule: index })}
          >
            <ActionDiagram action={action} />
            {printAction(action, language)}
            {switchTo && (
              <span>
                {printKeyword("switch", language)} <ModeChip modes={modes} name={switchTo} />
              </span>
            )}
          </button>
          <span className="rule-tools">
            {condition && (
              <>
                <Button
                  look="quiet"
                  size="compact"
                  icon="plus"
                  label={t("addCondition", { rule })}
                  onClick={() =>
                    open({ kind: "join", rule: index, path: [], joint: condition.kind === "or" ? "or" : "and" })
                  }
                />
                <Button
                  look="quiet"
                  size="compact"
                  icon="up"
                  data-control="up"
                  label={t("moveUp", { rule })}
                  disabled={index === 0}
                  onClick={() => move(index - 1, "up")}
                />
                <Button
                  look="quiet"
                  size="compact"
                  icon="down"
                  data-control="down"
                  label={t("moveDown", { rule })}
                  disabled={rule === countConditional(strategy)}
                  onClick={() => move(index + 1, "down")}
                />
              </>
            )}
            <Button
              look="quiet"
              size="compact"
              icon="more"
              label={t("moreFor", { rule })}
              onClick={() => open({ kind: "more", rule: index })}
            />
          </span>
        </div>
        {comments.length > 0 && <p className="comment">{comments.map((line) => line.trim()).join("\n")}</p>}
      </div>
      {problem && (
        <Notice tone={problem.severity === "warning" ? "warning" : "info"}>
          {problem.text[language]}
          {problem.code === "never-fires" && (
            <div className="row">
              {condition && coverer !== undefined && (
                <Button size="compact" onClick={() => move(coverer - 1)}>
                  {t("moveAbove", { rule: coverer })}
                </Button>
              )}
              <Button size="compact" onClick={remove}>
                {t("deleteRule")}
              </Button>
            </div>
          )}
        </Notice>
      )}
    </li>
  );
});
