import "./workshop.css";
import { type ReactElement, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { at } from "../../../base/errors.ts";
import type { Meeting } from "../../../tanks/coach/schedule.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { fieldTitle, ladderFieldsAt } from "../../../tanks/house/fields.ts";
import { rivalsOn } from "../../../tanks/house/strategies.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { CoachCard } from "../coach/coach-card.tsx";
import { LossDialog } from "../coach/loss-dialog.tsx";
import { NemesisDialog } from "../coach/nemesis-dialog.tsx";
import { useCoachStrings } from "../coach/strings.ts";
import { useCoach } from "../coach/use-coach.ts";
import { StrategyEditor } from "../editor/strategy-editor.tsx";
import { useReading } from "../editor/use-reading.ts";
import { keepField } from "../field-picker.tsx";
import { HelpButton } from "../reference/help-button.tsx";
import { useStrategies } from "../strategies/browser.ts";
import type { OtherBattle, Served } from "../strategies/strategies.ts";
import { useTankStrings } from "../strings.ts";
import { Gauges } from "../viewer/gauges.tsx";
import { Stage } from "../viewer/stage.tsx";
import { litRuleOf } from "../viewer/use-playback.ts";
import { revealStage } from "../viewer/viewer.tsx";
import { Why } from "../viewer/why.tsx";
import { Comparison, useComparing } from "./comparison.tsx";
import { Desk } from "./desk.tsx";
import { type Matchup, matchupStore, type Rematch, withField, withLevel, withOpponents } from "./matchup.ts";
import { MatchupDialog } from "./matchup-dialog.tsx";
import { keepReplay } from "./replay.ts";
import { ScorePanel, worstOutcome } from "./score-panel.tsx";
import { useWorkshopStrings } from "./strings.ts";
import { useBattle } from "./use-battle.ts";
import { useMatchup } from "./use-matchup.ts";
import { useScore } from "./use-score.ts";

const HELP = <HelpButton />;

interface WorkshopProps {
  /** Tells strategies apart: each has its own undo history. */
  readonly strategyKey: string;
  readonly name: string;
  readonly source: string;
  /** The last saved version, which the score is measured against. */
  readonly savedSource: string | undefined;
  readonly served?: Served | undefined;
  readonly onChange: (source: string) => void;
  /** The start to open on, while its field is the chosen one. */
  readonly rematch?: Rematch | undefined;
  /** Above the editor: choosing and saving the strategy. */
  readonly children: ReactNode;
}

/** The rules, a battle, the goal and the score, over one matchup. It does not know where the strategy is kept. */
export function Workshop(props: WorkshopProps): ReactElement {
  const { strategyKey, name, source, savedSource, served, rematch, children } = props;
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const advice = useCoachStrings();
  const language = useLanguage();
  const read = useMatchup(strategyKey);
  const { matchup, field, rivals, setting } = read;
  const { level } = matchup;
  const reading = useReading(source, strategyKey);
  const { reply, isOutdated, failure } = useScore(reading, savedSource, setting);
  const current = isOutdated ? undefined : reply;
  const shown = useBattle(name, reading.rules, read, rematch, served?.battle);
  const { playback, other, showOther } = shown;
  const comparing = useComparing();
  const onChange = useCallback(
    (typed: string) => {
      showOther(undefined);
      props.onChange(typed);
    },
    [showOther, props.onChange],
  );

  const stage = useRef<HTMLElement>(null);
  const [dialog, setDialog] = useState<"matchup" | "losses" | "nemesis">();
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  useEffect(() => {
    if (hash !== "#battle") return;
    setDialog("matchup");
    void navigate({ search }, { replace: true });
  }, [hash, search, navigate]);
  // After a dialog has gone, or it would take the focus back.
  const [reveals, setReveals] = useState(0);
  useEffect(() => void (reveals > 0 && revealStage(stage.current)), [reveals]);
  const reveal = (): void => {
    setDialog(undefined);
    setReveals((count) => count + 1);
  };
  const watch = (rival?: string, start?: DuelBattle): void => {
    served?.leaveBattle();
    shown.watch(rival, start);
    reveal();
  };
  const watchWorst = (index: number): void => {
    const score = reply?.now[index];
    const examples = score?.examples[worstOutcome(score)] ?? [];
    // Each tap shows another.
    watch(at(rivals, index).key, examples[(Math.floor(examples.length / 2) + reveals) % examples.length]);
  };
  const keyOf = ({ opponent }: Meeting): string => at(rivals, opponent).key;
  const cue = (meeting: Meeting): void => {
    served?.leaveBattle();
    shown.watch(keyOf(meeting), meeting);
  };
  const setMatchup = (changed: Matchup): void => {
    served?.leaveBattle();
    matchupStore.set(changed);
    shown.reset();
  };
  const openReplay = (replay: OtherBattle): void => {
    served?.leaveBattle();
    showOther(replay);
    keepReplay(replay);
    reveal();
  };
  const drop = (key: string): void => {
    const opponents = matchup.opponents.map((each) =>
      each.strategy === key ? { ...each, strategy: at(rivals, 0).key } : each,
    );
    setMatchup({ ...withOpponents(matchup, opponents), added: matchup.added.filter((each) => each !== key) });
  };

  const { strategy, errors } = reading;
  const subject = useMemo(
    () => (errors.length > 0 ? undefined : { strategy, ...setting }),
    [strategy, errors, setting],
  );
  const coach = useCoach(subject, cue);
  const serversLadder = useStrategies().useLadder();
  const ladder = useMemo(() => serversLadder ?? { level, fields: ladderFieldsAt(level) }, [serversLadder, level]);
  const caption = {
    name: playback.names[1] ?? "",
    count: shown.rivalKeys.length,
    field: fieldTitle(playback.battle.field, language),
  };
  return (
    <div className="bench workshop">
      <div className="workbench">
        <Desk
          {...{ reply, playback }}
          goalKey={`${strategyKey} ${matchup.field} ${setting.levels}`}
          house={rivals.slice(0, rivalsOn(field).length)}
          heading={served?.league?.heading}
          isStale={errors.length > 0}
          onWatch={watchWorst}
          onFight={() => {
            if (!playback.playing) playback.toggle();
            reveal();
          }}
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
            litRule={other && !served?.battle ? undefined : litRuleOf(playback, other?.cue?.focus ?? 0)}
            badge={HELP}
            {...{ reading, onChange, field, level }}
          />
        </div>
      </div>
      <div className="matchup-bar">
        {other && !(served?.league && served.battle) ? (
          <>
            <b>
              <bdi>{other.caption}</bdi> · {caption.field}
            </b>
            <Button
              size="compact"
              icon="undo"
              onClick={() => (served?.battle ? served.leaveBattle() : showOther(undefined))}
            >
              {t("backToMine")}
            </Button>
          </>
        ) : (
          <>
            <Button look="quiet" icon="edit" title={t("matchup")} onClick={() => setDialog("matchup")}>
              <span>
                {t("against", other ? { ...caption, count: 1 } : caption)}
                {level > 1 && ` · ${t("atLevel", { level })}`}
              </span>
            </Button>
            {playback.hasBegun && !other && (
              <Button look="quiet" icon="shuffle" label={shared("newStart")} onClick={() => watch()} />
            )}
          </>
        )}
      </div>
      <Stage ref={stage} playback={playback} seed={other ? undefined : shown.seed} whatIf={other?.whatIf} />
      <Why playback={playback} />
      <div className="bench-side stack">
        {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
        {served?.failure}
        {served?.league ? (
          served.league.opponents(reveal)
        ) : comparing.isOpen ? (
          <Comparison
            {...{ strategyKey, source, savedSource, setting, rivals, other }}
            onShow={showOther}
            onReveal={reveal}
          />
        ) : (
          <ScorePanel
            {...{ reply, isOutdated, rivals }}
            shown={shown.rivalKeys}
            hasErrors={errors.length > 0}
            onWatch={watchWorst}
            onDrop={drop}
          >
            <Button size="compact" disabled={!subject} onClick={() => setDialog("losses")}>
              {advice("losses")}
            </Button>
            <Button size="compact" disabled={!subject} onClick={() => setDialog("nemesis")}>
              {advice("weakness")}
            </Button>
            <Button size="compact" onClick={comparing.open}>
              {shared("compare")}
            </Button>
          </ScorePanel>
        )}
        <Gauges playback={playback} />
      </div>
      {dialog === "matchup" && (
        <MatchupDialog
          {...{ read, name, served }}
          onChange={setMatchup}
          onReplay={openReplay}
          onClose={() => setDialog(undefined)}
        />
      )}
      {subject && dialog === "losses" && (
        <LossDialog
          {...{ subject, ladder }}
          results={current?.now}
          onWatch={(meeting) => watch(keyOf(meeting), meeting)}
          onField={(chosen) => {
            const duel = { ...matchup, opponents: matchup.opponents.slice(0, 1) };
            setMatchup(withLevel(withField(duel, keepField(chosen), chosen), ladder.level));
          }}
          onClose={() => setDialog(undefined)}
        />
      )}
      {subject && dialog === "nemesis" && (
        <NemesisDialog {...{ subject, name }} onKept={watch} onClose={() => setDialog(undefined)} />
      )}
    </div>
  );
}
