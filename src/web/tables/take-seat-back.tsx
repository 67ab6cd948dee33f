import type { ReactElement } from "react";
import { FOUNDER } from "../../api/limits.ts";
import { isolated } from "../goose/table/isolated.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { singleTap } from "../ui/single-tap.ts";
import { useRoomStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

/** For each of this device's seats that was handed to the computer. Those that the founder set up are no such news. */
export function TakeSeatBack({ visit: { seats, device, ask } }: { readonly visit: Visit }): ReactElement {
  const t = useRoomStrings();
  const action = useAction();
  const handed = seats.filter(
    (seat) => seat.device === device && seat.computer && (device !== FOUNDER || seat.handedOver),
  );
  const takeBack = (id: number): Promise<void> => ask("PATCH /tables/:code/seats/:id", { computer: false }, id);
  return (
    <>
      {handed.map(({ id, name }) => (
        <Notice key={id}>
          <p role="status">{isolated(t("handed", { name }))}</p>
          <Button size="compact" onClick={singleTap(() => action.run(() => takeBack(id)))}>
            {t("playOn")}
          </Button>
        </Notice>
      ))}
      <Refusal action={action} />
    </>
  );
}
