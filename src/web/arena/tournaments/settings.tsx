import { type ReactElement, useMemo } from "react";
import type { StoredField } from "../../../api/fields.ts";
import { MAX_TOURNAMENT_FIELDS, MAX_TOURNAMENT_NAME_LENGTH } from "../../../api/tournament-limits.ts";
import type { TournamentSettings } from "../../../api/tournaments.ts";
import { parseField } from "../../../tanks/arena/field.ts";
import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import { defaultField, fieldTitle } from "../../../tanks/house/fields.ts";
import { useAnswer } from "../../online/queries.ts";
import { Loaded } from "../../online/states.tsx";
import { FieldPicture } from "../../tanks/board/field-picture.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useTournamentStrings } from "./strings.ts";

export type Settings = Required<TournamentSettings>;

export const USUAL_SETTINGS: Settings = { name: "", level: 1, fields: [] };

interface SettingsProps {
  readonly settings: Settings;
  readonly onChange: (settings: Settings) => void;
}

/** The name, the level and the fields. */
export function SettingsInputs({ settings, onChange }: SettingsProps): ReactElement {
  const t = useTournamentStrings();
  const language = useLanguage();
  const chosen = settings.fields;
  const toggle = (id: number): void =>
    onChange({ ...settings, fields: chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id] });
  return (
    <>
      <div className="arena-inline cup-basics">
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
        <Loaded answer={useAnswer("GET /fields")}>
          {({ fields }) => (
            <div className="cup-fields">
              {fields.map((field) => (
                <FieldTile
                  key={field.id}
                  stored={field}
                  checked={chosen.includes(field.id)}
                  isFull={chosen.length >= MAX_TOURNAMENT_FIELDS}
                  onChange={() => toggle(field.id)}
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
  readonly stored: StoredField;
  readonly checked: boolean;
  readonly isFull: boolean;
  readonly onChange: () => void;
}

function FieldTile({ stored, checked, isFull, onChange }: FieldTileProps): ReactElement {
  const language = useLanguage();
  const field = useMemo(() => parseField(stored.source), [stored.source]);
  const picture = useMemo(() => <FieldPicture field={field} tanks={2} />, [field]);
  return (
    <label className="cup-field">
      <input type="checkbox" checked={checked} disabled={isFull && !checked} onChange={onChange} />
      {picture}
      {fieldTitle(field, language)}
    </label>
  );
}
