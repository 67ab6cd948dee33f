import "./course.css";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import type { Terms } from "../../../tanks/lessons/lesson.ts";
import { objectionTo } from "../../../tanks/lessons/lesson.ts";
import { wordsUsedBy } from "../../../tanks/lessons/words.ts";
import { StrategyEditor } from "../../tanks/editor/strategy-editor.tsx";
import { useHistory } from "../../tanks/editor/use-history.ts";
import { useReading } from "../../tanks/editor/use-reading.ts";
import { GoalCard } from "../../tanks/lessons/goal-card.tsx";
import { useLessonBattle, type WatchedStart } from "../../tanks/lessons/use-lesson-battle.ts";
import { useVerdict } from "../../tanks/lessons/use-verdict.ts";
import { SizeSelects, usePainter } from "../../tanks/painter/painter.tsx";
import { BattleView } from "../../tanks/viewer/battle-view.tsx";
import { Why } from "../../tanks/viewer/why.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Segments } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { type CheckedDraft, checkDraft, type Draft } from "./draft.ts";
import { GoalInputs } from "./goal-inputs.tsx";
import { useCourseStrings } from "./strings.ts";
import { Wording } from "./wording.tsx";

const TEXTS = ["solution", "starter", "opponent"] as const;
const OWN_OPPONENT = { en: "Rival", it: "Rivale" };

interface EditorProps {
  readonly id: string;
  readonly draft: Draft;
  readonly heading: ReactNode;
  readonly titleProblem: string | undefined;
  readonly onChange: (change: Partial<Draft>) => void;
  /** The ways to save it, given whether the solution meets the goal. */
  readonly children: (isProven: boolean) => ReactNode;
}

/** All of an exercise on one screen, judged as it is written. */
export function ExerciseEditor({ id, draft, heading, titleProblem, onChange, children }: EditorProps): ReactElement {
  const t = useCourseStrings();
  const language = useLanguage();
  const { sketch, settings, level, tanks, goal, opponent } = draft;
  const checked = useMemo(
    () => checkDraft({ sketch, settings, level, tanks, goal, opponent }),
    [sketch, settings, level, tanks, goal, opponent],
  );
  const { terms, opponentFault } = checked;
  const readings = {
    solution: useReading(draft.solution, `${id} solution`),
    starter: useReading(draft.starter, `${id} starter`),
    opponent: useReading(opponent, `${id} opponent`),
  };
  const { solution, starter } = readings;
  const [verdict, ofStarter] = [useVerdict(terms, solution), useVerdict(terms, starter)];
  const [shown, setShown] = useState<(typeof TEXTS)[number]>("solution");
  const [watched, setWatched] = useState<WatchedStart>();
  const write = (text: string): void =>
    onChange(shown === "opponent" ? { opponent: text, opponentName: OWN_OPPONENT } : { [shown]: text });
  return (
    <div className="exercise-editor">
      {heading}
      <div className="stack exercise-terms">
        <Wording draft={draft} problem={titleProblem} onChange={onChange} />
        <GoalInputs draft={draft} used={wordsUsedBy(solution.strategy, starter.strategy)} onChange={onChange} />
      </div>
      <Ground draft={draft} checked={checked} onChange={onChange} />
      <div className="stack exercise-rules">
        <Segments
          label={t("whoseRules")}
          hideLabel
          choices={TEXTS.map((value) => ({ value, label: t(`${value}Tab`) }))}
          value={shown}
          onChange={setShown}
        />
        <StrategyEditor key={shown} isLesson reading={readings[shown]} litRule={undefined} onChange={write} />
        {opponentFault && <Notice tone="error">{t("opponentFault", { cause: opponentFault.text[language] })}</Notice>}
        {ofStarter.isMet && <Notice tone="warning">{t("solvedAlready")}</Notice>}
        {objectionTo(goal, starter.strategy) && <Notice tone="warning">{t("starterObjected")}</Notice>}
        {terms && (
          <GoalCard
            {...{ terms, verdict }}
            reading={solution}
            onWatch={(start) => setWatched({ start, cue: { playing: true } })}
          />
        )}
        {children(verdict.isMet)}
      </div>
      {watched && terms && (
        <Dialog title={t("solutionTab")} wide onClose={() => setWatched(undefined)}>
          <Rehearsal terms={terms} name={draft.opponentName} rules={solution.rules} watched={watched} />
        </Dialog>
      )}
    </div>
  );
}

function Ground({
  draft: { sketch, tanks = 2 },
  checked,
  onChange,
}: Pick<EditorProps, "draft" | "onChange"> & { checked: CheckedDraft }): ReactElement {
  const t = useCourseStrings();
  const history = useHistory(JSON.stringify(sketch), (text) => onChange({ sketch: JSON.parse(text) }));
  const onPaint = (rows: readonly string[]): void => onChange({ sketch: { ...sketch, rows } });
  const { drawing, tools } = usePainter({
    sketch,
    review: checked,
    zones: tanks,
    onPaint,
    onTide: (tide) => history.type(JSON.stringify({ ...sketch, tide })),
  });
  return (
    <div className="stack exercise-ground">
      {drawing}
      <div className="card stack">
        {tools}
        <div className="row">
          <SizeSelects rows={sketch.rows} onPaint={onPaint} />
          <Button look="quiet" icon="undo" label={t("undoStroke")} disabled={!history.canUndo} onClick={history.undo} />
          <Button look="quiet" icon="redo" label={t("redoStroke")} disabled={!history.canRedo} onClick={history.redo} />
        </div>
      </div>
    </div>
  );
}

interface RehearsalProps {
  readonly terms: Terms;
  readonly name: Draft["opponentName"];
  readonly rules: string;
  readonly watched: WatchedStart;
}

function Rehearsal({ terms, name, rules, watched }: RehearsalProps): ReactElement {
  const opponent = useMemo(() => ({ ...terms.opponent, title: name }), [terms, name]);
  const playback = useLessonBattle({ ...terms, opponent }, rules, watched);
  return (
    <div className="rehearsal">
      <BattleView isLesson playback={playback} />
      <Why playback={playback} />
    </div>
  );
}
