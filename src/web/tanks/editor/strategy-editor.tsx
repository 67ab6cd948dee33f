import "./cards.css";
import "./code.css";
import "./palette.css";
import { memo, type ReactElement, type ReactNode, useMemo, useState } from "react";
import type { Problem } from "../../../tanks/check/check.ts";
import type { Field } from "../../../tanks/field/field.ts";
import { Button } from "../../ui/button.tsx";
import { Segments } from "../../ui/inputs.tsx";
import { Narration, Notice } from "../../ui/notice.tsx";
import { defineStore, useStore } from "../../ui/storage.ts";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import type { Pointer } from "./card-tasks.ts";
import { Cards } from "./cards.tsx";
import { QuickFix } from "./quick-fix.tsx";
import { useEditorStrings } from "./strings.ts";
import { type Jump, TextPane } from "./text-pane.tsx";
import { useHistory, useUndoKeys } from "./use-history.ts";
import type { DraftReading } from "./use-reading.ts";

const VIEWS = ["cards", "text"] as const;
const viewStore = defineStore<(typeof VIEWS)[number]>({
  key: "tanks.view",
  version: 1,
  initial: () => "cards",
  read: (stored) => VIEWS.find((view) => view === stored),
});

const NO_PROBLEMS: readonly Problem[] = [];

interface StrategyEditorProps {
  readonly reading: DraftReading;
  readonly onChange: (source: string) => void;
  /** The turns on which no rule was used, and then those of each rule as the rules now stand. */
  readonly firings?: readonly number[] | undefined;
  /** For each rule, the score that is lost without it. */
  readonly worths?: readonly number[] | undefined;
  readonly pointer?: Pointer | undefined;
  readonly litRule: number | undefined;
  /** A lesson has a goal and hints of its own, and shooting may be no part of them. */
  readonly isLesson?: boolean;
  /** Where it is to fight, and at which level. */
  readonly fields?: readonly Field[];
  readonly level?: number;
  /** Shown in the toolbar. */
  readonly badge?: ReactNode;
}

/** One strategy, as cards or as text, with the checker's warnings in place. Another strategy needs another `key`. */
export const StrategyEditor = memo(function StrategyEditor(props: StrategyEditorProps): ReactElement {
  const { reading, onChange, isLesson, fields, level, badge, worths, pointer } = props;
  const t = useEditorStrings();
  const language = useLanguage();
  const [view, setView] = useStore(viewStore);
  const [jump, setJump] = useState<Jump>();
  const history = useHistory(reading.source, onChange, reading.strategyKey);
  const undoKeys = useUndoKeys(history);
  const request = useMemo(() => ({ rules: reading.rules, fields, level }), [reading.rules, fields, level]);
  const checked = useJob("check", request).latest;

  // While a line cannot be read the rules are numbered differently, so what was said of them no longer fits.
  const [error] = reading.errors;
  const found = !error && checked?.request === request ? checked.reply : NO_PROBLEMS;
  const problems = useMemo(() => found.filter(({ code }) => !isLesson || code !== "never-shoots"), [found, isLesson]);
  // The text view reads out its own list of the rules' problems.
  const spoken = problems
    .filter(({ rule }) => rule === null || view === "cards")
    .map(({ rule, text }) => (rule === null ? text[language] : `${t("rule", { rule })}: ${text[language]}`));
  // While the coach suggests an edit, only the rule that it is about is lit.
  const meant = view === "text" && pointer && pointer.edit.kind !== "add-rule" ? pointer.edit.from + 1 : undefined;
  const [firings, litRule] = error ? [] : [props.firings, pointer ? meant : props.litRule];
  const idleShare = firings ? (firings[0] ?? 0) / firings.reduce((sum, count) => sum + count, 0) : 0;

  return (
    <section ref={undoKeys} className="editor" aria-label={t("rules")}>
      <div className="editor-tools">
        <Segments
          label={t("view")}
          hideLabel
          choices={VIEWS.map((value) => ({ value, label: t(value) }))}
          value={view}
          onChange={(chosen) => {
            setJump(undefined);
            setView(chosen);
          }}
        />
        {(history.canUndo || history.canRedo) && (
          <>
            <Button look="quiet" icon="undo" label={t("undo")} disabled={!history.canUndo} onClick={history.undo} />
            <Button look="quiet" icon="redo" label={t("redo")} disabled={!history.canRedo} onClick={history.redo} />
          </>
        )}
        {badge}
      </div>
      <div className="editor-body stack">
        {view === "text" ? (
          <TextPane
            {...{ reading, problems, firings, litRule, jump, onChange }}
            onJump={setJump}
            onType={history.type}
          />
        ) : error ? (
          <Notice tone="error">
            <div className="stack">
              <p>
                <b>{t("line", { line: error.line ?? 1 })}:</b> {error.text[language]}
              </p>
              <p>{t("cardsLocked")}</p>
              <QuickFix source={reading.source} error={error} onChange={onChange} />
              <Button
                onClick={() => {
                  setJump({ line: error.line ?? 1, column: error.column ?? 1 });
                  setView("text");
                }}
              >
                {t("mendInText")}
              </Button>
            </div>
          </Notice>
        ) : (
          <Cards strategy={reading.strategy} {...{ problems, firings, worths, pointer, litRule, onChange }} />
        )}
        {problems.map(
          ({ rule, code, text }) =>
            rule === null && (
              <Notice key={code} tone="warning">
                {text[language]}
              </Notice>
            ),
        )}
        {firings && firings.length > 1 && (
          <p className="small soft">
            {t(view === "text" ? "sharesHelp" : "worthHelp")}{" "}
            {idleShare > 0 && t("idle", { share: formatPercent(idleShare, language, 0) })}
          </p>
        )}
        <Narration>{spoken.join(" ")}</Narration>
      </div>
    </section>
  );
});
