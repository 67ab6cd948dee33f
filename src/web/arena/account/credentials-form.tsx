import { type ReactElement, useState } from "react";
import type { Credentials } from "../../../api/accounts.ts";
import { MIN_PASSWORD_LENGTH } from "../../../api/limits.ts";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Checkbox, TextInput } from "../../ui/inputs.tsx";
import { useAccountStrings } from "./strings.ts";

interface CredentialsFormProps {
  readonly isNew: boolean;
  /** Nobody is there to reset the first administrator's password. */
  readonly isFirstAdmin?: boolean;
  readonly submitLabel: string;
  readonly onSubmit: (call: Caller, credentials: Credentials) => Promise<unknown>;
}

export function CredentialsForm({ isNew, isFirstAdmin, submitLabel, onSubmit }: CredentialsFormProps): ReactElement {
  const t = useAccountStrings();
  const action = useAction();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [isShown, setShown] = useState(false);
  return (
    <form className="stack" action={() => void action.run((call) => onSubmit(call, { name, password }))}>
      <TextInput
        label={t("name")}
        required
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        value={name}
        onChange={setName}
      />
      <TextInput
        label={t("password")}
        required
        type={isShown ? "text" : "password"}
        autoComplete={isNew ? "new-password" : "current-password"}
        autoCapitalize="none"
        value={password}
        onChange={setPassword}
      />
      <Checkbox checked={isShown} onChange={setShown}>
        {t("showPassword")}
      </Checkbox>
      <Refusal action={action} />
      <Button type="submit" look="primary" size="large" disabled={action.busy}>
        {submitLabel}
      </Button>
      <p className="small soft">
        {isNew
          ? `${t("newHelp", { least: MIN_PASSWORD_LENGTH })} ${t(isFirstAdmin ? "ifAdminForgets" : "ifForgotten")}`
          : t("forgotten")}
      </p>
    </form>
  );
}
