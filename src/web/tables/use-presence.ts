import { useEffect, useState } from "react";
import { TABLE_PATIENCE_SECONDS } from "../../api/limits.ts";
import { call } from "../online/client.ts";

const PATIENCE_MS = TABLE_PATIENCE_SECONDS * 1000;
/** A host can lose two of these in a row, and still be there. */
const BEAT_MS = PATIENCE_MS / 4;

/**
 * Keeps telling the server that this device is at the table, while its page is in sight.
 * Returns whether the turn is overdue, by the server's clock: a phone's own may be minutes out.
 */
export function usePresence(code: string, token: string | undefined, turnSince: string | undefined): boolean {
  const [serverAhead, setServerAhead] = useState<number>();
  const [overdue, setOverdue] = useState<string>();
  useEffect(() => {
    if (token === undefined) return undefined;
    const beat = (): void => {
      if (document.hidden) return;
      call("PUT /tables/:code/presence", { params: { code }, token }).then(
        ({ now }) => setServerAhead(Date.parse(now) - Date.now()),
        // The live connection reports a server that is away, and the next beat tries again.
        () => undefined,
      );
    };
    beat();
    const timer = setInterval(beat, BEAT_MS);
    document.addEventListener("visibilitychange", beat);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", beat);
    };
  }, [code, token]);
  useEffect(() => {
    if (turnSince === undefined || serverAhead === undefined) return undefined;
    const left = Date.parse(turnSince) + PATIENCE_MS - (Date.now() + serverAhead);
    const timer = setTimeout(() => setOverdue(turnSince), left);
    return () => clearTimeout(timer);
  }, [turnSince, serverAhead]);
  return turnSince !== undefined && overdue === turnSince;
}
