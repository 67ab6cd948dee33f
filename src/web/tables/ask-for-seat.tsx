import { type ReactElement, useEffect, useEffectEvent } from "react";
import type { Seat } from "../../api/tables.ts";
import { MAX_PLAYERS, tidyName } from "../../goose/players.ts";
import { useAction } from "../online/queries.ts";
import { Refusal } from "../online/states.tsx";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { NameForm } from "./name-form.tsx";
import { useOnlineTableStrings } from "./strings.ts";
import { useJoining } from "./use-joining.ts";
import type { Visit } from "./use-table.ts";

interface AskForSeatProps extends Pick<ButtonProps, "size"> {
  readonly visit: Visit;
  readonly onOpen?: () => void;
}

/** For somebody whose seat another device holds, or who has come after the start. */
export function AskForSeat({ visit, size, onOpen }: AskForSeatProps): ReactElement | null {
  const t = useOnlineTableStrings();
  const [, setOpen] = visit.askingForSeat;
  if (othersOf(visit).length === 0) return null;
  const open = (): void => {
    onOpen?.();
    setOpen(true);
  };
  return (
    <Button size={size} icon="person" onClick={open}>
      {t(visit.table.status !== "waiting" && !visit.isSeated ? "takeSeat" : "askForSeat")}
    </Button>
  );
}

const othersOf = ({ table, device }: Visit): Seat[] =>
  [...table.seats, ...table.upcoming].filter((seat) => seat.device !== device);

/** What that button opens. A name that is half typed moves here when the game starts, and back to a waiting room. */
export function SeatDialog({ visit }: { readonly visit: Visit }): ReactElement | null {
  const [isOpen, setOpen] = visit.askingForSeat;
  const isWaiting = visit.table.status === "waiting";
  const followName = useEffectEvent((hasStarted: boolean) => {
    const typed = visit.typing[0] ?? "";
    const { seats, upcoming } = visit.table;
    // A name that was sent just before the start has its seat, though the answer may not have come.
    if (typed.trim()) setOpen(hasStarted && [...seats, ...upcoming].every(({ name }) => name !== tidyName(typed)));
  });
  useEffect(() => followName(!isWaiting), [isWaiting]);
  return isOpen ? <SeatForm visit={visit} onClose={() => setOpen(false)} /> : null;
}

function SeatForm({ visit, onClose }: { readonly visit: Visit; readonly onClose: () => void }): ReactElement {
  const t = useOnlineTableStrings();
  const action = useAction();
  const joining = useJoining(visit);
  const { status, seats, upcoming } = visit.table;
  const others = othersOf(visit);
  const isTyping = visit.typing[0] !== undefined;
  const claim = async (seat: number): Promise<void> => {
    await visit.ask("POST /tables/:code/claims", { seat });
    visit.typing[1](undefined);
    onClose();
  };
  return (
    <Dialog title={t("takeSeat")} onClose={onClose}>
      {status !== "waiting" && seats.length + upcoming.length < MAX_PLAYERS && (
        <NameForm label={t("newHere")} joining={joining} autoFocus={isTyping} onJoined={onClose} />
      )}
      {others.length > 0 && (
        <p>
          <b>{t("whichSeat")}</b> {t("askHelp")}
        </p>
      )}
      <div className="goose-menu">
        {others.map(({ id, name, emblem }) => (
          <Button key={id} disabled={action.busy} onClick={() => void action.run(() => claim(id))}>
            <Emblem index={emblem} /> <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <Refusal action={action} />
    </Dialog>
  );
}
