import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import type { Lobby, LobbySettings } from "../../../api/lobbies.ts";
import { MAX_LEVEL } from "../../../tanks/arena/figures.ts";
import { fieldTitle } from "../../../tanks/house/fields.ts";
import { call } from "../../online/client.ts";
import { type Action, useAnswer } from "../../online/queries.ts";
import { useTankStrings } from "../../tanks/strings.ts";
import { Checkbox, NumberInput, Select } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useLobbyStrings } from "./strings.ts";

const ANY_FIELD = 0;
const TYPING_PAUSE_MS = 350;

/** The field and the levels: the host sets them, and the others read them. */
export function LobbyRules({ lobby, action }: { readonly lobby: Lobby; readonly action: Action }): ReactElement {
  const t = useLobbyStrings();
  const shared = useTankStrings();
  const language = useLanguage();
  const { code, fieldId, equalLevel, you } = lobby;
  const set = (body: LobbySettings): Promise<void> =>
    action.run(() => call("PATCH /lobbies/:code", { params: { code }, body }));
  const fields = (useAnswer("GET /fields").data?.fields ?? []).map(({ id, name, seats }) => ({
    value: id,
    label: t("fieldSeats", { name: fieldTitle({ name: name ?? undefined }, language), seats }),
  }));
  const choices = [{ value: ANY_FIELD, label: t("anyField") }, ...fields];

  // A level is sent once its digits are all typed.
  const [typedLevel, setTypedLevel] = useState<number>();
  const send = useEffectEvent((level: number) =>
    set({ equalLevel: level }).then(() => setTypedLevel((now) => (now === level ? undefined : now))),
  );
  useEffect(() => {
    if (typedLevel === undefined || action.busy) return undefined;
    const timer = setTimeout(() => void send(typedLevel), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typedLevel, action.busy]);
  return (
    <section className="card stack">
      <h2>{t("settings")}</h2>
      {you?.host ? (
        <>
          <Select
            label={shared("field")}
            choices={choices}
            value={fieldId ?? ANY_FIELD}
            onChange={(id) => set({ fieldId: id === ANY_FIELD ? null : id })}
          />
          <div className="row">
            <Checkbox checked={equalLevel !== null} onChange={(isEqual) => set({ equalLevel: isEqual ? 1 : null })}>
              {t("equal")}
            </Checkbox>
            {equalLevel !== null && (
              <NumberInput
                label={shared("level")}
                hideLabel
                least={1}
                most={MAX_LEVEL}
                value={typedLevel ?? equalLevel}
                onChange={setTypedLevel}
              />
            )}
          </div>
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
