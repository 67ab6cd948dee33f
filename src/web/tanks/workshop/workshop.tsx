import "./workshop.css";
import { type ReactElement, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { at } from "../../../base/errors.ts";
import { printField } from "../../../tanks/arena/field.ts";
import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import type { Meeting } from "../../../tanks/coach/schedule.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { ladderFieldsAt } from "../../../tanks/house/fields.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { Button, classes } from "../../ui/button.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { useStore } from "../../ui/storage.ts";
import type { Ladder } from "../../workers/jobs/advice.ts";
import { useJob } from "../../workers/use-job.ts";
import { CoachCard } from "../coach/coach-card.tsx";
import { LossDialog } from "../coach/loss-dialog.tsx";
import { NemesisDialog } from "../coach/nemesis-dialog.tsx";
import { useCoachStrings } from "../coach/strings.ts";
import { useCoach } from "../coach/use-coach.ts";
import { StrategyEditor } from "../editor/strategy-editor.tsx";
import { bareRules, useReading } from "../editor/use-reading.ts";
import { FieldPicker, keepField, useField } from "../field-picker.tsx";
import { useTankStrings } from "../strings.ts";
import { Gauges } from "../viewer/gauges.tsx";
import { Stage } from "../viewer/stage.tsx";
import { litRuleOf } from "../viewer/use-playback.ts";
import { revealStage } from "../viewer/viewer.tsx";
import { Why } from "../viewer/why.tsx";
import { Desk } from "./desk.tsx";
import { matchupStore, withField } from "./matchup.ts";
import type { Rematch } from "./rematch.ts";
import { ScorePanel } from "./score-panel.tsx";
import { useBout } from "./use-bout.ts";
import { useRivals } from "./use-rivals.ts";

interface WorkshopProps {
  /** Tells strategies apart: each has its own undo history. */
  readonly strategyKey: string;
  readonly name: string;
  readonly source: string;
  /** The last saved version, which the score is measured against. */
  readonly savedSource: string | undefined;
  readonly onChange: (source: string) => void;
  /** The start to open on, while its field is the chosen one. */
  readonly rematch?: Rematch | undefined;
  /** What a server's ladder would draw for this tank. By default, what a new one would at the chosen level. */
  readonly ladder?: Ladder | undefined;
  /** Above the editor: choosing and saving the strategy. */
  readonly children: ReactNode;
  readonly footer?: ReactNode;
}

/** The editor, a battle, the live score and the coach. It does not know where the strategy is kept. */
export function Workshop(props: WorkshopProps): ReactElement {
  const { strategyKey, name, source, savedSource, onChange, rematch, children, footer } = props;
  const t = useTankStrings();
  const advice = useCoachStrings();
  const [matchup, setMatchup] = useStore(matchupStore);
  const { level } = matchup;
  const { id: fieldId, field } = useField(matchup.field);
  const fieldText = useMemo(() => printField({ ...field, levels: undefined }), [field]);
  const reading = useReading(source, strategyKey);
  const rivals = useRivals(`${strategyKey} ${level} ${fieldText}`, field);
  const setting = useMemo(() => ({ field, level, nemeses: rivals.nemeses }), [field, level, rivals.nemeses]);

  const savedRules = useMemo(() => {
    const saved = savedSource === undefined ? undefined : readStrategy(savedSource);
    return saved?.errors.length === 0 ? bareRules(saved.strategy) : undefined;
  }, [savedSource]);
  const request = useMemo(
    () => (reading.isPartial ? undefined : { strategyKey, rules: reading.rules, savedRules, ...setting }),
    [strategyKey, reading.isPartial, reading.rules, savedRules, setting],
  );
  const job = useJob("score", request);
  const { request: scored } = job.latest ?? {};
  // A score of earlier rules stays on show meanwhile, but never one against other opponents.
  const fits = scored?.strategyKey === strategyKey && scored.field === field && scored.nemeses === rivals.nemeses;
  const reply = request && fits ? job.latest?.reply : undefined;
  const isOutdated = request !== undefined && scored !== request;
  const current = isOutdated ? undefined : reply;

  const bout = useBout({ name, rules: reading.rules, field, fieldText, rivals: rivals.all, rematch });
  const { playback } = bout;
  const stage = useRef<HTMLElement>(null);
  const [dialog, setDialog] = useState<"losses" | "nemesis">();
  // After a dialog has gone, or it would take the focus back.
  const [reveals, setReveals] = useState(0);
  useEffect(() => void (reveals > 0 && revealStage(stage.current)), [reveals]);
  const watch = useCallback(
    (rival: string, picked?: DuelBattle) => {
      bout.watch(rival, picked);
      setDialog(undefined);
      setReveals((count) => count + 1);
    },
    [bout.watch],
  );
  const idOf = ({ opponent }: Meeting): string => at(rivals.all, opponent).id;
  const cue = (meeting: Meeting): void => bout.watch(idOf(meeting), meeting);

  const { strategy, errors } = reading;
  const subject = useMemo(
    () => (errors.length > 0 ? undefined : { strategy, ...setting }),
    [strategy, errors, setting],
  );
  const coach = useCoach(subject, cue);
  const ladder = useMemo(() => props.ladder ?? { level, fields: ladderFieldsAt(level) }, [props.ladder, level]);
  return (
    <div className={classes("bench workshop", coach.lastStep > 0 && "coached")}>
      <div className="workbench">
        <Desk
          reply={reply}
          isStale={errors.length > 0}
          playback={playback}
          onShowStage={() => revealStage(stage.current)}
        >
          {coach.lastStep > 0 && <CoachCard key={strategyKey} {...{ coach, source, onChange }} onWatch={cue} />}
        </Desk>
        <div className="bench-lead stack">
          {children}
          <StrategyEditor
            key={strategyKey}
            firings={current?.firings}
            worths={current?.worths}
            pointer={coach.pointer}
            litRule={litRuleOf(playback, 0)}
            {...{ reading, onChange, field, level }}
          />
          {footer}
        </div>
      </div>
      <Stage ref={stage} playback={playback} seed={bout.seed} />
      <Why playback={playback} />
      <div className="bench-side stack">
        <ScorePanel
          {...{ reply, isOutdated }}
          rivals={rivals.all}
          opponent={bout.rival.id}
          failure={job.failure}
          hasErrors={errors.length > 0}
          onWatch={watch}
          onDrop={rivals.dropNemesis}
        />
        <div className="probes">
          <Button size="compact" disabled={!subject} onClick={() => setDialog("losses")}>
            {advice("losses")}
          </Button>
          <Button size="compact" disabled={!subject} onClick={() => setDialog("nemesis")}>
            {advice("weakness")}
          </Button>
        </div>
        <div className="matchup">
          <FieldPicker value={fieldId} onChange={(id, chosen) => setMatchup(withField(matchup, id, chosen))} />
          <NumberInput
            label={t("level")}
            least={1}
            most={MAX_LEVEL}
            value={level}
            onChange={(chosen) => setMatchup({ ...matchup, level: chosen })}
          />
          <Button icon="shuffle" label={t("newStart")} onClick={() => watch(bout.rival.id)} />
        </div>
        <Gauges playback={playback} />
      </div>
      {subject && dialog === "losses" && (
        <LossDialog
          {...{ subject, ladder }}
          results={current?.now}
          onWatch={(meeting) => watch(idOf(meeting), meeting)}
          onField={(chosen) => setMatchup({ ...withField(matchup, keepField(chosen), chosen), level: ladder.level })}
          onClose={() => setDialog(undefined)}
        />
      )}
      {subject && dialog === "nemesis" && (
        <NemesisDialog
          subject={subject}
          onTake={(nemesis) => {
            rivals.addNemesis(nemesis);
            watch(nemesis);
          }}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
