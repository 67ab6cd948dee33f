import type { ReactElement } from "react";
import { isolated } from "../goose/table/isolated.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { AskForSeat } from "./ask-for-seat.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

/** What a device with no part in this game can do. */
export function Onlooker({ visit }: { readonly visit: Visit }): ReactElement | null {
  const t = useOnlineTableStrings();
  const action = useAction();
  const { table, device, isHost, isSeated, ask } = visit;
  if (isSeated || isHost) return null;
  const own = table.upcoming.find((seat) => seat.device === device);
  if (!own) {
    return (
      <>
        <p className="soft">{t("watching")}</p>
        <AskForSeat visit={visit} />
      </>
    );
  }
  return (
    <>
      <p className="small" role="status">
        {isolated(t("playsNext", { name: own.name }))}
      </p>
      <Button onClick={() => void action.run(() => ask("DELETE /tables/:code/seats/:id", undefined, own.id))}>
        {t("onlyWatch")}
      </Button>
      <Refusal action={action} />
    </>
  );
}
