import "./lessons.css";
import { type ReactElement, useCallback, useDeferredValue, useEffect, useMemo, useRef } from "react";
import { useParams } from "react-router";
import { at } from "../../../base/errors.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { Button } from "../../ui/button.tsx";
import { useRemembered } from "../../ui/memory.ts";
import { NotFound } from "../../ui/not-found.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useMediaQuery, usePageTitle } from "../../ui/page-hooks.ts";
import { Prose } from "../../ui/prose.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import { StrategyEditor } from "../editor/strategy-editor.tsx";
import { useReading } from "../editor/use-reading.ts";
import { useTankStrings } from "../strings.ts";
import { Gauges } from "../viewer/gauges.tsx";
import { Stage } from "../viewer/stage.tsx";
import { type Cue, litRuleOf, usePlayback } from "../viewer/use-playback.ts";
import { revealStage } from "../viewer/viewer.tsx";
import { Why } from "../viewer/why.tsx";
import { GoalCard } from "./goal-card.tsx";
import { useProgress } from "./progress.ts";
import { useLessonStrings } from "./strings.ts";

export default function LessonPage(): ReactElement {
  const { id } = useParams();
  const index = LESSONS.findIndex((lesson) => lesson.id === id);
  return index < 0 ? <NotFound /> : <LessonBench key={id} index={index} />;
}

function LessonBench({ index }: { readonly index: number }): ReactElement {
  const t = useLessonStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const lesson = at(LESSONS, index);
  const { id, field, settings, opponent } = lesson;
  usePageTitle(lesson.title[language]);
  const { attempts, record: recordAttempt, Trouble } = useProgress();
  const starter = printStrategy(lesson.starter, language);
  const source = attempts[id]?.source ?? starter;
  const reading = useReading(source, `lesson ${id}`);
  const onChange = useCallback((typed: string) => recordAttempt(id, typed, false), [id, recordAttempt]);

  const request = useMemo(() => ({ lesson: index, rules: reading.rules }), [index, reading.rules]);
  const { latest, failure } = useJob("judge", request);
  const isReadable = reading.errors.length === 0;
  const isNewlySolved = isReadable && latest?.request === request && latest.reply.passed && !attempts[id]?.solved;
  useEffect(() => {
    if (isNewlySolved) recordAttempt(id, source, true);
  }, [isNewlySolved, id, source, recordAttempt]);

  // It opens on a start that goes wrong, and stays on it while the rules are mended.
  const [bout, setBout] = useRemembered<{ start: DuelBattle; cue: Cue } | undefined>(
    `bout of lesson ${id}`,
    (kept) => kept && { ...kept, cue: {} },
  );
  const firstExample = latest?.reply.failure ?? latest?.reply.success;
  if (!bout && firstExample) setBout({ start: firstExample, cue: {} });
  const rules = useDeferredValue(reading.rules);
  const battle = useMemo(() => {
    const rival = { name: opponent.title[language], strategy: opponent.strategy };
    return playBattle([{ name: t("you"), strategy: rules }, rival], { field, ...settings, ...bout?.start });
  }, [rules, opponent, field, settings, bout, language, t]);
  const playback = usePlayback(battle, bout?.cue);
  const stage = useRef<HTMLElement>(null);
  const watch = (start: DuelBattle): void => {
    setBout({ start, cue: { playing: true } });
    revealStage(stage.current);
  };

  const reset = useMemo(
    () => (
      <Button look="quiet" size="compact" icon="again" className="lesson-reset" onClick={() => onChange(starter)}>
        {t("reset")}
      </Button>
    ),
    [onChange, starter, t],
  );
  // With two columns, the one beside the rules is filled by the field.
  const isGoalFirst = useMediaQuery("(min-width: 45rem) and (max-width: 68.74rem)");
  const goal = (
    <GoalCard {...{ lesson, isReadable }} next={LESSONS[index + 1]} judgement={latest?.reply} onWatch={watch} />
  );
  return (
    <div className="bench lead-first lesson">
      <div className="bench-lead stack">
        <h1>
          <span className="soft">{index + 1}.</span> {lesson.title[language]}
        </h1>
        <p>
          <Prose text={lesson.brief[language]} />
        </p>
        <details className="lesson-hint">
          <summary>{t("hint")}</summary>
          <p>
            <Prose text={at(lesson.hints, 0)[language]} />
          </p>
        </details>
        {isGoalFirst && goal}
        {Trouble && <Trouble id={id} />}
        <StrategyEditor isLesson reading={reading} onChange={onChange} litRule={litRuleOf(playback, 0)} badge={reset} />
      </div>
      <Stage isLesson ref={stage} playback={playback} />
      <div className="bench-side stack">
        {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
        {!isGoalFirst && goal}
        <Gauges playback={playback} />
        <Why playback={playback} />
      </div>
    </div>
  );
}
