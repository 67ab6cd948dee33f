import "../school.css";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { takeAwaitedPath } from "../../online/awaited.ts";
import { Farewell } from "../../online/doors.tsx";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { thisTab } from "../../online/this-tab.ts";
import { Button } from "../../ui/button.tsx";
import { CodeInput } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";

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
  const enterScanned = useEffectEvent(async () => {
    // Out of the address at once, so that Back does not hand the code to whoever sits here next.
    await navigate("/class", { replace: true });
    setCode(scanned);
    await thisTab.sendAll();
    // Signing in could cost somebody their work, so the warning is read first.
    if (!thisTab.holdsUnsent) enter(scanned);
  });
  useEffect(() => {
    if (scanned && location.hash) void enterScanned();
  }, [scanned]);
  return (
    <div className="page stack card-gate">
      <h1>{t("cardTitle")}</h1>
      {invitation && <p>{t("invitedByCard")}</p>}
      <Farewell />
      <form className="card stack" action={() => enter(code)}>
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
          {t("enter")}
        </Button>
      </form>
      {invitation && (
        <Link to={invitation} state={{ hasNoCard: true }}>
          {t("noCard")}
        </Link>
      )}
    </div>
  );
}
