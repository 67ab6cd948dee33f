import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import type { InputError } from "../../../base/errors.ts";
import type { Problem } from "../../../tanks/check/check.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { modesOf, type Strategy } from "../../../tanks/language/strategy.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Narration, Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { Card } from "./card.tsx";
import { CardDialog } from "./card-dialogs.tsx";
import type { CardCommands, FocusTarget, Pointer, Task } from "./card-tasks.ts";
import { printForEditor } from "./comments.ts";
import { ModesContext } from "./mode-input.tsx";
import { useEditorStrings } from "./strings.ts";

interface CardsProps {
  readonly strategy: Strategy;
  readonly problems: readonly Problem[];
  readonly firings: readonly number[] | undefined;
  readonly worths: readonly number[] | undefined;
  readonly pointer: Pointer | undefined;
  readonly litRule: number | undefined;
  readonly onChange: (source: string) => void;
}

/** One card for each rule. Only the text is kept, so every edit prints it anew. */
export function Cards({ strategy, problems, firings, worths, pointer, litRule, onChange }: CardsProps): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const root = useRef<HTMLDivElement>(null);
  const [task, setTask] = useState<Task>();
  const [focusTarget, setFocusTarget] = useState<FocusTarget>();
  const [refusal, setRefusal] = useState<InputError>();
  const [toolsOn, setToolsOn] = useState<number>();
  const textLanguage = strategy.rules.length > 0 ? strategy.language : language;

  const commands = useMemo<CardCommands>(
    () => ({
      open: setTask,
      showTools: setToolsOn,
      apply(edited, where) {
        const source = printForEditor(edited, textLanguage);
        const [error] = readStrategy(source).errors;
        setRefusal(error);
        if (error) return false;
        setTask(undefined);
        onChange(source);
        setFocusTarget(where);
        // The tools follow a rule that is moved, and open on a new one, which is often moved next.
        setToolsOn((old) => (where?.control ? where.rule : where?.news ? undefined : old));
        return true;
      },
    }),
    [onChange, textLanguage],
  );
  useEffect(() => {
    if (focusTarget && root.current) land(root.current, focusTarget);
  }, [focusTarget]);

  useEffect(() => {
    const pointed =
      pointer && (root.current?.querySelector(".proposed") ?? root.current?.querySelector(".pointed, .outgoing"));
    pointed?.scrollIntoView({ block: "nearest" });
  }, [pointer]);

  const modes = useMemo(() => modesOf(strategy), [strategy]);
  const allFirings = firings?.reduce((sum, count) => sum + count, 0) ?? 0;
  const numbers = strategy.rules.map((_, index) => index + 1);
  const { edit, isShown } = pointer ?? {};
  const cards = numbers.map((rule) => (
    <Card
      key={rule}
      strategy={strategy}
      index={rule - 1}
      problem={problems.find((problem) => problem.rule === rule)}
      share={firings && (firings[rule] ?? 0) / allFirings}
      worth={worths?.[rule - 1]}
      part={edit?.kind !== "add-rule" && edit?.from === rule - 1 ? (isShown ? "outgoing" : "pointed") : undefined}
      isLit={rule === litRule}
      showsTools={rule - 1 === toolsOn}
      commands={commands}
    />
  ));
  if (edit && isShown && edit.kind !== "remove-rule") {
    const proposed = <Card key="new" part="proposed" strategy={edit.strategy} index={edit.to} commands={commands} />;
    cards.splice(edit.kind === "add-rule" || edit.to < edit.from ? edit.to : edit.to + 1, 0, proposed);
  } else if (edit?.kind === "add-rule") {
    cards.splice(
      edit.to,
      0,
      <li key="new" className="rule-gap pointed">
        {t("newRuleHere")}
      </li>,
    );
  }
  const comment = (which: "preface" | "postscript"): ReactElement | false =>
    strategy[which].length > 0 && (
      <button type="button" className="comment" title={t(`${which}Label`)} onClick={() => setTask({ kind: which })}>
        {strategy[which].map((line) => line.trim() || "#").join("\n")}
      </button>
    );
  return (
    <ModesContext value={modes}>
      <div ref={root} className="cards stack">
        {comment("preface")}
        {numbers.length === 0 && <p className="soft">{t("empty")}</p>}
        <ol className="plain-list stack" aria-label={t("rules")}>
          {cards}
        </ol>
        {comment("postscript")}
        <Button icon="plus" data-control="add" onClick={() => setTask({ kind: "new-condition" })}>
          {t("addRule")}
        </Button>
        <Narration>{focusTarget?.news}</Narration>
        {task && (!("rule" in task) || task.rule < numbers.length) && (
          <CardDialog task={task} strategy={strategy} commands={commands} />
        )}
        {refusal && (
          <Dialog title={t("refused")} onClose={() => setRefusal(undefined)}>
            <Notice tone="error">{t("refusedBecause", { cause: refusal.text[language] })}</Notice>
          </Dialog>
        )}
      </div>
    </ModesContext>
  );
}

function land(root: HTMLElement, { rule, control }: FocusTarget): void {
  const card = root.querySelector(`[data-rule="${rule}"]`);
  if (!control && (card?.contains(document.activeElement) || root.querySelector("dialog"))) return;
  const target =
    card?.querySelector(control ? `[data-control="${control}"]` : "button") ??
    root.querySelector('[data-control="add"]');
  if (target instanceof HTMLElement) target.focus();
}
