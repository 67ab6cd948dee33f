import "./accounts.css";
import { type ReactElement, useState } from "react";
import type { ManagedAccount } from "../../../api/admin.ts";
import { QrCode, useReachableOrigin } from "../../online/invitation.tsx";
import { useAction, useAnswer } from "../../online/queries.ts";
import { Loaded, Pager, Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { Narration } from "../../ui/notice.tsx";
import { formatMoment, useLanguage } from "../../ui/strings.ts";
import { Heading, Stamp } from "../parts.tsx";
import { AccountDialog, AccountStamps } from "./account-dialog.tsx";
import { useAccountStrings } from "./strings.ts";

const PAGE_SIZE = 25;
const LONGEST_SEARCH = 100;

export function AccountsPage(): ReactElement {
  const t = useAccountStrings();
  const [{ search, offset }, setQuery] = useState({ search: "", offset: 0 });
  const [managed, setManaged] = useState<ManagedAccount>();
  const query = { search: search.trim(), offset, limit: PAGE_SIZE };
  const answer = useAnswer("GET /admin/accounts", { query, keepsLast: true });
  return (
    <>
      <Heading title={t("title")} lead={t("lead")} />
      <SignUpSwitch />
      <TextInput
        label={t("search")}
        type="search"
        autoComplete="off"
        maxLength={LONGEST_SEARCH}
        value={search}
        onChange={(typed) => setQuery({ search: typed, offset: 0 })}
      />
      <Loaded answer={answer}>
        {({ total, accounts }) => (
          <>
            <Narration>{t("found", { count: total })}</Narration>
            {total === 0 ? (
              <p className="admin-empty">{t("nobody")}</p>
            ) : (
              <ul className="card plain-list admin-register">
                {accounts.map((account) => (
                  <AccountRow key={account.id} account={account} onManage={() => setManaged(account)} />
                ))}
              </ul>
            )}
            <Pager
              offset={offset}
              limit={PAGE_SIZE}
              total={total}
              onChange={(to) => setQuery({ search, offset: to })}
            />
          </>
        )}
      </Loaded>
      {managed && (
        <AccountDialog
          account={managed}
          onChange={(changed) => setManaged((open) => (open?.id === changed.id ? changed : open))}
          onClose={() => setManaged(undefined)}
        />
      )}
    </>
  );
}

function AccountRow({
  account,
  onManage,
}: {
  readonly account: ManagedAccount;
  readonly onManage: () => void;
}): ReactElement {
  const t = useAccountStrings();
  const language = useLanguage();
  const { name, tank, createdAt } = account;
  return (
    <li>
      <div className="row">
        <bdi className="admin-account-name">{name}</bdi>
        <AccountStamps account={account} />
      </div>
      <p className="small">{t("tank", tank)}</p>
      <p className="small soft">{t("since", { moment: formatMoment(createdAt, language) })}</p>
      <Button size="compact" aria-label={t("manageName", { name })} onClick={onManage}>
        {t("manage")}
      </Button>
    </li>
  );
}

function SignUpSwitch(): ReactElement {
  const t = useAccountStrings();
  const action = useAction();
  const set = (signUpOpen: boolean): void =>
    void action.run((call) => call("PATCH /admin/settings", { body: { signUpOpen } }));
  return (
    <Loaded answer={useAnswer("GET /site")}>
      {({ signUpOpen }) => (
        <section className="card stack">
          <div className="row spread">
            <div role="status">
              <h2 className="row">
                {t("signUp")} <Stamp ink={signUpOpen ? "green" : "red"}>{t(signUpOpen ? "open" : "closed")}</Stamp>
              </h2>
              <p className="small soft">{t(signUpOpen ? "openHelp" : "closedHelp")}</p>
            </div>
            <Button disabled={action.busy} onClick={() => set(!signUpOpen)}>
              {t(signUpOpen ? "closeSignUp" : "openSignUp")}
            </Button>
          </div>
          <Refusal action={action} />
          {!signUpOpen && <Invite />}
        </section>
      )}
    </Loaded>
  );
}

function Invite(): ReactElement {
  const t = useAccountStrings();
  const language = useLanguage();
  const action = useAction();
  const origin = useReachableOrigin() ?? location.origin;
  const [made, setMade] = useState<{ token: string; expiresAt: string }>();
  // Browsers keep what follows # to themselves, so the token reaches no log.
  const link = `${origin}/arena/account#invitation=${made?.token}`;
  return (
    <>
      <div className="row">
        <Button
          icon="link"
          disabled={action.busy}
          onClick={() => action.run(async (call) => setMade(await call("POST /admin/invitations")))}
        >
          {t("invite")}
        </Button>
      </div>
      <Refusal action={action} />
      {made && (
        <Dialog title={t("invite")} onClose={() => setMade(undefined)}>
          <p>{t("inviteHelp", { moment: formatMoment(made.expiresAt, language) })}</p>
          <TextInput
            label={t("inviteLink")}
            readOnly
            data-autofocus
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <div className="invitation">
            <QrCode url={link} />
          </div>
        </Dialog>
      )}
    </>
  );
}
