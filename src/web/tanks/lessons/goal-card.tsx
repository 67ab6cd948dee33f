import "./lessons.css";
import type { ReactElement, ReactNode } from "react";
import { listOf } from "../../../base/language.ts";
import type { BattleStart } from "../../../tanks/duel/starts.ts";
import type { Terms } from "../../../tanks/lessons/lesson.ts";
import { wordLabel, wordsBeyond } from "../../../tanks/lessons/words.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import type { DraftReading } from "../editor/use-reading.ts";
import { useTankStrings } from "../strings.ts";
import { GoalText } from "./goal-text.tsx";
import { useLessonStrings } from "./strings.ts";
import type { Verdict } from "./use-verdict.ts";

interface GoalCardProps {
  readonly terms: Terms;
  readonly reading: DraftReading;
  readonly verdict: Verdict;
  readonly onWatch: (battle: BattleStart) => void;
  /** Offered once the goal is met. */
  readonly onward?: ReactNode;
}

export function GoalCard({ terms, reading, verdict, onWatch, onward }: GoalCardProps): ReactElement {
  const t = useLessonStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const { judgement } = verdict;
  const { failure, success } = judgement ?? {};
  // While the text has an error, the judgement is of some other text.
  const isReadable = reading.errors.length === 0;
  const { passed, achieved = 0, battles = 1, objection } = (isReadable && judgement) || {};
  const tally = t("tally", { count: achieved, battles, share: formatPercent(achieved / battles, language, 0) });
  const example = passed ? success : (failure ?? success);
  const beyond = wordsBeyond(terms.goal.words, reading.strategy).map((word) => `“${wordLabel(word, language)}”`);
  return (
    <section className={classes("goal card stack", passed && "passed")} aria-label={t("goal")}>
      <GoalText terms={terms} />
      <div className="goal-bar" aria-hidden="true">
        <span style={{ width: `${(100 * achieved) / battles}%` }} />
        <i style={{ left: `${terms.goal.percent}%` }} />
      </div>
      <p className="small figures" role="status">
        {passed && <strong>{t("solvedNow")} </strong>}
        {!isReadable ? t("unreadable") : judgement ? tally : shared("working")}
        {objection && <b> {t(objection, { words: listOf(beyond, "and", language) })}</b>}
      </p>
      {verdict.failure && <Notice tone="error">{shared("jobFailed", { cause: verdict.failure })}</Notice>}
      <div className="row">
        {passed && onward}
        {example && (
          <Button size="compact" icon="play" onClick={() => onWatch(example)}>
            {t(example === failure ? "watchFailure" : "watchSuccess")}
          </Button>
        )}
      </div>
    </section>
  );
}
