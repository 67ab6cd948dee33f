import { type ReactElement, useState } from "react";
import { at } from "../../../base/errors.ts";
import { MAX_REPLAY_BYTES } from "../../../base/replay-header.ts";
import { parseReplay } from "../../../tanks/battle/replay.ts";
import { MAX_LEVEL } from "../../../tanks/field/figures.ts";
import { MAX_SETTING, MAX_TANKS, type Settings } from "../../../tanks/field/settings.ts";
import { hasTide } from "../../../tanks/field/tide.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { houseTank, rivalsOn, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { type FileProblem, FileProblemNotice, OpenFileButton } from "../../ui/files.tsx";
import { Checkbox, Segments, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { FieldPicture } from "../board/field-picture.tsx";
import { FieldPicker, useFieldChoices } from "../field-picker.tsx";
import { useStrategies } from "../strategies/browser.ts";
import type { OtherBattle, Served } from "../strategies/strategies.ts";
import { useTankStrings } from "../strings.ts";
import { type Choices, type ChosenOpponent, practiceStore, withField, withOpponents } from "./choices.ts";
import { useWorkshopStrings } from "./strings.ts";
import type { ReadMatchup } from "./use-matchup.ts";

const FIRST_SHOT_LIMIT = 10;

interface PartProps {
  readonly read: ReadMatchup;
  readonly onChange: (choices: Choices) => void;
}

interface MatchupDialogProps extends PartProps {
  /** Of the player's tank. */
  readonly name: string;
  readonly served: Served | undefined;
  readonly onReplay: (replay: OtherBattle) => void;
  readonly onClose: () => void;
}

/** Where the battle is fought, against whom, and by which numbers. */
export function MatchupDialog({ read, name, served, onChange, onReplay, onClose }: MatchupDialogProps): ReactElement {
  const t = useWorkshopStrings();
  const { choices, fields } = read;
  const [practice, setPractice] = useStore(practiceStore);
  const [problem, setProblem] = useState<FileProblem>();
  const tanks = 1 + choices.opponents.length;
  const takePractice = (earlier: Choices): void => {
    onChange(withOpponents({ ...earlier, added: choices.added }, earlier.opponents));
    setPractice(null);
  };
  return (
    <Dialog wide title={t("matchup")} onClose={onClose}>
      {served && (
        <Segments
          label={t("opponents")}
          choices={(["chosen", "league"] as const).map((value) => ({ value, label: t(`${value}Opponents`) }))}
          value={served.league ? "league" : "chosen"}
          onChange={(value) => served.setLeague(value === "league")}
        />
      )}
      {served?.league && <p>{t("leagueHelp")}</p>}
      <div className="matchup" hidden={served?.league !== undefined}>
        <div className="stack">
          <FieldPicker
            value={choices.field}
            tanks={tanks}
            onChange={(id, chosen) => onChange(withField(choices, id, chosen))}
            onLadder={() => onChange({ ...choices, field: null })}
          />
          <div className="matchup-fields">
            {[...fields.entries()].map(([index, field]) => (
              <FieldPicture key={index} field={field} tanks={tanks} />
            ))}
          </div>
        </div>
        <div className="stack">
          <Tanks {...{ read, name, onChange }} />
          <Numbers {...{ read, onChange }} />
          {practice && <Button onClick={() => takePractice(practice)}>{t("takePractice")}</Button>}
        </div>
      </div>
      {problem && <FileProblemNotice problem={problem} onClose={() => setProblem(undefined)} />}
      <div className="row spread">
        <OpenFileButton
          takes="battle"
          look="quiet"
          limit={MAX_REPLAY_BYTES}
          onOpen={(bytes, caption) => onReplay({ battle: parseReplay(bytes), caption })}
          onProblem={setProblem}
        >
          {t("openReplay")}
        </OpenFileButton>
        <Button look="primary" icon="check" onClick={onClose}>
          {t("done")}
        </Button>
      </div>
    </Dialog>
  );
}

function Tanks({ read, name, onChange }: PartProps & { readonly name: string }): ReactElement {
  const t = useWorkshopStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const { choices, fields, rivals, level, tankLevel } = read;
  const { opponents } = choices;
  const field = at(fields, 0);
  const house = fields.flatMap(rivalsOn);
  const own = useStrategies().useList()?.all ?? [];
  const options = [
    ...[...new Set([...house, ...(choices.field === null ? [] : STRATEGY_NAMES)])].map((value) => ({
      value,
      label: houseTank(value).title[language],
      group: house.includes(value) ? shared("houseTanks") : t(hasTide(field) ? "dryTanks" : "tideTanks"),
    })),
    ...own.map(({ key, name }) => ({ value: key, label: name, group: shared("ownStrategies") })),
  ];
  const change = (changed: readonly ChosenOpponent[], base = choices): void => onChange(withOpponents(base, changed));

  // With no seat left, the button names the field that it moves to: one of the same kind, wet or dry.
  const roomy = useFieldChoices(2 + opponents.length).find((each) => hasTide(each.field) === hasTide(field));
  const hasSeat = choices.field === null ? read.hasLargerLadderField : field.zones.length > 1 + opponents.length;
  const larger = hasSeat ? undefined : roomy;
  const unused = house.findLast((each) => !opponents.some(({ strategy }) => strategy === each)) ?? at(house, 0);
  const add = (): void =>
    change([...opponents, { strategy: unused, level: null }], { ...choices, field: larger?.id ?? choices.field });
  const levelInput = (number: number, value: number, set: (level: number) => void): ReactElement => (
    <NumberInput label={t("levelOf", { number })} hideLabel least={1} most={MAX_LEVEL} value={value} onChange={set} />
  );
  return (
    <fieldset className="stack roster">
      <legend className="caption">{t("tanksAndLevels")}</legend>
      <div className="roster-row">
        <Emblem index={0} />
        <b>{name}</b>
        {levelInput(1, level, (chosen) => onChange({ ...choices, level: chosen === tankLevel ? null : chosen }))}
      </div>
      {[...opponents.entries()].map(([index, opponent]) => (
        <div key={index} className="roster-row">
          <Emblem index={index + 1} />
          <Select
            label={t("strategyOf", { number: index + 2 })}
            hideLabel
            choices={options}
            value={opponent.strategy}
            onChange={(strategy) => change(opponents.with(index, { ...opponent, strategy }))}
          />
          {levelInput(index + 2, opponent.level ?? level, (chosen) =>
            change(opponents.with(index, { ...opponent, level: chosen === level ? null : chosen })),
          )}
          {opponents.length > 1 && (
            <Button
              look="quiet"
              icon="close"
              label={t("removeTank", { number: index + 2 })}
              onClick={() => change(opponents.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      <Button icon="plus" disabled={1 + opponents.length === MAX_TANKS} onClick={add}>
        {larger ? t("addTankOn", { field: fieldTitle(larger.field, language) }) : t("addTank")}
      </Button>
      {rivals.map(
        ({ name: key, title, hasErrors }) =>
          hasErrors && (
            <Notice key={key} tone="warning">
              {t("fightsWithout", { name: title })}
            </Notice>
          ),
      )}
    </fieldset>
  );
}

function Numbers({ read: { choices }, onChange }: PartProps): ReactElement {
  const t = useWorkshopStrings();
  const { settings, seed } = choices;
  const change = (changed: Partial<Settings>): void => onChange({ ...choices, settings: { ...settings, ...changed } });
  const input = (key: keyof Settings, value: number, least: number): ReactElement => (
    <NumberInput
      label={t(key)}
      {...{ least, value }}
      most={MAX_SETTING}
      onChange={(typed) => change({ [key]: typed })}
    />
  );
  return (
    <details>
      <summary>{t("numbers")}</summary>
      <div className="pairs">
        {input("turns", settings.turns, 1)}
        {input("bombs", settings.bombs, 0)}
        <Checkbox
          checked={settings.shots !== null}
          onChange={(isOn) => change({ shots: isOn ? FIRST_SHOT_LIMIT : null })}
        >
          {t("limitShots")}
        </Checkbox>
        <div>{settings.shots !== null && input("shots", settings.shots, 0)}</div>
        <NumberInput
          label={t("seed")}
          least={0}
          most={999_999_999}
          value={seed}
          onChange={(typed) => onChange({ ...choices, seed: typed })}
        />
        <p className="small soft">{t("seedHelp")}</p>
      </div>
    </details>
  );
}
