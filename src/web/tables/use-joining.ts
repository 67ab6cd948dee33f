import { useEffect, useEffectEvent, useState } from "react";
import { faultOfName, tidyName } from "../../goose/players.ts";
import { useAction } from "../online/queries.ts";
import { sentenceOf } from "../online/states.tsx";
import { keyringStore } from "./keys.ts";
import { useRoomStrings } from "./strings.ts";
import type { Visit } from "./use-table.ts";

/** What has been typed in the waiting room's name field. It outlasts a game that starts too soon. */
export type Typing = readonly [typed: string | undefined, setTyped: (text: string | undefined) => void];

export interface Joining {
  readonly name: string;
  /** Neither the host nor seated. */
  readonly isNewcomer: boolean;
  readonly isBusy: boolean;
  /** It may be somebody's own, on a phone that has forgotten the table. */
  readonly isNameTaken: boolean;
  readonly problem: string | undefined;
  type(text: string): void;
  /** Takes one more seat for this device, and then goes on with `next`. */
  join(next?: () => unknown): void;
}

export function useJoining({ table, seats, isHost, isSeated, ask }: Visit, [typed, setTyped]: Typing): Joining {
  const t = useRoomStrings();
  const action = useAction();
  const [fault, setFault] = useState<"nameNeeded" | "nameTaken">();
  const isNewcomer = !isSeated && !isHost;
  const name = typed ?? (isNewcomer ? keyringStore.get().name : "");
  // The table repeats a request whose answer was lost, so the seat may arrive after the error.
  const isLost = action.error?.problem.status === 0;
  const hasArrived =
    isLost && (typed === undefined ? isSeated : seats.some((seat) => seat.isHere && seat.name === tidyName(typed)));
  const settle = useEffectEvent(() => {
    action.dismiss();
    setTyped(undefined);
  });
  useEffect(() => {
    if (hasArrived) settle();
  }, [hasArrived]);
  const sit = async (next?: () => unknown): Promise<void> => {
    await ask("POST /tables/:code/seats", { players: [name] });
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
      const code = faultOfName([...table.seats.map((seat) => seat.name), name], table.seats.length)?.code;
      if (code === "empty-name") setFault("nameNeeded");
      else if (code === "repeated-name" && !isLost) setFault("nameTaken");
      else void action.run(() => sit(next));
    },
  };
}
