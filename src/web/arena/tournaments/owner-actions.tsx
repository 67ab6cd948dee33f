import type { ReactElement } from "react";
import { useNavigate } from "react-router";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { TOURNAMENTS_PATH } from "./paths.ts";
import { useHostingStrings } from "./strings.ts";

export function Cancel({ id }: { readonly id: number }): ReactElement {
  const t = useHostingStrings();
  const action = useAction();
  return (
    <>
      <ConfirmButton
        size="compact"
        icon="close"
        question={t("cancelTitle")}
        warning={t("cancelHelp")}
        action={t("stop")}
        wayOut={t("playOn")}
        onConfirm={() => action.run((call) => call("POST /tournaments/:id/cancel", { params: { id } }))}
      >
        {t("cancel")}
      </ConfirmButton>
      <Refusal action={action} />
    </>
  );
}

export function Delete({ id }: { readonly id: number }): ReactElement {
  const t = useHostingStrings();
  const navigate = useNavigate();
  const action = useAction();
  const erase = async (call: Caller): Promise<void> => {
    await call("DELETE /tournaments/:id", { params: { id } });
    await navigate(TOURNAMENTS_PATH);
  };
  return (
    <>
      <ConfirmButton
        look="quiet"
        icon="trash"
        label={t("delete")}
        question={t("deleteTitle")}
        warning={t("deleteHelp")}
        action={t("deleteForGood")}
        onConfirm={() => action.run(erase)}
      />
      <Refusal action={action} />
    </>
  );
}
