import "../arena.css";
import type { ReactElement } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import type { Credentials } from "../../../api/accounts.ts";
import type { Caller } from "../../online/client.ts";
import { useAnswer } from "../../online/queries.ts";
import { thisTab } from "../../online/this-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { CredentialsForm } from "./credentials-form.tsx";
import { useAccountStrings } from "./strings.ts";

/** The one-time link. Its token is after the "#", so it reaches no log. */
export default function SetupPage(): ReactElement {
  const t = useAccountStrings();
  usePageTitle(t("setupTitle"));
  const navigate = useNavigate();
  const token = useLocation().hash.slice(1);
  const hasAdmin = useAnswer("GET /site").data?.hasAdmin;
  const create = async (call: Caller, credentials: Credentials): Promise<void> => {
    await thisTab.signIn(() => call("POST /setup", { body: { ...credentials, token } }));
    await navigate("/arena/admin", { replace: true });
  };
  return (
    <div className="page stack arena-narrow">
      <h1>{t("setupTitle")}</h1>
      {hasAdmin ? (
        <Notice>
          {t("setupDone")} <Link to="/arena/account">{t("toArena")}</Link>
        </Notice>
      ) : token === "" ? (
        <Notice tone="warning">{t("setupCut")}</Notice>
      ) : (
        <>
          <p>{t("setupText")}</p>
          <div className="card">
            <CredentialsForm isNew isFirstAdmin submitLabel={t("setupAction")} onSubmit={create} />
          </div>
        </>
      )}
    </div>
  );
}
