import { NOBODY } from "../../online/session/session.ts";
import { callerFor, type Network } from "../../online/transport.ts";
import { Notice } from "../../ui/notice.tsx";
import { languageStore } from "../../ui/strings.ts";
import "../school.css";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { takeAwaitedPath } from "../../online/awaited.ts";
import { useAction } from "../../online/queries.ts";
import { Farewell } from "../../online/sign-out.tsx";
import { Refusal } from "../../online/states.tsx";
import { thisTab, useTab } from "../../online/this-tab.ts";
import { Button } from "../../ui/button.tsx";
import { CodeInput } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";

/** With no cookie sent or kept, so that whoever is signed in stays so. */
async function tryCard(code: string): Promise<{ tank: string; className: string }> {
  const network: Network = {
    fetch: (path, request) => fetch(path, { ...request, credentials: "omit" }),
    language: languageStore.get,
  };
  const call = callerFor(network, () => undefined);
  const { token } = await call("POST /sessions/card", { body: { code } });
  const { player } = await call("GET /me", { token });
  await call("DELETE /sessions/current", { token });
  return { tank: player?.tank.name ?? "", className: player?.className ?? "" };
}

/** Where a card leads. Its QR code carries the code after the "#", which reaches no log. */
export default function CardPage(): ReactElement {
  const t = useSchoolStrings();
  usePageTitle(t("cardTitle"));
  const navigate = useNavigate();
  const { hash, state } = useLocation();
  const scanned = hash.slice(1);
  const invitation: string | undefined = state?.invitation;
  const action = useAction();
  const [code, setCode] = useState("");
  const enter = (typed: string): void =>
    void action.run(async () => {
      await thisTab.signIn((call) => call("POST /sessions/card", { body: { code: typed } }));
      await navigate(takeAwaitedPath() ?? "/tanks/lessons", { replace: true });
    });
  const { account, isPupil } = useTab().user;
  // Most likely a teacher, who wants to see that the cards work.
  const isTrying = account !== NOBODY && !isPupil;
  const [tried, setTried] = useState<{ code: string; tank: string; className: string }>();
  const submit = (typed: string): void => {
    setTried(undefined);
    if (isTrying) void action.run(async () => setTried({ code: typed, ...(await tryCard(typed)) }));
    else enter(typed);
  };
  const enterScanned = useEffectEvent(async () => {
    // Out of the address at once, so that Back does not hand the code to whoever sits here next.
    await navigate("/class", { replace: true });
    setCode(scanned);
    submit(scanned);
  });
  useEffect(() => {
    if (scanned && location.hash) void enterScanned();
  }, [scanned]);
  return (
    <div className="page stack card-gate">
      <h1>{t("cardTitle")}</h1>
      {invitation && <p>{t("invitedByCard")}</p>}
      <Farewell />
      <form className="card stack" action={() => submit(code)}>
        <CodeInput
          label={t("cardCode")}
          required
          maxLength={30}
          placeholder="XXXXX-XXXXX"
          value={code}
          onChange={setCode}
        />
        <Refusal action={action} />
        <Button type="submit" look="primary" size="large" disabled={action.busy}>
          {t(isTrying ? "tryCard" : "enter")}
        </Button>
      </form>
      <div role="status">
        {tried && (
          <Notice tone="success">
            <div className="stack">
              <p>{t("cardWorks", tried)}</p>
              <Button disabled={action.busy} onClick={() => enter(tried.code)}>
                {t("enterAs", tried)}
              </Button>
            </div>
          </Notice>
        )}
      </div>
      {invitation && (
        <Link to={invitation} state={{ hasNoCard: true }}>
          {t("noCard")}
        </Link>
      )}
    </div>
  );
}
