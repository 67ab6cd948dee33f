import "../school.css";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { call } from "../../online/client.ts";
import { pupilStore } from "../../online/pupil-flag.ts";
import { useAction } from "../../online/queries.ts";
import { forgetAccount } from "../../online/session.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { CodeInput } from "../../ui/inputs.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useSchoolStrings } from "../strings.ts";

/** Where a card leads. Its QR code carries the code after the "#", which reaches no log. */
export default function CardPage(): ReactElement {
  const t = useSchoolStrings();
  usePageTitle(t("cardTitle"));
  const navigate = useNavigate();
  const scanned = useLocation().hash.slice(1);
  const action = useAction();
  const [code, setCode] = useState("");
  const enter = (typed: string): void =>
    void action.run(async () => {
      await call("POST /sessions/card", { body: { code: typed } });
      await forgetAccount();
      pupilStore.set(Date.now());
      // Replaced, so that Back does not hand the code to whoever sits here next.
      await navigate("/tanks/lessons", { replace: true });
    });
  const enterScanned = useEffectEvent(enter);
  useEffect(() => {
    if (scanned) enterScanned(scanned);
  }, [scanned]);
  return (
    <div className="page stack card-gate">
      <h1>{t("cardTitle")}</h1>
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
    </div>
  );
}
