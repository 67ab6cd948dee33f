import "./form.css";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { MAX_TOURNAMENT_FIELDS, MAX_TOURNAMENT_NAME_LENGTH } from "../../api/tournament-limits.ts";
import type { Field } from "../../tanks/field/field.ts";
import { MAX_LEVEL } from "../../tanks/field/figures.ts";
import { defaultField, fieldTitle } from "../../tanks/house/fields.ts";
import { Loaded, type Reading } from "../online/states.tsx";
import { FieldPicture } from "../tanks/board/field-picture.tsx";
import { Button, classes } from "../ui/button.tsx";
import { submitting, TextInput } from "../ui/inputs.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";
import { useLanguage } from "../ui/strings.ts";
import { Banner } from "./parts.tsx";
import { useTournamentStrings } from "./strings.ts";

export interface Settings<Id> {
  readonly name: string;
  readonly level: number;
  readonly fields: Id[];
}

export const USUAL_SETTINGS: Settings<never> = { name: "", level: 1, fields: [] };

export interface SettingsProps<Id> {
  readonly settings: Settings<Id>;
  readonly choices: Reading<readonly { readonly id: Id; readonly field: Field }[]>;
  readonly onChange: (settings: Settings<Id>) => void;
}

interface FormProps<Id> extends SettingsProps<Id> {
  readonly title: string;
  readonly intro: string;
  /** Who takes part: a card of its own. */
  readonly children: ReactNode;
  /** Above the button. */
  readonly refusal?: ReactNode;
  /** What the button says, if the tournament does not start at once. */
  readonly submitLabel?: string | undefined;
  readonly isReady: boolean;
  readonly onSubmit: () => void;
}

/** Sets up every tournament, whether a server plays it or this page does. */
export function TournamentForm<Id extends string | number>(props: FormProps<Id>): ReactElement {
  const { title, intro, children, refusal, submitLabel, isReady, onSubmit, ...settings } = props;
  const t = useTournamentStrings();
  usePageTitle(title);
  return (
    <form className="page tournament-page tournament-form" onSubmit={submitting(onSubmit)}>
      <Banner title={title}>
        <p className="soft">{intro}</p>
      </Banner>
      {children}
      <section className="card stack">
        <SettingsInputs {...settings} />
        {refusal}
        <Button type="submit" look="primary" size="large" icon="play" disabled={!isReady}>
          {submitLabel ?? t("start")}
        </Button>
      </section>
    </form>
  );
}

/** The name, the level and the fields. */
export function SettingsInputs<Id extends string | number>({
  settings,
  choices,
  onChange,
}: SettingsProps<Id>): ReactElement {
  const t = useTournamentStrings();
  const language = useLanguage();
  const chosen = settings.fields;
  const titles = (choices.data ?? []).flatMap(({ id, field }) =>
    chosen.includes(id) ? fieldTitle(field, language) : [],
  );
  return (
    <>
      <div className="tournament-basics">
        <TextInput
          label={t("name")}
          maxLength={MAX_TOURNAMENT_NAME_LENGTH}
          autoComplete="off"
          value={settings.name}
          onChange={(name) => onChange({ ...settings, name })}
        />
        <NumberInput
          label={t("level")}
          least={1}
          most={MAX_LEVEL}
          value={settings.level}
          onChange={(level) => onChange({ ...settings, level })}
        />
      </div>
      <details>
        <summary>
          {t("fields")}: {titles.join(", ") || fieldTitle(defaultField(2), language)}
        </summary>
        <FieldTiles
          {...{ choices, chosen }}
          most={MAX_TOURNAMENT_FIELDS}
          onChange={(fields) => onChange({ ...settings, fields })}
        />
        <p className="small soft">{t("fieldsHelp")}</p>
      </details>
    </>
  );
}

interface FieldTilesProps<Id> extends Pick<SettingsProps<Id>, "choices"> {
  readonly chosen: readonly Id[];
  readonly most: number;
  readonly onChange: (chosen: Id[]) => void;
}

export function FieldTiles<Id extends string | number>({
  choices,
  chosen,
  most,
  onChange,
}: FieldTilesProps<Id>): ReactElement {
  const toggle = (id: Id): void =>
    onChange(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return (
    <Loaded answer={choices}>
      {(fields) => (
        <div className="tournament-fields">
          {fields.map(({ id, field }) => (
            <FieldTile
              key={id}
              field={field}
              checked={chosen.includes(id)}
              isFull={chosen.length >= most}
              onChange={() => toggle(id)}
            />
          ))}
        </div>
      )}
    </Loaded>
  );
}

interface FieldTileProps {
  readonly field: Field;
  readonly checked: boolean;
  readonly isFull: boolean;
  readonly onChange: () => void;
}

function FieldTile({ field, checked, isFull, onChange }: FieldTileProps): ReactElement {
  const language = useLanguage();
  const picture = useMemo(() => <FieldPicture field={field} tanks={2} />, [field]);
  return (
    <label className={classes("tournament-field", checked && "chosen")}>
      <input type="checkbox" checked={checked} disabled={isFull && !checked} onChange={onChange} />
      {picture}
      {fieldTitle(field, language)}
    </label>
  );
}
