import type { ReactElement, ReactNode } from "react";
import { LOBBY_HOURS } from "../../../api/limits.ts";
import type { Lobby, LobbyChoice } from "../../../api/lobbies.ts";
import { listOf } from "../../../base/language.ts";
import { MAX_TANKS, MIN_TANKS } from "../../../tanks/field/settings.ts";
import { call } from "../../online/client.ts";
import { Invitation } from "../../online/invitation.tsx";
import { type Action, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ifNumbersFit } from "../../ui/number-input.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { UnsavedEdits } from "../ladder/unsaved-edits.tsx";
import { lobbyPath } from "./lobbies-page.tsx";
import { LobbyRoster } from "./lobby-roster.tsx";
import { LobbyRules } from "./lobby-rules.tsx";
import { useLobbyStrings } from "./strings.ts";
import { useLevel } from "./use-level.ts";

interface WaitingRoomProps {
  readonly lobby: Lobby;
  readonly action: Action;
  readonly exit: ReactNode;
}

export function WaitingRoom({ lobby, action, exit }: WaitingRoomProps): ReactElement {
  const t = useLobbyStrings();
  const language = useLanguage();
  const { code, you, members, houseTanks } = lobby;
  const strategies = useAnswer("GET /strategies").data?.strategies ?? [];
  const choose = (body: LobbyChoice): Promise<void> =>
    // With no retry key: a choice is safe to repeat, and the next press may be another choice.
    action.run(() => call("PUT /lobbies/:code/me", { params: { code }, body }));
  const level = useLevel(lobby);
  const start = async (): Promise<void> => {
    await level.send();
    await call("POST /lobbies/:code/start", { params: { code } });
  };
  const count = members.length + houseTanks.length;
  const unready = members.filter(({ host, ready }) => !host && !ready).map(({ name }) => name);
  const delay =
    count < MIN_TANKS
      ? t("needsTwo")
      : unready.length > 0 && t("waitingFor", { names: listOf(unready, "and", language) });
  return (
    <div className="page arena-columns lobby">
      <div className="stack">
        <div className="row spread">
          <h1>{t("lobby", { code })}</h1>
          {exit}
        </div>
        <Refusal action={action} />
        {lobby.removed && <Notice tone="error">{t("removed")}</Notice>}
        <div className="card stack">
          {you && (
            <Select
              label={t("strategy")}
              choices={strategies.map(({ id, name }) => ({ value: id, label: name }))}
              value={you.strategyId}
              onChange={(strategyId) => choose({ strategyId })}
            />
          )}
          <UnsavedEdits strategy={strategies.find(({ id }) => id === you?.strategyId)} />
          {!you ? (
            <Button look="primary" size="large" onClick={() => choose({})}>
              {t("joinThis")}
            </Button>
          ) : you.host ? (
            <Button
              look="primary"
              size="large"
              icon="play"
              disabled={delay !== false}
              onClick={ifNumbersFit(() => action.run(start))}
            >
              {t("start")}
            </Button>
          ) : (
            <Button look={you.ready ? "plain" : "primary"} size="large" onClick={() => choose({ ready: !you.ready })}>
              {t(you.ready ? "notReady" : "imReady")}
            </Button>
          )}
          <p className="small soft" role="status">
            {delay || (!you?.host && t("waitForHost"))}
          </p>
        </div>
        <section className="card stack">
          <h2>{t("tanks", { count, most: MAX_TANKS })}</h2>
          <LobbyRoster lobby={lobby} action={action} />
        </section>
      </div>
      <div className="stack">
        <div className="card">
          <Invitation code={code} path={lobbyPath(code)} />
        </div>
        <LobbyRules lobby={lobby} level={level} action={action} />
        <p className="small soft">{t("expires", { hours: LOBBY_HOURS })}</p>
      </div>
    </div>
  );
}
