import "./workshop.css";
import { type ReactElement, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { at } from "../../../base/errors.ts";
import type { MatchupBattle } from "../../../tanks/duel/matchup.ts";
import { fieldShares } from "../../../tanks/duel/score.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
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
import { HelpButton } from "../reference/help-button.tsx";
import type { OtherBattle, Served } from "../strategies/strategies.ts";
import { useTankStrings } from "../strings.ts";
import { BattleView, revealBattle } from "../viewer/battle-view.tsx";
import { Gauges } from "../viewer/gauges.tsx";
import { litRuleOf } from "../viewer/use-playback.ts";
import { Why } from "../viewer/why.tsx";
import { type Choices, choicesStore, type Rematch, withLadder, withOpponents } from "./choices.ts";
import { Comparison, useComparing } from "./comparison.tsx";
import { Desk } from "./desk.tsx";
import { weakestOf } from "./field-shares.tsx";
import { MatchupDialog } from "./matchup-dialog.tsx";
import { keepReplay } from "./replay.ts";
import { isInRow, type Row, rowsOf, worstBattles } from "./rows.ts";
import { ScorePanel } from "./score-panel.tsx";
import { useWorkshopStrings } from "./strings.ts";
import { useBattle } from "./use-battle.ts";
import { useGoal } from "./use-goal.ts";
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
  /** Of another player's tank, whose rules these are. */
  readonly tankLevel?: number;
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
  const read = useMatchup(strategyKey, props.tankLevel, served?.league?.season);
  const { choices, level, fields, rivals, opponents, matchup } = read;
  const isMelee = opponents.length > 1;
  const meleeTitle = t("melee", { count: 1 + opponents.length });
  const meleeHead = isMelee ? at(opponents, 0).name : undefined;
  const rows = useMemo(
    () => rowsOf(meleeHead === undefined ? rivals : [{ name: meleeHead, title: meleeTitle }], matchup),
    [meleeHead, meleeTitle, rivals, matchup],
  );
  const reading = useReading(source, strategyKey);
  const { reply, isOutdated, failure } = useScore(reading, savedSource, matchup);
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

  const { setExplains } = playback;
  const showParting = useCallback(
    (battle: OtherBattle | undefined) => {
      showOther(battle);
      if (battle) setExplains(true);
    },
    [showOther, setExplains],
  );

  const battleView = useRef<HTMLElement>(null);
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
  useEffect(() => void (reveals > 0 && revealBattle(battleView.current)), [reveals]);
  const reveal = (): void => {
    setDialog(undefined);
    setReveals((count) => count + 1);
  };
  const cue = (battle: MatchupBattle): void => {
    served?.leaveBattle();
    shown.watch(battle);
  };
  const watch = (battle: MatchupBattle): void => {
    cue(battle);
    reveal();
  };
  const shuffle = (rival?: string): void => {
    served?.leaveBattle();
    shown.shuffle(rival);
    reveal();
  };
  const watchWorst = (row: Row): void => {
    const examples = reply ? worstBattles(row, reply.now) : [];
    // Each tap shows another.
    const example = examples[(Math.floor(examples.length / 2) + reveals) % examples.length];
    if (example) watch(example);
    else shuffle(row.name);
  };
  const choose = (changed: Choices): void => {
    served?.leaveBattle();
    choicesStore.set(changed);
    shown.reset();
  };
  const openReplay = (replay: OtherBattle): void => {
    served?.leaveBattle();
    showOther(replay);
    keepReplay(replay);
    reveal();
  };
  const drop = (key: string): void => {
    const others = choices.opponents.map((each) =>
      each.strategy === key ? { ...each, strategy: at(rivals, 0).name } : each,
    );
    choose({ ...withOpponents(choices, others), added: choices.added.filter((each) => each !== key) });
  };

  const { strategy, errors } = reading;
  const subject = useMemo(() => (errors.length > 0 ? undefined : { strategy, matchup }), [strategy, errors, matchup]);
  const house = isMelee ? rows : rows.filter((row) => fields.some((field) => rivalsOn(field).includes(row.name)));
  const goal = useGoal(`${strategyKey} ${choices.field} ${matchup.levels} ${opponents.length}`, house, reply?.now);
  const cueTurned = (turned: readonly MatchupBattle[]): void =>
    cue(turned.find((battle) => isInRow(battle, goal.row)) ?? at(turned, 0));
  const coach = useCoach(subject, cueTurned);
  // From a field alone, the way back keeps the level that is being trained for.
  const levelBack = choices.field !== null && level !== read.tankLevel ? level : null;
  const caption = {
    name: playback.names[1] ?? "",
    count: opponents.length,
    field: fieldTitle(playback.battle.field, language),
  };
  return (
    <div className="bench workshop">
      <div className="workbench">
        <Desk
          {...{ goal, reply, playback, isMelee }}
          heading={served?.league?.heading}
          isStale={errors.length > 0}
          onWatch={watchWorst}
          onFight={() => {
            if (!playback.playing) playback.toggle();
            reveal();
          }}
        >
          {coach.lastStep > 0 && (
            <CoachCard key={strategyKey} {...{ coach, fields, source, onChange }} onWatch={cueTurned} />
          )}
        </Desk>
        <div className="bench-lead stack">
          {children}
          <StrategyEditor
            key={strategyKey}
            firings={current?.firings}
            worths={served?.league ? undefined : current?.worths}
            pointer={coach.pointer}
            litRule={other && !served?.battle ? undefined : litRuleOf(playback, other?.cue?.focus ?? 0)}
            badge={HELP}
            {...{ reading, onChange, fields, level }}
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
              <Button look="quiet" icon="shuffle" label={shared("newStart")} onClick={() => shuffle()} />
            )}
          </>
        )}
      </div>
      <BattleView ref={battleView} playback={playback} seed={other ? undefined : shown.seed} whatIf={other?.whatIf} />
      {(other || playback.hasBegun) && <Why playback={playback} />}
      <div className="bench-side stack">
        {failure && <Notice tone="error">{shared("jobFailed", { cause: failure })}</Notice>}
        {served?.failure}
        {!served?.league && (choices.field !== null || level !== read.tankLevel) && (
          <Button look="quiet" size="compact" icon="undo" onClick={() => choose(withLadder(choices, levelBack))}>
            {t("backToLadder", { level: levelBack ?? read.tankLevel })}
          </Button>
        )}
        {served?.league ? (
          served.league.opponents(reveal)
        ) : comparing.isOpen ? (
          <Comparison
            {...{ strategyKey, source, savedSource, matchup, rows, rivals, other }}
            onShow={showParting}
            onReveal={reveal}
          />
        ) : (
          <ScorePanel
            {...{ reply, isOutdated, rows, read }}
            onChange={choose}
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
          onChange={choose}
          onReplay={openReplay}
          onClose={() => setDialog(undefined)}
        />
      )}
      {subject && dialog === "losses" && (
        <LossDialog
          subject={subject}
          card={current?.now}
          weakest={Math.max(0, weakestOf(fieldShares(current?.now ?? [])))}
          onWatch={watch}
          onClose={() => setDialog(undefined)}
        />
      )}
      {subject && dialog === "nemesis" && (
        <NemesisDialog {...{ subject, name }} onKept={shuffle} onClose={() => setDialog(undefined)} />
      )}
    </div>
  );
}
