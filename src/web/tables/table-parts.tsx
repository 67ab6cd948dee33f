import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import { TABLE_HOURS } from "../../api/limits.ts";
import type { TableState } from "../../api/tables.ts";
import type { Caller } from "../online/client.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { formatMoment, useLanguage } from "../ui/strings.ts";
import { forgetKey } from "./keys.ts";
import { useOnlineTableStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

export function Expiry({ table }: { readonly table: TableState }): ReactElement {
  const t = useOnlineTableStrings();
  const moment = formatMoment(table.expiresAt, useLanguage());
  return <p className="small soft">{t("expiry", { hours: TABLE_HOURS, moment })}</p>;
}

/** Only the host gets the button. */
export function CloseTable({ visit: { table, isHost, token } }: { readonly visit: Visit }): ReactElement | null {
  const t = useOnlineTableStrings();
  const navigate = useNavigate();
  const action = useAction();
  if (!isHost) return null;
  const close = async (call: Caller): Promise<void> => {
    await call("DELETE /tables/:code", { params: { code: table.code }, token });
    await navigate("/goose/new", { replace: true });
    forgetKey(table.code);
  };
  return (
    <>
      <ConfirmButton
        icon="trash"
        question={t("closeQuestion")}
        warning={t("closeWarning")}
        action={t("close")}
        onConfirm={() => action.run(close)}
      >
        {t("close")}
      </ConfirmButton>
      <Refusal action={action} />
    </>
  );
}
