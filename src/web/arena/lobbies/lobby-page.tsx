import { type ReactElement, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { tidyCode } from "../../../api/codes.ts";
import type { Lobby } from "../../../api/lobbies.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Refusal } from "../../online/states.tsx";
import { useLive } from "../../online/use-live.ts";
import { type Cue, stepMsOf } from "../../tanks/viewer/use-playback.ts";
import { Button } from "../../ui/button.tsx";
import { usePageTitle, useTimeout } from "../../ui/page-hooks.ts";
import { StoredBattle } from "../ladder/stored-battle.tsx";
import { useLobbyStrings } from "./strings.ts";
import { WaitingRoom } from "./waiting-room.tsx";

export default function LobbyPage(): ReactElement {
  const t = useLobbyStrings();
  const code = tidyCode(useParams().code ?? "");
  usePageTitle(t("lobby", { code }));
  const navigate = useNavigate();
  const action = useAction();
  const answer = useAnswer("GET /lobbies/:code", { params: { code } });
  useLive(answer.data && `/lobbies/${encodeURIComponent(code)}/live`, ({ type }) => {
    if (type !== "heartbeat") void answer.refetch();
  });
  const leave = async (call: Caller): Promise<void> => {
    await call("DELETE /lobbies/:code/me", { params: { code } });
    await navigate("/arena/lobbies");
  };
  return (
    <Loaded answer={answer}>
      {(lobby) => {
        const { battle, you } = lobby;
        const exit = you && (
          <Button look="quiet" onClick={() => action.run(leave)}>
            {t("leave")}
          </Button>
        );
        if (!battle) return <WaitingRoom lobby={lobby} action={action} exit={exit} />;
        // The server's clock says how far off the start is; this device's own may be wrong.
        const startsAt = answer.dataUpdatedAt + Date.parse(battle.startsAt) - Date.parse(lobby.now);
        return (
          <SharedBattle key={battle.id} lobby={lobby} id={battle.id} startsAt={startsAt}>
            <div className="row">
              {you?.host && (
                <Button
                  icon="again"
                  onClick={() => action.run((call) => call("POST /lobbies/:code/rematch", { params: { code } }))}
                >
                  {t("rematch")}
                </Button>
              )}
              {exit}
              <Refusal action={action} />
            </div>
          </SharedBattle>
        );
      }}
    </Loaded>
  );
}

interface SharedBattleProps {
  readonly lobby: Lobby;
  readonly id: number;
  /** By this device's clock. */
  readonly startsAt: number;
  readonly children: ReactElement;
}

/** Counts down, then plays from wherever the others have got to. */
function SharedBattle({ lobby, id, startsAt, children }: SharedBattleProps): ReactElement {
  const t = useLobbyStrings();
  const [now, setNow] = useState(Date.now);
  const [start] = useState(startsAt);
  const left = start - now;
  useTimeout(() => setNow(Math.max(Date.now(), now + 1)), left > 0 && (left % 1000 || 1000), now);
  if (left > 0) {
    return (
      <div className="page lobby-countdown" role="status">
        <h1>{t("startsIn")}</h1>
        <p>{Math.ceil(left / 1000)}</p>
      </div>
    );
  }
  const cueFor = (battle: Battle): Cue => {
    const played = Math.min(Math.floor((Date.now() - start) / stepMsOf(battle)), battle.steps.length);
    return { played: Math.max(0, played), playing: true, speed: 1 };
  };
  return (
    <StoredBattle id={id} title={t("lobby", { code: lobby.code })} cueFor={cueFor}>
      {children}
    </StoredBattle>
  );
}
