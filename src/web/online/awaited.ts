import { MINUTE } from "../../api/limits.ts";
import { VersionedStorage } from "./session/versioned-storage.ts";

// A scanned card opens another tab, so this is shared by all of them. It lapses, since the computer may be shared too.
const KEY = "caselle.awaited";
const PATIENCE_MS = 10 * MINUTE;
const storage = new VersionedStorage(() => localStorage);

/** Notes the page that somebody was going to, while they sign in with a card. */
export function awaitAt(path: string): void {
  storage.write(KEY, { path, until: Date.now() + PATIENCE_MS });
}

export function takeAwaitedPath(): string | undefined {
  const awaited = storage.read<{ path: string; until: number }>(KEY);
  storage.remove(KEY);
  return awaited && awaited.until > Date.now() ? awaited.path : undefined;
}
