import "./coach.css";
import { type ReactElement, type ReactNode, useState } from "react";
import { at } from "../../../base/errors.ts";
import type { Advice } from "../../../tanks/coach/coach.ts";
import { describeTradeOff } from "../../../tanks/coach/edits.ts";
import type { Tip } from "../../../tanks/coach/shortlist.ts";
import type { Field } from "../../../tanks/field/field.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { printAction } from "../../../tanks/language/print.ts";
import { Button, type ButtonProps } from "../../ui/button.tsx";
import { formatNumber, formatPercent, useLanguage } from "../../ui/strings.ts";
import { printForEditor } from "../editor/comments.ts";
import { Change } from "../score-parts.tsx";
import { useTankStrings } from "../strings.ts";
import { useCoachStrings } from "./strings.ts";
import type { Coach } from "./use-coach.ts";

interface CoachCardProps {
  readonly coach: Coach;
  /** Those that the advice is about. */
  readonly fields: readonly Field[];
  readonly source: string;
  readonly onChange: (source: string) => void;
  readonly onWatch: (turned: Tip["turned"]) => void;
}

/** What the coach says, over one main button that keeps the focus from step to step. */
export function CoachCard({ coach, fields, source, onChange, onWatch }: CoachCardProps): ReactElement {
  const t = useCoachStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const [applied, setApplied] = useState<{ readonly before: string; readonly after: string }>();
  const { talk, advice, tip, progress, failure } = coach;
  const apply = ({ strategy, turned }: Tip): void => {
    const after = printForEditor(strategy, source.trim() === "" ? language : strategy.language);
    setApplied({ before: source, after });
    onChange(after);
    onWatch(turned);
  };

  let words: ReactNode;
  let main: ButtonProps = { icon: "bulb", children: t("ask"), disabled: !coach.ask, onClick: coach.ask };
  let other: ButtonProps | undefined;
  if (!talk) {
    if (applied?.after === source) {
      words = <p>{t("applied")}</p>;
      other = { icon: "undo", children: t("undo"), onClick: () => onChange(applied.before) };
    }
  } else if (advice && tip) {
    const { step, index } = talk;
    const count = advice.suggestions.length;
    words = <Hint {...{ advice, tip, step, fields }} tried={progress?.tried} />;
    if (progress !== undefined) main = { children: t("settle"), onClick: () => coach.goTo(1, index) };
    else if (step === 3) main = { icon: "check", children: t("apply"), onClick: () => apply(tip) };
    else if (step === coach.lastStep) main = { children: t("tryIt"), onClick: coach.close };
    else
      main = { children: t(step === 1 ? "whatKind" : "showMe"), onClick: () => coach.goTo(step === 1 ? 2 : 3, index) };
    if (count > 1 && progress === undefined) {
      const next = (index + 1) % count;
      other = { children: t("idea"), onClick: () => coach.goTo(1, next) };
    }
  } else {
    const tried = { count: advice?.candidates ?? 0 };
    const verdict = advice?.exact === false ? t("noneBeyondMargin", tried) : t("none", tried);
    words = (
      <p>
        {failure
          ? shared("jobFailed", { cause: failure })
          : progress === undefined
            ? verdict
            : t(progress.stage, { tried: progress.tried })}
      </p>
    );
    main = { children: t(progress === undefined ? "close" : "stop"), onClick: coach.close };
  }
  return (
    <div className={words ? "coach speaking" : "coach"}>
      {/* Silent while the best so far keeps changing. */}
      <div className="coach-words" aria-live="polite" aria-busy={progress !== undefined}>
        {words}
      </div>
      {tip && (
        <Button
          className="coach-close"
          look="quiet"
          size="compact"
          icon="close"
          label={t("close")}
          onClick={coach.close}
        />
      )}
      {progress !== undefined && <progress value={progress.share} aria-label={t("searching")} />}
      <div className="coach-buttons">
        <Button {...main} />
        {other && <Button look="quiet" size="compact" {...other} />}
      </div>
    </div>
  );
}

interface HintProps {
  readonly advice: Advice<Tip>;
  readonly tip: Tip;
  readonly step: number;
  readonly fields: readonly Field[];
  /** While it searches. */
  readonly tried: number | undefined;
}

function Hint({ advice, tip, step, fields, tried }: HintProps): ReactElement {
  const t = useCoachStrings();
  const language = useLanguage();
  const { kind, from, to, strategy, score } = tip;
  const gain = 100 * (score - advice.score);
  const facts = { rule: from + 1, points: formatNumber(gain, language, gain < 0.1 ? 3 : 1) };
  const [before, after] = [advice.score, score].map((share) => formatPercent(share, language));
  const place = kind !== "add-rule" ? "oneChange" : from === 0 ? "newOnTop" : "newAfter";
  const titles = fields.map((field) => fieldTitle(field, language));
  const tradeOff = describeTradeOff(advice.fields, tip.fields, titles, language);
  const detail = (): string => {
    if (step === 1) return tried === undefined ? t("watch") : t("soFar", { tried, count: advice.candidates });
    if (step === 3) return t(advice.exact ? "exactly" : "about", { before: before ?? "", after: after ?? "" });
    if (kind === "add-rule") return t(kind, { action: printAction(at(strategy.rules, to).action, language) });
    return t(kind === "move-rule" ? (to < from ? "earlier" : "later") : kind);
  };
  return (
    <>
      <p>
        <b>{step === 3 ? tip.change[language] : t(place, place === "newAfter" ? { ...facts, rule: from } : facts)}</b>
      </p>
      <p>
        {detail()}{" "}
        {step < 3 && advice.margin && t("margin", { margin: formatNumber(100 * advice.margin, language, 1) })}
      </p>
      {tradeOff && <p className="trade-off">{tradeOff}</p>}
      {step === 3 && fields.length > 1 && (
        <p className="field-gains small">
          {[...titles.entries()].map(([index, title]) => (
            <span key={index}>
              <bdi>{title}</bdi> <Change gain={at(tip.fields, index) - at(advice.fields, index)} />
            </span>
          ))}
        </p>
      )}
    </>
  );
}
