import { type ReactElement, Suspense, useMemo } from "react";
import { START_OF_FILE } from "../../../base/errors.ts";
import type { Problem } from "../../../tanks/check/check.ts";
import { Button } from "../../ui/button.tsx";
import { lazyAhead } from "../../ui/lazy-ahead.ts";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { printForEditor } from "./comments.ts";
import { QuickFix } from "./quick-fix.tsx";
import { useEditorStrings } from "./strings.ts";
import type { Remark } from "./text-view.tsx";
import type { DraftReading } from "./use-reading.ts";

const TextView = lazyAhead(() => import("./text-view.tsx"));

export type Jump = Pick<Remark, "line" | "column">;

interface TextPaneProps {
  readonly reading: DraftReading;
  readonly problems: readonly Problem[];
  readonly firings: readonly number[] | undefined;
  readonly litRule: number | undefined;
  readonly jump: Jump | undefined;
  readonly onJump: (jump: Jump) => void;
  readonly onType: (source: string) => void;
  readonly onChange: (source: string) => void;
}

const MOST_LISTED = 5;

/** The text editor, with its errors and warnings spelled out below: a finger cannot hover over a squiggle. */
export function TextPane({
  reading,
  problems,
  firings,
  litRule,
  jump,
  onJump,
  onType,
  onChange,
}: TextPaneProps): ReactElement {
  const t = useEditorStrings();
  const language = useLanguage();
  const { source, strategy, errors } = reading;
  const remarks = useMemo(
    (): (Remark & { heading: string })[] => [
      ...errors.map(({ line = 1, column = 1, length = 0, text }) => {
        return {
          line,
          column,
          length,
          severity: "error" as const,
          message: text[language],
          heading: t("line", { line }),
        };
      }),
      ...problems.flatMap(({ rule, severity, text }) => {
        if (rule === null) return [];
        const place = strategy.rules[rule - 1]?.place ?? START_OF_FILE;
        return {
          ...place,
          severity: severity === "note" ? ("info" as const) : severity,
          message: text[language],
          heading: t("rule", { rule }),
        };
      }),
    ],
    [errors, problems, strategy, language, t],
  );
  const marks = useMemo(() => {
    const all = firings?.reduce((sum, count) => sum + count, 0) ?? 0;
    const rules = strategy.rules.map(({ place }, index) => {
      const count = firings?.[index + 1];
      const share = count === undefined ? "" : formatPercent(count / all, language, 0);
      return { line: place?.line ?? 1, rule: index + 1, share, isLit: index + 1 === litRule };
    });
    return [...rules, ...errors.map(({ line = 1 }) => ({ line, rule: "!" as const, share: "", isLit: false }))];
  }, [strategy, errors, firings, litRule, language]);
  return (
    <div className="stack">
      <Suspense fallback={<div className="code" />}>
        <TextView source={source} label={t("textLabel")} remarks={remarks} marks={marks} jump={jump} onType={onType} />
      </Suspense>
      <div className="stack remarks" aria-live="polite">
        {remarks.slice(0, MOST_LISTED).map(({ line, column, severity, message, heading }, index) => (
          <div key={`${line} ${message}`} className={`notice ${severity}`}>
            <button type="button" onClick={() => onJump({ line, column })}>
              <b>{heading}:</b> {message}
            </button>
            <QuickFix source={source} error={errors[index]} onChange={onChange} />
          </div>
        ))}
      </div>
      <div className="row spread">
        <span className="small soft completion-help">{t("completionHelp")}</span>
        {errors.length === 0 && strategy.rules.length > 0 && strategy.language !== language && (
          <Button size="compact" onClick={() => onChange(printForEditor(strategy, language))}>
            {t("translate")}
          </Button>
        )}
      </div>
    </div>
  );
}
