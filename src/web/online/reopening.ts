import { VersionedStorage } from "./session/versioned-storage.ts";

/** Chromium says so of a page that it unloaded to save memory, and has loaded again. */
export const wasDiscarded = "wasDiscarded" in document && document.wasDiscarded === true;

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
/** By Back, or with a tab or a browser that was closed. */
export const isRestored = arrival?.type === "back_forward";

/** In a reload, the new page sets out before the old one goes. */
export const setOutAt = Date.now() - performance.now();

/** For closing one tab and opening another, or typing another address of the site. */
export const GRACE_MS = 10_000;

const LEFT_KEY = "caselle.left-at";
const own = new VersionedStorage(() => sessionStorage);
const isReopened = !wasDiscarded && (isRestored || setOutAt > (own.read<number>(LEFT_KEY) ?? setOutAt) + GRACE_MS);
own.remove(LEFT_KEY);
addEventListener("pagehide", () => own.write(LEFT_KEY, Date.now()));
addEventListener("pageshow", () => own.remove(LEFT_KEY));

/** `sessionStorage` comes back with a tab that was closed. Call it as the page loads, for what must not. */
export function forgetIfReopened(...prefixes: readonly string[]): void {
  if (isReopened) own.remove(...prefixes.flatMap((prefix) => own.keys(prefix)));
}

/** The names and strategies of a tournament from files. */
export const FILE_TOURNAMENT_KEY = "caselle.cup";
