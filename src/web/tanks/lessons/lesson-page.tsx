import "./lessons.css";
import { type ReactElement, useCallback, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { useParams } from "react-router";
import { at } from "../../../base/errors.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { Button } from "../../ui/button.tsx";
import { NotFound } from "../../ui/not-found.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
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
  const [attempts, recordAttempt] = useProgress();
  const starter = printStrategy(lesson.starter, language);
  const source = attempts[id]?.source ?? starter;
  const reading = useReading(source, id);
  const onChange = useCallback((typed: string) => recordAttempt(id, typed, false), [id, recordAttempt]);

  const request = useMemo(() => ({ lesson: index, rules: reading.rules }), [index, reading.rules]);
  const { latest, failure } = useJob("judge", request);
  const isNewlySolved = latest?.request === request && latest.reply.passed && !attempts[id]?.solved;
  useEffect(() => {
    if (isNewlySolved) recordAttempt(id, source, true);
  }, [isNewlySolved, id, source, recordAttempt]);

  // It opens on a start that goes wrong, and stays on it while the rules are mended.
  const [bout, setBout] = useState<{ start: DuelBattle; cue: Cue }>();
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
            <Prose text={lesson.hint[language]} />
          </p>
        </details>
        <StrategyEditor reading={reading} onChange={onChange} litRule={litRuleOf(playback, 0)} badge={reset} />
      </div>
      <Stage ref={stage} playback={playback} />
      <div className="bench-side stack">
        {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
        <GoalCard lesson={lesson} next={LESSONS[index + 1]} judgement={latest?.reply} onWatch={watch} />
        <Gauges playback={playback} />
        <Why playback={playback} />
      </div>
    </div>
  );
}
