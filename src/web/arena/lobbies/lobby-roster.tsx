import { type ReactElement, useState } from "react";
import type { Lobby } from "../../../api/lobbies.ts";
import { MAX_TANKS } from "../../../tanks/field/settings.ts";
import { houseTank, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import type { Caller } from "../../online/client.ts";
import type { Action } from "../../online/queries.ts";
import { Button } from "../../ui/button.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Select } from "../../ui/inputs.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { useTankName } from "../ladder/names.ts";
import { useArenaStrings } from "../strings.ts";
import { useLobbyStrings } from "./strings.ts";

export function LobbyRoster({ lobby, action }: { readonly lobby: Lobby; readonly action: Action }): ReactElement {
  const t = useLobbyStrings();
  const arena = useArenaStrings();
  const language = useLanguage();
  const nameOf = useTankName();
  const [offered, setOffered] = useState("hunter");
  const { code, members, you } = lobby;
  const house = lobby.houseTanks.map((tank) => tank.house);
  const setHouse =
    (houseTanks: string[]) =>
    (call: Caller): Promise<unknown> =>
      call("PATCH /lobbies/:code", { params: { code }, body: { houseTanks } });
  const rows = [
    ...members.map(({ id, name, level, host, ready }) => ({
      key: `member ${id}`,
      name,
      level,
      state: host ? ("hosting" as const) : ready ? ("ready" as const) : ("choosing" as const),
      remove: (call: Caller) => call("DELETE /lobbies/:code/members/:id", { params: { code, id } }),
    })),
    ...lobby.houseTanks.map((tank, index) => ({
      key: `house ${index}`,
      name: nameOf(tank),
      level: tank.level,
      state: "ready" as const,
      remove: setHouse(house.toSpliced(index, 1)),
    })),
  ];
  return (
    <>
      <ul className="plain-list arena-rows battle-result">
        {rows.map(({ key, name, level, state, remove }, index) => (
          <li key={key}>
            <Emblem index={index} />
            <b>{name}</b>
            <span className="small soft">{arena("level", { level })}</span>
            <span className={`arena-tag ${state}`}>{t(state)}</span>
            {you?.host && state !== "hosting" && (
              <Button
                look="quiet"
                size="compact"
                icon="close"
                label={t("remove", { name })}
                onClick={() => action.run(remove)}
              />
            )}
          </li>
        ))}
      </ul>
      {you?.host && (
        <div className="arena-inline">
          <Select
            label={t("houseTank")}
            choices={STRATEGY_NAMES.map((value) => ({ value, label: houseTank(value).title[language] }))}
            value={offered}
            onChange={setOffered}
          />
          <Button
            icon="plus"
            disabled={rows.length >= MAX_TANKS}
            onClick={() => action.run(setHouse([...house, offered]))}
          >
            {t("add")}
          </Button>
        </div>
      )}
    </>
  );
}
