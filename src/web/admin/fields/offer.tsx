import type { ReactElement } from "react";
import { useAction } from "../../online/queries.ts";
import { Refusal } from "../../online/states.tsx";
import { Button } from "../../ui/button.tsx";
import { useFieldStrings } from "./strings.ts";

/** After an upgrade: the new built-in fields, in one click. */
export function Offer({ count }: { readonly count: number }): ReactElement {
  const t = useFieldStrings();
  const action = useAction();
  const answer = (accept: boolean): Promise<void> =>
    action.run((call) => call("PUT /admin/fields/offer", { body: { accept } }));
  return (
    <section className="card stack">
      <p>
        <b>{t("offer", { count })}</b> {t("offerHelp")}
      </p>
      <Refusal action={action} />
      <div className="row">
        <Button look="primary" disabled={action.busy} onClick={() => answer(true)}>
          {t("takeOffer")}
        </Button>
        <Button look="quiet" disabled={action.busy} onClick={() => answer(false)}>
          {t("leaveOffer")}
        </Button>
      </div>
    </section>
  );
}
