import "./lessons.css";
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef } from "react";
import type { Localized } from "../../../base/language.ts";
import type { BattleStart } from "../../../tanks/duel/starts.ts";
import { printField } from "../../../tanks/field/field.ts";
import { printStrategy } from "../../../tanks/language/print.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { wordsIn } from "../../../tanks/lessons/words.ts";
import { Button } from "../../ui/button.tsx";
import { useRemembered } from "../../ui/memory.ts";
import { useMediaQuery } from "../../ui/page-hooks.ts";
import { Prose } from "../../ui/prose.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { AllowedWords } from "../editor/palette-parts.tsx";
import { StrategyEditor } from "../editor/strategy-editor.tsx";
import { useReading } from "../editor/use-reading.ts";
import { HelpButton } from "../reference/help-button.tsx";
import { BattleView, revealBattle } from "../viewer/battle-view.tsx";
import { Gauges } from "../viewer/gauges.tsx";
import { litRuleOf } from "../viewer/use-playback.ts";
import { Why } from "../viewer/why.tsx";
import { GoalCard } from "./goal-card.tsx";
import { useLessonStrings } from "./strings.ts";
import { useLessonBattle, type WatchedStart } from "./use-lesson-battle.ts";
import { useVerdict } from "./use-verdict.ts";

interface LessonBenchProps {
  readonly lesson: Lesson;
  /** Tells apart the work of different people on it. */
  readonly strategyKey: string;
  /** Undefined while it is the starter. */
  readonly source: string | undefined;
  readonly onChange: (source: string) => void;
  /** Given a text that meets the goal. */
  readonly onSolved?: ((source: string) => void) | undefined;
  readonly heading: ReactNode;
  /** Above the editor. */
  readonly children?: ReactNode;
  readonly onward?: ReactNode;
}

/** A lesson or an exercise to work on, for the pupil and for a teacher who looks over their shoulder. */
export function LessonBench(props: LessonBenchProps): ReactElement {
  // A teacher may repaint the field meanwhile, and put a wall on the start that is on show.
  const benchKey = `${props.strategyKey} ${printField(props.lesson.field)}`;
  return <Bench key={benchKey} benchKey={benchKey} {...props} />;
}

function Bench(props: LessonBenchProps & { readonly benchKey: string }): ReactElement {
  const { lesson, onChange, onSolved, onward } = props;
  const t = useLessonStrings();
  const language = useLanguage();
  const starter = printStrategy(lesson.starter, language);
  const source = props.source ?? starter;
  const reading = useReading(source, props.strategyKey);
  const verdict = useVerdict(lesson, reading);
  useEffect(() => {
    if (verdict.isMet) onSolved?.(source);
  }, [verdict.isMet, source, onSolved]);

  // It opens on a start that fails, and stays on it while the rules are edited.
  const [watched, setWatched] = useRemembered<WatchedStart | undefined>(
    `watched of ${props.benchKey}`,
    (kept) => kept && { ...kept, cue: {} },
  );
  const firstExample = verdict.judgement?.failure ?? verdict.judgement?.success;
  if (!watched && firstExample) setWatched({ start: firstExample, cue: {} });
  const playback = useLessonBattle(lesson, reading.rules, watched);
  const battleView = useRef<HTMLElement>(null);
  const watch = (start: BattleStart): void => {
    setWatched({ start, cue: { playing: true, revealed: true } });
    revealBattle(battleView.current);
  };

  const reset = useMemo(
    () => (
      <Button look="quiet" size="compact" icon="again" className="lesson-reset" onClick={() => onChange(starter)}>
        {t("reset")}
      </Button>
    ),
    [onChange, starter, t],
  );
  const allowed = useMemo(() => lesson.goal.words && wordsIn(lesson.goal.words), [lesson]);
  // With two columns, the one beside the rules is filled by the field.
  const isGoalFirst = useMediaQuery("(min-width: 45rem) and (max-width: 68.74rem)");
  const goal = <GoalCard terms={lesson} {...{ reading, verdict, onward }} onWatch={watch} />;
  return (
    <div className="bench lead-first lesson">
      <div className="bench-lead stack">
        {props.heading}
        <p className="lesson-prose">
          <Prose text={lesson.brief[language]} />
        </p>
        <Hints hints={lesson.hints} />
        {isGoalFirst && goal}
        {props.children}
        <AllowedWords value={allowed}>
          <StrategyEditor
            isLesson
            reading={reading}
            onChange={onChange}
            litRule={litRuleOf(playback, 0)}
            badge={
              <>
                {reset}
                <HelpButton />
              </>
            }
          />
        </AllowedWords>
      </div>
      <BattleView isLesson ref={battleView} playback={playback} />
      <div className="bench-side stack">
        {!isGoalFirst && goal}
        <Gauges playback={playback} />
        <Why playback={playback} />
      </div>
    </div>
  );
}

/** Each is folded inside the one before. */
function Hints({ hints, isFurther }: { hints: readonly Localized[]; isFurther?: boolean }): ReactElement | null {
  const t = useLessonStrings();
  const language = useLanguage();
  const [hint, ...further] = hints;
  if (!hint) return null;
  return (
    <details className="lesson-hint">
      <summary>{t(isFurther ? "furtherHint" : "hint")}</summary>
      <p className="lesson-prose">
        <Prose text={hint[language]} />
      </p>
      <Hints hints={further} isFurther />
    </details>
  );
}
