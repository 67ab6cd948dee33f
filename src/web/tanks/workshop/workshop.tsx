import "./workshop.css";
import { type ReactElement, type ReactNode, useCallback, useDeferredValue, useEffect, useMemo, useRef } from "react";
import { printField } from "../../../tanks/arena/field.ts";
import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { houseStrategyIn, houseTank, rivalsOn, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";
import { useRemembered } from "../../ui/memory.ts";
import { NumberInput } from "../../ui/number-input.tsx";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useJob } from "../../workers/use-job.ts";
import { StrategyEditor } from "../editor/strategy-editor.tsx";
import { bareRules, useReading } from "../editor/use-reading.ts";
import { FieldPicker, useField } from "../field-picker.tsx";
import { useTankStrings } from "../strings.ts";
import { Gauges } from "../viewer/gauges.tsx";
import { Stage } from "../viewer/stage.tsx";
import { type Cue, litRuleOf, usePlayback } from "../viewer/use-playback.ts";
import { revealStage } from "../viewer/viewer.tsx";
import { Why } from "../viewer/why.tsx";
import { freshSeed, matchupStore, withField } from "./matchup.ts";
import type { Rematch } from "./rematch.ts";
import { ScorePanel, ScoreTotal } from "./score-panel.tsx";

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
  /** Above the editor: choosing and saving the strategy. */
  readonly children: ReactNode;
  readonly footer?: ReactNode;
}

/** The start on show. It outlasts edits and visits to other pages, so that a change can be tried on the very battle that was lost. */
interface Bout {
  readonly seed: number;
  /** With the text of the field that it is on. */
  readonly picked?: { readonly field: string; readonly battle: DuelBattle };
  readonly cue: Cue;
}

/** The editor, a battle and the live score. It does not know where the strategy is kept. */
export function Workshop(props: WorkshopProps): ReactElement {
  const { strategyKey, name, source, savedSource, onChange, rematch, children, footer } = props;
  const t = useTankStrings();
  const language = useLanguage();
  const [matchup, setMatchup] = useStore(matchupStore);
  const { opponent, level } = matchup;
  const { id: fieldId, field } = useField(matchup.field);
  const reading = useReading(source, strategyKey);
  const stage = useRef<HTMLElement>(null);

  const savedRules = useMemo(() => {
    const saved = savedSource === undefined ? undefined : readStrategy(savedSource);
    return saved?.errors.length === 0 ? bareRules(saved.strategy) : undefined;
  }, [savedSource]);
  const request = useMemo(
    () => (reading.isPartial ? undefined : { strategyKey, rules: reading.rules, savedRules, field, level }),
    [strategyKey, reading.isPartial, reading.rules, savedRules, field, level],
  );
  const job = useJob("score", request);
  const latest = request && job.latest?.request.strategyKey === strategyKey ? job.latest : undefined;
  const isOutdated = request !== undefined && latest?.request !== request;

  const fieldText = useMemo(() => printField({ ...field, levels: undefined }), [field]);
  const [played, setPlayed] = useRemembered<number>("workshop step", (kept) => kept ?? 0);
  const [bout, setBout] = useRemembered<Bout>("workshop bout", (kept) => {
    if (kept && !rematch) return { ...kept, cue: { played } };
    const picked = rematch && { field: rematch.field, battle: { starts: rematch.starts } };
    return { seed: freshSeed(), picked, cue: {} };
  });
  const rules = useDeferredValue(reading.rules);
  const battle = useMemo(() => {
    const rival = { name: houseTank(opponent).title[language], strategy: houseStrategyIn(opponent, language), level };
    const start = bout.picked?.field === fieldText ? bout.picked.battle : { seed: bout.seed };
    return playBattle([{ name, strategy: rules, level }, rival], { field, ...start });
  }, [name, rules, opponent, language, level, field, fieldText, bout]);
  const playback = usePlayback(battle, bout.cue, false);
  useEffect(() => setPlayed(playback.played), [playback.played, setPlayed]);

  const watch = useCallback(
    (rival: string, picked?: DuelBattle) => {
      setMatchup((old) => ({ ...old, opponent: rival }));
      setBout({ seed: freshSeed(), picked: picked && { field: fieldText, battle: picked }, cue: { playing: true } });
      revealStage(stage.current);
    },
    [fieldText, setMatchup, setBout],
  );
  const scoredField = latest?.request.field ?? field;
  const rivals = useMemo(() => rivalsOn(scoredField), [scoredField]);
  const badge = useMemo(() => latest && <ScoreTotal reply={latest.reply} />, [latest]);
  const opponents = STRATEGY_NAMES.map((value) => ({ value, label: houseTank(value).title[language] }));
  return (
    <div className="bench workshop">
      <div className="bench-lead stack">
        {children}
        <StrategyEditor
          key={strategyKey}
          reading={reading}
          onChange={onChange}
          firings={isOutdated ? undefined : latest?.reply.now.firings}
          litRule={litRuleOf(playback, 0)}
          {...{ field, level, badge }}
        />
        {footer}
      </div>
      <Stage ref={stage} playback={playback} />
      <Why playback={playback} />
      <div className="bench-side stack">
        <Gauges playback={playback} />
        <div className="matchup">
          <Select
            label={t("opponent")}
            choices={opponents}
            value={opponent}
            onChange={(chosen) => setMatchup({ ...matchup, opponent: chosen })}
          />
          <Button icon="shuffle" onClick={() => watch(opponent)}>
            {t("newStart")}
          </Button>
          <FieldPicker value={fieldId} onChange={(id, chosen) => setMatchup(withField(matchup, id, chosen))} />
          <NumberInput
            label={t("level")}
            least={1}
            most={MAX_LEVEL}
            value={level}
            onChange={(chosen) => setMatchup({ ...matchup, level: chosen })}
          />
        </div>
        <ScorePanel
          reply={latest?.reply}
          {...{ isOutdated, rivals, opponent }}
          failure={job.failure}
          hasErrors={reading.errors.length > 0}
          onWatch={watch}
        />
      </div>
    </div>
  );
}
