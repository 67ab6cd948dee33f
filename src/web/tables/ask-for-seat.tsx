import { type ReactElement, useState } from "react";
import { MAX_PLAYERS } from "../../goose/players.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { NameForm } from "./name-form.tsx";
import { useRoomStrings } from "./strings.ts";
import { useJoining } from "./use-joining.ts";
import type { Visit } from "./use-table.ts";

interface AskForSeatProps extends Pick<ButtonProps, "size"> {
  readonly visit: Visit;
  readonly onAsked?: () => void;
}

/** For somebody whose seat another device holds, or who has come after the start. */
export function AskForSeat({ visit, size, onAsked }: AskForSeatProps): ReactElement | null {
  const t = useRoomStrings();
  const action = useAction();
  const [choosing, setChoosing] = useState(false);
  const joining = useJoining(visit, useState<string>());
  const others = visit.seats.filter(({ device }) => device !== visit.device);
  if (others.length === 0) return null;
  const { status, seats, upcoming } = visit.table;
  const isLate = status !== "waiting" && !visit.isSeated;
  const hasRoom = seats.length + upcoming.length < MAX_PLAYERS;
  const finish = (): void => {
    setChoosing(false);
    onAsked?.();
  };
  const claim = async (seat: number): Promise<void> => {
    await visit.ask("POST /tables/:code/claims", { seat });
    finish();
  };
  return (
    <>
      <Button size={size} icon="person" onClick={() => setChoosing(true)}>
        {t(isLate ? "takeSeat" : "askForSeat")}
      </Button>
      {choosing && (
        <Dialog title={t("whichSeat")} onClose={() => setChoosing(false)}>
          <p>{t("askHelp")}</p>
          <div className="goose-menu">
            {others.map(({ id, name, emblem }) => (
              <Button key={id} disabled={action.busy} onClick={() => void action.run(() => claim(id))}>
                <Emblem index={emblem} /> <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
          <Refusal action={action} />
          {isLate && hasRoom && <NameForm label={t("newHere")} joining={joining} onJoined={finish} />}
        </Dialog>
      )}
    </>
  );
}
