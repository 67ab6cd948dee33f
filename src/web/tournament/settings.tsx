import { type ReactElement, useMemo } from "react";
import { MAX_TOURNAMENT_FIELDS, MAX_TOURNAMENT_NAME_LENGTH } from "../../api/tournament-limits.ts";
import type { Field } from "../../tanks/arena/field.ts";
import { MAX_LEVEL } from "../../tanks/arena/figures.ts";
import { defaultField, fieldTitle } from "../../tanks/house/fields.ts";
import { Loaded, type Reading } from "../online/states.tsx";
import { FieldPicture } from "../tanks/board/field-picture.tsx";
import { classes } from "../ui/button.tsx";
import { TextInput } from "../ui/inputs.tsx";
import { NumberInput } from "../ui/number-input.tsx";
import { useLanguage } from "../ui/strings.ts";
import { useCupStrings } from "./strings.ts";

export interface CupSettings<Id> {
  readonly name: string;
  readonly level: number;
  readonly fields: Id[];
}

export const USUAL_SETTINGS: CupSettings<never> = { name: "", level: 1, fields: [] };

export interface SettingsProps<Id> {
  readonly settings: CupSettings<Id>;
  readonly choices: Reading<readonly { readonly id: Id; readonly field: Field }[]>;
  readonly onChange: (settings: CupSettings<Id>) => void;
}

/** The name, the level and the fields. */
export function CupInputs<Id extends string | number>({
  settings,
  choices,
  onChange,
}: SettingsProps<Id>): ReactElement {
  const t = useCupStrings();
  const language = useLanguage();
  const chosen = settings.fields;
  const toggle = (id: Id): void =>
    onChange({ ...settings, fields: chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id] });
  return (
    <>
      <div className="cup-basics">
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
      <fieldset>
        <legend className="caption">{t("fields")}</legend>
        <Loaded answer={choices}>
          {(fields) => (
            <div className="cup-fields">
              {fields.map(({ id, field }) => (
                <FieldTile
                  key={id}
                  field={field}
                  checked={chosen.includes(id)}
                  isFull={chosen.length >= MAX_TOURNAMENT_FIELDS}
                  onChange={() => toggle(id)}
                />
              ))}
            </div>
          )}
        </Loaded>
        <p className="small soft">
          {chosen.length === 0
            ? t("noFields", { name: fieldTitle(defaultField(2), language) })
            : t("chosenFields", { count: chosen.length })}
        </p>
      </fieldset>
    </>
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
    <label className={classes("cup-field", checked && "chosen")}>
      <input type="checkbox" checked={checked} disabled={isFull && !checked} onChange={onChange} />
      {picture}
      {fieldTitle(field, language)}
    </label>
  );
}
