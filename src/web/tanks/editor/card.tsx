import { memo, type ReactElement, use } from "react";
import { at } from "../../../base/errors.ts";
import type { Problem } from "../../../tanks/check/check.ts";
import { changeRule, countConditional, moveRule, removeRule, replacePart } from "../../../tanks/language/edits.ts";
import { printAction, printKeyword } from "../../../tanks/language/print.ts";
import type { Condition, Strategy } from "../../../tanks/language/strategy.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import { ModeChip, modeStyle } from "../mode-chip.tsx";
import type { CardCommands, FocusTarget } from "./card-tasks.ts";
import { ConditionChips } from "./condition-chips.tsx";
import { ActionDiagram, TestDiagram } from "./diagrams.tsx";
import { ModesContext } from "./mode-input.tsx";
import { useEditorStrings } from "./strings.ts";

interface CardProps {
  readonly strategy: Strategy;
  readonly index: number;
  readonly problem?: Problem | undefined;
  /** The share of all turns on which it fired, and the score that is lost without it. */
  readonly share?: number | undefined;
  readonly worth?: number | undefined;
  /** Its part in the coach's edit. */
  readonly part?: "pointed" | "outgoing" | "proposed" | undefined;
  readonly isLit?: boolean;
  readonly showsTools?: boolean;
  readonly commands: CardCommands;
}

/** The least that shows as a tenth of a point. */
const LEAST_SHOWN = 0.0005;

/** The mode that a rule belongs to: one that it cannot hold without. */
function modeNeededBy(condition: Condition | null): string | undefined {
  if (condition?.kind === "sensor") return condition.mode;
  return condition?.kind === "and" ? condition.parts.map(modeNeededBy).find(Boolean) : undefined;
}

export const Card = memo(function Card(props: CardProps): ReactElement {
  const { strategy, index, problem, share, worth, part, isLit, showsTools } = props;
  const { apply, open, showTools } = props.commands;
  const t = useEditorStrings();
  const language = useLanguage();
  const { condition, action, switchTo, notes, remark } = at(strategy.rules, index);
  const modes = use(ModesContext);
  const mode = modeNeededBy(condition);
  const rule = index + 1;
  const move = (to: number, control?: FocusTarget["control"]): boolean =>
    apply(moveRule(strategy, index, to), { rule: to, control, news: t("moved", { rule: to + 1 }) });
  const remove = (): boolean => apply(removeRule(strategy, index), { rule: index, news: t("deleted", { rule }) });
  const coverer = problem?.coveredBy?.[0];
  const comments = [...notes, ...(remark === undefined ? [] : [remark])];
  return (
    <li
      className={classes("rule-card", isLit && "lit", mode && "in-mode", part)}
      inert={part === "proposed"}
      style={mode ? modeStyle(modes, mode) : undefined}
      aria-label={t("rule", { rule })}
      aria-current={isLit || undefined}
      data-rule={part === "proposed" ? undefined : index}
    >
      <div className="rule-margin">
        <span className="rule-number">{part === "proposed" ? "+" : rule}</span>
        {share !== undefined && worth !== undefined && <Worth share={share} worth={worth} />}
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
          <Button
            look="quiet"
            size="compact"
            icon="more"
            className="rule-tools-switch"
            label={t("toolsFor", { rule })}
            aria-expanded={showsTools === true}
            onClick={() => showTools(showsTools ? undefined : index)}
          />
        </div>
        {showsTools && (
          <div className="rule-tools">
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
            <Button look="quiet" size="compact" icon="trash" label={t("deleteRule")} onClick={remove} />
            <Button
              look="quiet"
              size="compact"
              icon="edit"
              label={t("moreFor", { rule })}
              onClick={() => open({ kind: "more", rule: index })}
            />
          </div>
        )}
        {comments.length > 0 && <p className="comment">{comments.map((line) => line.trim()).join("\n")}</p>}
      </div>
      {!problem && worth !== undefined && worth <= -LEAST_SHOWN && (
        <p className="rule-harm">{t("harms", { points: formatNumber(-100 * worth, language, 1) })}</p>
      )}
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

function Worth({ share, worth }: { readonly share: number; readonly worth: number }): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const size = Math.abs(worth) * 100;
  const points =
    Math.abs(worth) < LEAST_SHOWN
      ? "0"
      : `${worth > 0 ? "+" : "−"}${formatNumber(size, language, size < 9.95 ? 1 : 0)}`;
  const label = t("worth", { points, share: formatPercent(share, language, 0) });
  return (
    <span
      className={classes("rule-worth figures", worth >= LEAST_SHOWN && "gained", worth <= -LEAST_SHOWN && "dropped")}
      role="img"
      aria-label={label}
      title={label}
    >
      {points}
    </span>
  );
}
