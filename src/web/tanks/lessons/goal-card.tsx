import type { ReactElement } from "react";
import { Link } from "react-router";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import type { Judgement, Lesson } from "../../../tanks/lessons/lesson.ts";
import { Button, classes } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { formatPercent, useLanguage } from "../../ui/strings.ts";
import { useTankStrings } from "../strings.ts";
import { useLessonStrings } from "./strings.ts";

interface GoalCardProps {
  readonly lesson: Lesson;
  readonly next: Lesson | undefined;
  readonly judgement: Judgement | undefined;
  /** While the text has an error, the judgement is of some other text. */
  readonly isReadable: boolean;
  readonly onWatch: (battle: DuelBattle) => void;
}

export function GoalCard({ lesson: { goal }, next, judgement, isReadable, onWatch }: GoalCardProps): ReactElement {
  const t = useLessonStrings();
  const working = useTankStrings()("working");
  const language = useLanguage();
  const { failure, success } = judgement ?? {};
  const { passed, achieved = 0, battles = 1, objection } = (isReadable && judgement) || {};
  const tally = t("tally", { achieved, battles, share: formatPercent(achieved / battles, language, 0) });
  const example = passed ? success : (failure ?? success);
  return (
    <section className={classes("goal card stack", passed && "passed")} aria-label={t("goal")}>
      <p>
        <b>{t("goal")}:</b> {t(`${goal.kind}${goal.percent === 100 ? "All" : "Some"}`, { percent: goal.percent })}{" "}
        {goal.mostRules && t("mostRules", { count: goal.mostRules })}
      </p>
      <div className="goal-bar" aria-hidden="true">
        <span style={{ width: `${(100 * achieved) / battles}%` }} />
        <i style={{ left: `${goal.percent}%` }} />
      </div>
      <p className="small figures" role="status">
        {passed && <strong>{t("solvedNow")} </strong>}
        {!isReadable ? t("unreadable") : judgement ? tally : working}
        {objection && <b> {t(objection)}</b>}
      </p>
      <div className="row">
        {passed && (
          <Link className="button compact primary" to={next ? `/tanks/lessons/${next.id}` : "/tanks/workshop"}>
            {t(next ? "next" : "toWorkshop")} <Icon name="next" />
          </Link>
        )}
        {example && (
          <Button size="compact" icon="play" onClick={() => onWatch(example)}>
            {t(example === failure ? "watchFailure" : "watchSuccess")}
          </Button>
        )}
      </div>
    </section>
  );
}
