import { useEffect, useEffectEvent, useState } from "react";
import { faultOfName, tidyName } from "../../goose/players.ts";
import { isUnanswered } from "../online/client.ts";
import { useAction } from "../online/queries.ts";
import { sentenceOf } from "../online/states.tsx";
import { keyringStore } from "./keys.ts";
import { useOnlineTableStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

export interface Joining {
  readonly name: string;
  /** Neither the host nor seated. */
  readonly isNewcomer: boolean;
  readonly isBusy: boolean;
  /** It may be somebody's own, on a phone that has forgotten the table. */
  readonly isNameTaken: boolean;
  readonly problem: string | undefined;
  type(text: string): void;
  /** Takes one more seat for this device, in this game or else the next, and then goes on with `next`. */
  join(next?: () => unknown): void;
}

export function useJoining(visit: Visit): Joining {
  const [typed, setTyped] = visit.typing;
  const { table, device, isHost, isSeated, ask } = visit;
  const t = useOnlineTableStrings();
  const action = useAction();
  const [fault, setFault] = useState<"nameNeeded" | "nameTaken">();
  const isNewcomer = !isSeated && !isHost;
  const name = typed ?? (isNewcomer ? keyringStore.get().name : "");
  // Asking for that seat empties the field.
  if (fault === "nameTaken" && name === "") setFault(undefined);
  const taken = [...table.seats, ...table.upcoming];
  const ownSeats = taken.filter((seat) => seat.device === device).length;
  const isLost = isUnanswered(action.error);
  // The seat may arrive after the error: the table repeats a request whose answer was lost, and a claim takes time.
  const settle = useEffectEvent(() => {
    if (!isLost && fault !== "nameTaken") return;
    action.dismiss();
    setFault(undefined);
    setTyped(undefined);
  });
  useEffect(() => {
    if (ownSeats > 0) settle();
  }, [ownSeats]);
  const sit = async (next?: () => unknown): Promise<void> => {
    await ask("POST /tables/:code/seats", { players: [name], orNext: true });
    if (isNewcomer) keyringStore.set({ ...keyringStore.get(), name: tidyName(name) });
    setTyped(undefined);
    await next?.();
  };
  return {
    name,
    isNewcomer,
    isBusy: action.busy,
    isNameTaken: fault === "nameTaken",
    problem: fault ? t(fault) : action.error && sentenceOf(action.error),
    type(text) {
      setTyped(text);
      setFault(undefined);
      action.dismiss();
    },
    join(next) {
      const code = faultOfName([...taken.map((seat) => seat.name), name], taken.length)?.code;
      if (code === "empty-name") setFault("nameNeeded");
      else if (code === "repeated-name" && !isLost) setFault("nameTaken");
      else void action.run(() => sit(next));
    },
  };
}
