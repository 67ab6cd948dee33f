import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import type { Caller } from "../../online/client.ts";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { TOURNAMENTS_PATH } from "./paths.ts";
import { useHostingStrings } from "./strings.ts";

export function Cancel({ id }: { readonly id: number }): ReactElement {
  const t = useHostingStrings();
  const action = useAction();
  const [isAsking, setAsking] = useState(false);
  const cancel = (): void => {
    setAsking(false);
    void action.run((call) => call("POST /tournaments/:id/cancel", { params: { id } }));
  };
  return (
    <>
      <Button size="compact" icon="close" onClick={() => setAsking(true)}>
        {t("cancel")}
      </Button>
      <Refusal action={action} />
      {/* Not a Confirm, whose way out is also called "Cancel". */}
      {isAsking && (
        <Dialog title={t("cancelTitle")} onClose={() => setAsking(false)}>
          <p>{t("cancelHelp")}</p>
          <div className="row">
            <Button look="primary" onClick={cancel}>
              {t("stop")}
            </Button>
            <Button data-autofocus onClick={() => setAsking(false)}>
              {t("playOn")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Delete({ id }: { readonly id: number }): ReactElement {
  const t = useHostingStrings();
  const navigate = useNavigate();
  const action = useAction();
  const [isAsking, setAsking] = useState(false);
  const erase = async (call: Caller): Promise<void> => {
    await call("DELETE /tournaments/:id", { params: { id } });
    await navigate(TOURNAMENTS_PATH);
  };
  return (
    <>
      <Button look="quiet" icon="trash" label={t("delete")} onClick={() => setAsking(true)} />
      <Refusal action={action} />
      {isAsking && (
        <Confirm
          title={t("deleteTitle")}
          action={t("deleteForGood")}
          onConfirm={() => action.run(erase)}
          onClose={() => setAsking(false)}
        >
          {t("deleteHelp")}
        </Confirm>
      )}
    </>
  );
}
