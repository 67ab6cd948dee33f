import { type ReactElement, type ReactNode, useState } from "react";
import type { Player } from "../../../api/accounts.ts";
import type { Caller } from "../../online/client.ts";
import { useLastCopyNote } from "../../online/last-copy.ts";
import { useAction, type Work } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { thisTab } from "../../online/this-tab.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { downloadText } from "../../ui/download.ts";
import { TextInput } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { usePageTitle } from "../../ui/page-hooks.ts";
import { useAccountStrings } from "./strings.ts";

export function AccountPage({ player: { account, tank } }: { readonly player: Player }): ReactElement {
  const t = useAccountStrings();
  usePageTitle(t("account"));
  const action = useAction();
  const [name, setName] = useState(tank.name);
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const [isDeleting, setDeleting] = useState(false);
  const changePassword = async (call: Caller): Promise<void> => {
    await call("PUT /me/password", { body: { current, password } });
    setCurrent("");
    setPassword("");
  };
  const exportData = async (call: Caller): Promise<void> =>
    void downloadText(`caselle-${account.name}.json`, JSON.stringify(await call("GET /me/export"), null, 2));
  return (
    <div className="page stack arena-narrow">
      <h1>{t("account")}</h1>
      <p className="soft">{t("signedInAs", { name: account.name })}</p>
      <Refusal action={action} />
      <Change
        className="card"
        submitLabel={t("rename")}
        success={t("renamed")}
        work={(call) => call("PUT /me/tank", { body: { name } })}
      >
        <TextInput label={t("tankName")} required value={name} onChange={setName} />
      </Change>
      <Change className="card" submitLabel={t("changePassword")} success={t("changed")} work={changePassword}>
        <input hidden readOnly autoComplete="username" value={account.name} />
        <TextInput
          label={t("current")}
          required
          type="password"
          autoComplete="current-password"
          value={current}
          onChange={setCurrent}
        />
        <TextInput
          label={t("newPassword")}
          required
          type="password"
          autoComplete="new-password"
          value={password}
          onChange={setPassword}
        />
      </Change>
      <section className="card stack">
        <h2>{t("yourData")}</h2>
        <p className="small soft">{t("dataHelp")}</p>
        <div className="row">
          <Button icon="download" onClick={() => action.run(exportData)}>
            {t("export")}
          </Button>
          <Button icon="trash" onClick={() => setDeleting(true)}>
            {t("delete")}
          </Button>
        </div>
      </section>
      {isDeleting && <DeleteDialog onClose={() => setDeleting(false)} />}
    </div>
  );
}

function DeleteDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const t = useAccountStrings();
  const [password, setPassword] = useState("");
  const deleteAccount = async (call: Caller): Promise<void> => {
    await call("DELETE /me", { body: { password } });
    await thisTab.signOut();
  };
  return (
    <Dialog title={t("delete")} onClose={onClose}>
      <p>
        {t("deleteHelp")} {useLastCopyNote()}
      </p>
      <Change submitLabel={t("deleteForGood")} work={deleteAccount}>
        <TextInput
          label={t("password")}
          required
          type="password"
          autoComplete="current-password"
          value={password}
          onChange={setPassword}
          data-autofocus
        />
      </Change>
    </Dialog>
  );
}

interface ChangeProps {
  readonly className?: string;
  readonly submitLabel: string;
  readonly success?: string;
  readonly work: Work;
  readonly children: ReactNode;
}

/** A small form that reports its own success or refusal. */
function Change({ className = "", submitLabel, success, work, children }: ChangeProps): ReactElement {
  const action = useAction();
  const [isDone, setDone] = useState(false);
  const submit = (): void => {
    setDone(false);
    void action.run((call) => work(call).then(() => setDone(true)));
  };
  return (
    <form className={`stack ${className}`} action={submit}>
      {children}
      <Refusal action={action} />
      <div className="row">
        <Button type="submit" disabled={action.busy}>
          {submitLabel}
        </Button>
        <div role="status">{isDone && success && <Notice tone="success">{success}</Notice>}</div>
      </div>
    </form>
  );
}
