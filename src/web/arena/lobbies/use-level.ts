import { useRef, useState } from "react";
import type { Lobby } from "../../../api/lobbies.ts";
import { call } from "../../online/client.ts";
import type { Action } from "../../online/queries.ts";
import { useAction } from "../../online/queries.ts";
import { useTimeout } from "../../ui/page-hooks.ts";

const TYPING_PAUSE_MS = 350;

export interface Level {
  /** Null when each tank fights at its own. */
  readonly value: number | null;
  readonly saving: Action;
  set(level: number | null): void;
  /** Resolves once the server has the level on show. */
  send(): Promise<unknown>;
}

/** A lobby's common level, as its host types it. It is sent after a pause, or at once before a start. */
export function useLevel({ code, equalLevel }: Lobby): Level {
  const saving = useAction();
  const [typed, setTyped] = useState<number | null>();
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const send = (): Promise<unknown> => {
    if (typed === undefined) return Promise.resolve();
    const patch = (): Promise<unknown> =>
      call("PATCH /lobbies/:code", { params: { code }, body: { equalLevel: typed } });
    // One at a time, so that an earlier level never lands last.
    sending.current = sending.current.then(patch, patch);
    return sending.current;
  };
  const save = async (): Promise<void> => {
    await saving.run(send);
    setTyped((now) => (now === typed ? undefined : now));
  };
  useTimeout(save, typed !== undefined && !saving.busy && TYPING_PAUSE_MS, typed);
  return { value: typed === undefined ? equalLevel : typed, saving, set: setTyped, send };
}
