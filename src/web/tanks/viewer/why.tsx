import "./why.css";
import { type ReactElement, useDeferredValue, useMemo, useRef } from "react";
import { at } from "../../../base/errors.ts";
import { explainStep, type Finding, type RuleVerdict } from "../../../tanks/battle/explain.ts";
import type { Battle, Step } from "../../../tanks/battle/record.ts";
import { changedStepOf } from "../../../tanks/battle/timeline.ts";
import { printAction, printCondition, printMode, printRule } from "../../../tanks/language/print.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Narration } from "../../ui/notice.tsx";
import { formatNumber, useLanguage } from "../../ui/strings.ts";
import { useViewerStrings } from "./strings.ts";
import { askWhy, latestStepOf, type Playback } from "./use-playback.ts";

/** Explains the step on show: the rule that fired, and what failed in each rule above it. */
export function Why({ playback }: { readonly playback: Playback }): ReactElement {
  const t = useViewerStrings();
  const { battle, playing, played, focus, names, step } = playback;
  // A defeat ends on the winner's move, and the question then is about one's own.
  const asked = playback.isOver && battle.tanks[focus]?.strategy ? latestStepOf(playback, focus) : played - 1;
  const index = playing || !playback.explains ? -1 : asked;
  // Explaining replays the battle so far, which must not hold up a drag of the scrubber.
  const shown = useDeferredValue(useMemo(() => ({ battle, index }), [battle, index]));
  const isExplained = shown.battle === battle && shown.index >= 0 && index >= 0;
  const verdicts = useMemo(
    () => (isExplained ? explainStep(shown.battle, shown.index) : undefined),
    [isExplained, shown],
  );
  const outcomeOf = useOutcome();
  const ask = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    playback.setExplains(false);
    ask.current?.focus();
  };
  return (
    <section className="why card stack" aria-label={t("why")}>
      <div className="row spread">
        <h2>{t("why")}</h2>
        <Button
          ref={ask}
          size="compact"
          className="why-ask"
          disabled={isExplained && step?.tank === focus}
          onClick={() => askWhy(playback)}
        >
          <Emblem index={focus} />
          <span>{t("whyMine")}</span>
          <span className="visually-hidden">({names[focus]})</span>
        </Button>
        {isExplained && <Button look="quiet" size="compact" icon="close" label={t("whyClose")} onClick={close} />}
      </div>
      {isExplained ? (
        <Explanation playback={playback} index={shown.index} verdicts={verdicts} />
      ) : (
        battle.tanks[focus]?.strategy && <p className="small soft">{t("whyHelp")}</p>
      )}
      <Narration>
        {isExplained &&
          (verdicts?.map((verdict, index) => `${t("whyRule", { rule: index + 1 })} ${outcomeOf(verdict)}.`).join(" ") ??
            t(whyUnexplained(battle, shown.index)))}
      </Narration>
    </section>
  );
}

const whyUnexplained = (battle: Battle, index: number): "whyChanged" | "whySecret" =>
  changedStepOf(battle) === index ? "whyChanged" : "whySecret";

interface ExplanationProps {
  readonly playback: Playback;
  readonly index: number;
  readonly verdicts: ReturnType<typeof explainStep>;
}

function Explanation({ playback, index, verdicts }: ExplanationProps): ReactElement {
  const t = useViewerStrings();
  const language = useLanguage();
  const { battle, names } = playback;
  const { turn, tank, action, rule: firedRule } = at(battle.steps, index);
  const outcomeOf = useOutcome();
  const everFired = useMemo(
    () => new Set(battle.steps.filter((step) => step.tank === tank).map((step) => step.rule)),
    [battle, tank],
  );
  const rules = (at(battle.tanks, tank).strategy?.rules ?? []).map((rule, position) => ({
    rule,
    number: position + 1,
  }));
  return (
    <>
      <p className="why-choice">
        <Emblem index={tank} /> {t("whyChose", { turn, name: at(names, tank), action: printAction(action, language) })}
      </p>
      {!verdicts && <p className="small soft">{t(whyUnexplained(battle, index))}</p>}
      <ol className="why-rules plain-list">
        {rules.map(({ rule, number }) => {
          const verdict = verdicts?.[number - 1];
          const isUnused = playback.isRevealed && !everFired.has(number);
          const firesIt = (step: Step): boolean => step.tank === tank && step.rule === number;
          return (
            <li key={number} className={verdict?.held ? "fired" : verdict ? "failed" : "unreached"}>
              <span className="rule-number">{number}</span>
              <div>
                <p>{printRule(rule, language)}</p>
                <p className={verdict ? "why-outcome" : "visually-hidden"}>
                  {verdict ? outcomeOf(verdict) : t("notReached")}
                </p>
              </div>
              <Button
                look="quiet"
                size="compact"
                icon="fast"
                label={t(isUnused ? "neverFired" : "nextFiring", { rule: number })}
                disabled={isUnused}
                onClick={() => playback.seekNext(firesIt)}
              />
            </li>
          );
        })}
      </ol>
      {firedRule === 0 && <p className="small">{t("whyNoRule")}</p>}
      {!playback.isOver && <p className="small soft">{t("whyOutline")}</p>}
    </>
  );
}

function useOutcome(): (verdict: RuleVerdict) => string {
  const t = useViewerStrings();
  const language = useLanguage();
  const describe = ({ wanted, readings: [left, right], mode }: Finding): string => {
    const test = wanted.kind === "not" ? wanted.of : wanted;
    const words = printCondition(wanted, language);
    if (mode) return `${words} (${t("was", { value: printMode(mode, language) })})`;
    if (left === undefined) return words;
    if (test.kind !== "comparison") return `${words} (${t("drew", { draw: formatNumber(left, language, 2) })})`;
    return `${words} (${typeof test.right === "number" ? t("was", { value: left }) : t("against", { left, right: right ?? 0 })})`;
  };
  return ({ held, findings }) => (held ? t("fired") : `${t("failed")} ${findings.map(describe).join("; ")}`);
}
