import type { ReactElement } from "react";
import type { Lobby, LobbySettings } from "../../../api/lobbies.ts";
import { MAX_LEVEL } from "../../../tanks/field/figures.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { type Action, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { useTankStrings } from "../../tanks/strings.ts";
import { Checkbox, Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { NumberInput } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useLobbyStrings } from "./strings.ts";
import type { Level } from "./use-level.ts";

const ANY_FIELD = 0;

interface LobbyRulesProps {
  readonly lobby: Lobby;
  readonly level: Level;
  readonly action: Action;
}

/** The field and the levels: the host sets them, and the others read them. */
export function LobbyRules({ lobby, level, action }: LobbyRulesProps): ReactElement {
  const t = useLobbyStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const { code, fieldId, equalLevel, you } = lobby;
  const set = (body: LobbySettings): Promise<void> =>
    action.run((call) => call("PATCH /lobbies/:code", { params: { code }, body }));
  const fields = (useAnswer("GET /fields").data?.fields ?? []).map(({ id, name, seats }) => ({
    value: id,
    label: t("fieldSeats", { name: fieldTitle({ name: name ?? undefined }, language), seats }),
  }));
  const choices = [{ value: ANY_FIELD, label: t("anyField") }, ...fields];
  return (
    <section className="card stack">
      <h2>{t("settings")}</h2>
      {lobby.fieldRetired && <Notice tone="warning">{t("fieldRetired")}</Notice>}
      {you?.host ? (
        <>
          <Select
            label={shared("field")}
            choices={choices}
            value={fieldId ?? ANY_FIELD}
            onChange={(id) => set({ fieldId: id === ANY_FIELD ? null : id })}
          />
          <div className="row">
            <Checkbox checked={level.value !== null} onChange={(isEqual) => level.set(isEqual ? 1 : null)}>
              {t("equal")}
            </Checkbox>
            {level.value !== null && (
              <NumberInput
                label={shared("level")}
                hideLabel
                least={1}
                most={MAX_LEVEL}
                value={level.value}
                onChange={level.set}
              />
            )}
          </div>
          <Refusal action={level.saving} />
        </>
      ) : (
        <p>
          {t("fieldIs", { name: choices.find(({ value }) => value === fieldId)?.label ?? t("anyField") })}{" "}
          {equalLevel === null ? t("ownLevels") : t("equalAt", { level: equalLevel })}
        </p>
      )}
    </section>
  );
}
