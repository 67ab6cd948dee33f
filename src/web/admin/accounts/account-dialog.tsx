import { type ReactElement, useState } from "react";
import type { ManagedAccount } from "../../../api/admin.ts";
import type { BodyOf } from "../../../api/routes.ts";
import type { Caller } from "../../online/client.ts";
import { useAction, useAnswer, type Work } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { submitting, TextInput } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Stamp } from "../parts.tsx";
import { useAccountStrings } from "./strings.ts";

export function AccountStamps({ account }: { readonly account: ManagedAccount }): ReactElement {
  const t = useAccountStrings();
  return (
    <>
      {account.admin && <Stamp ink="blue">{t("administrator")}</Stamp>}
      {account.teacher && <Stamp ink="blue">{t("teacher")}</Stamp>}
      {account.suspended && <Stamp ink="red">{t("suspended")}</Stamp>}
    </>
  );
}

type Measure = "reset" | "suspend" | "restore" | "promote" | "demote" | "appoint" | "dismiss";

interface AccountDialogProps {
  readonly account: ManagedAccount;
  readonly onChange: (account: ManagedAccount) => void;
  readonly onClose: () => void;
}

export function AccountDialog({ account, onChange, onClose }: AccountDialogProps): ReactElement {
  const t = useAccountStrings();
  const action = useAction();
  const isOwn = useAnswer("GET /me").data?.player?.account.id === account.id;
  const [asking, setAsking] = useState<Measure>();
  const [password, setPassword] = useState<string>();
  const [tankName, setTankName] = useState(account.tank.name);
  const { id, name, suspended, admin, teacher } = account;
  const patch =
    (body: BodyOf<"PATCH /admin/accounts/:id">) =>
    async (call: Caller): Promise<void> =>
      onChange(await call("PATCH /admin/accounts/:id", { params: { id }, body }));
  const measures: Readonly<Record<Measure, Work>> = {
    reset: async (call) =>
      setPassword((await call("POST /admin/accounts/:id/password", { params: { id }, body: {} })).password),
    suspend: patch({ suspended: true }),
    restore: patch({ suspended: false }),
    promote: patch({ admin: true }),
    appoint: patch({ teacher: true }),
    dismiss: patch({ teacher: false }),
    demote: patch({ admin: false }),
  };
  const offer = (measure: Measure): ReactElement => (
    <div className="admin-measure">
      <p className="small soft">{t(`${measure}Help`, { name })}</p>
      <Button disabled={action.busy} onClick={() => setAsking(measure)}>
        {t(measure)}
      </Button>
    </div>
  );
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="row" role="status">
        <span>{t("tank", account.tank)}</span>
        <AccountStamps account={account} />
      </div>
      <Refusal action={action} />
      {isOwn ? (
        <Notice>{t("ownAccount")}</Notice>
      ) : (
        <>
          <div aria-live="polite">
            {offer("reset")}
            {password !== undefined && (
              <div className="admin-password">
                <p className="caption">{t("newPassword", { name })}</p>
                <code>{password}</code>
                <p className="small">{t("shownOnce")}</p>
              </div>
            )}
          </div>
          {offer(suspended ? "restore" : "suspend")}
          {offer(teacher ? "dismiss" : "appoint")}
          {offer(admin ? "demote" : "promote")}
        </>
      )}
      <form className="admin-measure admin-rename" onSubmit={submitting(() => action.run(patch({ tankName })))}>
        <TextInput label={t("tankName")} dir="auto" autoComplete="off" value={tankName} onChange={setTankName} />
        <Button type="submit" disabled={action.busy || tankName.trim() === account.tank.name}>
          {t("rename")}
        </Button>
      </form>
      {asking && (
        <Confirm
          title={`${t(asking)}: ${name}`}
          action={t(asking)}
          onConfirm={() => void action.run(measures[asking])}
          onClose={() => setAsking(undefined)}
        >
          {t(`${asking}Help`, { name })}
        </Confirm>
      )}
    </Dialog>
  );
}
