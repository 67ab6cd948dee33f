import { type ReactElement, useState } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import type { Credentials } from "../../../api/accounts.ts";
import { FIGHT_PATH } from "../../../shared/work/paths.ts";
import { builtInField } from "../../../tanks/house/fields.ts";
import { TRIAL_PATH } from "../../league/parts.tsx";
import { awaitAt } from "../../online/awaited.ts";
import type { Caller } from "../../online/client.ts";
import { useAnswer } from "../../online/queries.ts";
import { Farewell } from "../../online/sign-out.tsx";
import { useTab } from "../../online/this-tab.ts";
import { FieldPicture } from "../../tanks/board/field-picture.tsx";
import { Segments } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { CredentialsForm } from "./credentials-form.tsx";
import { useAccountStrings } from "./strings.ts";

/** Signing up or in. Afterwards the page that was asked for shows, unless there is a `landing`. */
export function GatePage({ landing }: { readonly landing?: string }): ReactElement {
  const t = useAccountStrings();
  usePageTitle(t("gateTitle"));
  const navigate = useNavigate();
  const { pathname, hash, state } = useLocation();
  const invitation = new URLSearchParams(hash.slice(1)).get("invitation") ?? undefined;
  const isInvited = /^\/arena\/(lobbies|tournaments)\/./.test(pathname);
  const isClosed = useAnswer("GET /site").data?.signUpOpen === false && invitation === undefined;
  const tab = useTab();
  const [mode, setMode] = useState<"signUp" | "signIn">(
    !invitation && ((landing && !state?.landing) || tab.user.ended) ? "signIn" : "signUp",
  );
  const isNew = mode === "signUp" && !isClosed;
  const enter = async (call: Caller, body: Credentials): Promise<void> => {
    await tab.signIn(() =>
      isNew ? call("POST /accounts", { body: { ...body, invitation } }) : call("POST /sessions", { body }),
    );
    if (landing) await navigate(state?.landing ?? landing);
  };
  return (
    <div className="page gate">
      <div className="stack">
        <h1>{t("gateTitle")}</h1>
        <p>{t(state?.landing === TRIAL_PATH ? "leagueGateText" : "gateText")}</p>
        <Farewell />
        <div className="card stack">
          {isClosed ? (
            <Notice>{t("closed")}</Notice>
          ) : (
            <Segments
              label={t("mode")}
              hideLabel
              choices={(["signUp", "signIn"] as const).map((value) => ({ value, label: t(value) }))}
              value={mode}
              onChange={setMode}
            />
          )}
          <CredentialsForm isNew={isNew} submitLabel={t(isNew ? "create" : "enter")} onSubmit={enter} />
        </div>
        <Link to="/class" onClick={() => isInvited && awaitAt(pathname)}>
          {t("haveCard")}
        </Link>
        {pathname === FIGHT_PATH && <Link to="/arena/tanks">{t("seeLadder")}</Link>}
      </div>
      <FieldPicture field={builtInField("corners")} tanks={4} />
    </div>
  );
}
