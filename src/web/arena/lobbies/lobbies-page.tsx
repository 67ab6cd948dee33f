import type { ReactElement } from "react";
import { Link, useNavigate } from "react-router";
import type { Lobby } from "../../../api/lobbies.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { JoinForm } from "./join-form.tsx";
import { useLobbyStrings } from "./strings.ts";

export const lobbyPath = (code: string): string => `/arena/lobbies/${code}`;

export function LobbiesPage(): ReactElement {
  const t = useLobbyStrings();
  usePageTitle(t("title"));
  const navigate = useNavigate();
  const action = useAction();
  const lobbies = useAnswer("GET /lobbies").data?.lobbies ?? [];
  const enter = (find: (call: Caller) => Promise<Lobby>): void =>
    void action.run(async (call) => navigate(lobbyPath((await find(call)).code)));
  return (
    <div className="page stack arena-medium">
      <h1>{t("title")}</h1>
      <p className="soft">{t("intro")}</p>
      <Refusal action={action} />
      <div className="arena-columns lobby-ways">
        <section className="card stack">
          <h2>{t("host")}</h2>
          <p className="small soft">{t("hostHelp")}</p>
          <Button look="primary" icon="plus" onClick={() => enter((call) => call("POST /lobbies", { body: {} }))}>
            {t("open")}
          </Button>
        </section>
        <section className="card stack">
          <h2>{t("joinTitle")}</h2>
          <JoinForm
            label={t("code")}
            submitLabel={t("join")}
            onJoin={(code) => enter((call) => call("PUT /lobbies/:code/me", { params: { code }, body: {} }))}
          />
        </section>
      </div>
      {lobbies.length > 0 && (
        <section className="card stack">
          <h2>{t("yours")}</h2>
          <ul className="plain-list arena-rows">
            {lobbies.map((lobby) => (
              <li key={lobby.code}>
                <Link className="battle-row" to={lobbyPath(lobby.code)}>
                  <code>{lobby.code}</code>
                  <span>{lobby.members.map(({ name }) => name).join(", ")}</span>
                  <Icon name="next" />
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
