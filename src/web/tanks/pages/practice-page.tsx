import "./pages.css";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { at } from "../../../base/errors.ts";
import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import { MAX_SETTING, MAX_TANKS, MIN_TANKS, type Settings } from "../../../tanks/arena/settings.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import { rivalsOn } from "../../../tanks/house/strategies.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Checkbox, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useStore } from "../../ui/storage.ts";
import { FieldPicker, useField } from "../field-picker.tsx";
import { type StrategyChoice, useStrategyChoices, useUnreadable } from "../strategy-choices.ts";
import { useTankStrings } from "../strings.ts";
import type { Cue } from "../viewer/use-playback.ts";
import { revealStage, Viewer } from "../viewer/viewer.tsx";
import { freshSeed } from "../workshop/matchup.ts";
import { type PracticeTank, practiceStore } from "./practice-setup.ts";
import { usePageStrings } from "./strings.ts";

export default function PracticePage(): ReactElement {
  const t = usePageStrings();
  const newStart = useTankStrings()("newStart");
  usePageTitle(t("practice"));
  const [practice, setPractice] = useStore(practiceStore);
  const { tanks, settings, seed } = practice;
  const { id: fieldId, field } = useField(practice.field, tanks.length);
  const choices = useStrategyChoices(false);
  const chosen = useMemo(
    () => tanks.map(({ strategy }) => choices.find(({ value }) => value === strategy) ?? at(choices, 0)),
    [tanks, choices],
  );
  const unreadable = useUnreadable(chosen);
  const battle = useMemo(() => {
    const entrants = chosen.map(({ label, source }, index) => ({
      name: label,
      strategy: readStrategy(source).strategy,
      level: at(tanks, index).level,
    }));
    return playBattle(entrants, { field, seed, ...settings });
  }, [chosen, tanks, field, seed, settings]);
  const [cue, setCue] = useState<Cue>();
  const stage = useRef<HTMLElement>(null);
  const fight = (): void => {
    setPractice({ ...practice, seed: freshSeed() });
    setCue({ playing: true });
    revealStage(stage.current);
  };
  return (
    <Viewer ref={stage} battle={battle} cue={cue} seed={seed}>
      <h1>{t("practice")}</h1>
      <Roster
        rivals={rivalsOn(field)}
        tanks={tanks}
        chosen={chosen}
        choices={choices}
        onChange={(changed) => setPractice({ ...practice, tanks: changed })}
      />
      {unreadable && (
        <Notice tone="warning">
          {unreadable}. {t("fightsWithout")}
        </Notice>
      )}
      <FieldPicker value={fieldId} tanks={tanks.length} onChange={(id) => setPractice({ ...practice, field: id })} />
      <SettingInputs
        settings={settings}
        onChange={(changed) => setPractice({ ...practice, settings: { ...settings, ...changed } })}
      />
      <div className="row practice-inputs">
        <NumberInput
          label={t("seed")}
          least={0}
          most={999_999_999}
          value={seed}
          onChange={(typed) => setPractice({ ...practice, seed: typed })}
        />
        <Button icon="shuffle" onClick={fight}>
          {newStart}
        </Button>
      </div>
      <p className="small soft">{t("seedHelp")}</p>
    </Viewer>
  );
}

interface RosterProps {
  readonly tanks: readonly PracticeTank[];
  /** The house tanks to add first. */
  readonly rivals: readonly string[];
  readonly chosen: readonly StrategyChoice[];
  readonly choices: readonly StrategyChoice[];
  readonly onChange: (tanks: readonly PracticeTank[]) => void;
}

function Roster({ tanks, rivals, chosen, choices, onChange }: RosterProps): ReactElement {
  const t = usePageStrings();
  const unused = rivals.findLast((name) => !tanks.some(({ strategy }) => strategy === name)) ?? at(rivals, 0);
  const rows = tanks.map((tank, index) => ({ tank, index, number: index + 1 }));
  return (
    <fieldset className="stack roster">
      <legend className="caption">{t("tanksAndLevels")}</legend>
      {rows.map(({ tank, index, number }) => (
        <div key={number} className="roster-row">
          <Emblem index={index} />
          <Select
            label={t("strategyOf", { number })}
            hideLabel
            choices={choices}
            value={at(chosen, index).value}
            onChange={(strategy) => onChange(tanks.with(index, { ...tank, strategy }))}
          />
          <NumberInput
            label={t("levelOf", { number })}
            hideLabel
            least={1}
            most={MAX_LEVEL}
            value={tank.level}
            onChange={(level) => onChange(tanks.with(index, { ...tank, level }))}
          />
          <Button
            look="quiet"
            icon="close"
            label={t("removeTank", { number })}
            disabled={tanks.length === MIN_TANKS}
            onClick={() => onChange(tanks.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button
        icon="plus"
        disabled={tanks.length === MAX_TANKS}
        onClick={() => onChange([...tanks, { strategy: unused, level: at(tanks, 0).level }])}
      >
        {t("addTank")}
      </Button>
    </fieldset>
  );
}

const FIRST_SHOT_LIMIT = 10;

function SettingInputs({
  settings,
  onChange,
}: {
  settings: Settings;
  onChange: (change: Partial<Settings>) => void;
}): ReactElement {
  const t = usePageStrings();
  return (
    <div className="row practice-inputs">
      <NumberInput
        label={t("turns")}
        least={1}
        most={MAX_SETTING}
        value={settings.turns}
        onChange={(turns) => onChange({ turns })}
      />
      <NumberInput
        label={t("bombs")}
        least={0}
        most={MAX_SETTING}
        value={settings.bombs}
        onChange={(bombs) => onChange({ bombs })}
      />
      <Checkbox
        checked={settings.shots !== null}
        onChange={(isLimited) => onChange({ shots: isLimited ? FIRST_SHOT_LIMIT : null })}
      >
        {t("limitShots")}
      </Checkbox>
      {settings.shots !== null && (
        <NumberInput
          label={t("shots")}
          least={0}
          most={MAX_SETTING}
          value={settings.shots}
          onChange={(shots) => onChange({ shots })}
        />
      )}
    </div>
  );
}
