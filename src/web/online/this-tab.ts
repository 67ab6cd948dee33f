import type { QueryFilters } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { languageStore } from "../ui/strings.ts";
import { watchCard } from "./card-watch.ts";
import { FILE_TOURNAMENT_KEY, forgetIfReopened } from "./reopening.ts";
import { isServerUp } from "./server-watch.ts";
import { ACCOUNT_KEYS, type Entry, type Typing } from "./session/entries.ts";
import type { Outbox } from "./session/outbox.ts";
import { CARD_KEYS, ignoreRefusal, Tab } from "./session/tab.ts";
import { VersionedStorage } from "./session/versioned-storage.ts";
import { ApiError } from "./transport.ts";

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 4000;
/** Its value is the key that every tab is to remove from its own storage. */
const FORGET_KEY = "caselle.forget";

const local = new VersionedStorage(() => localStorage);
const tabStorage = new VersionedStorage(() => sessionStorage);
export const thisTab = new Tab({
  local,
  own: tabStorage,
  fetch: (path, request) => fetch(path, request),
  language: languageStore.get,
});

/** Another tab's entry is left to that tab while it is being typed. */
const isDue = ({ tab, typedAt }: Entry): boolean => tab === thisTab.id || Math.abs(Date.now() - typedAt) > RETRY_MS;
const send = (): Promise<void> => thisTab.sendAll(isDue);

/** Whatever is on show and could not be read is read again once the server is back. */
async function readAgain(): Promise<void> {
  const { queries } = thisTab.session;
  const unanswered: QueryFilters = {
    type: "active",
    predicate: ({ state: { error } }) => error instanceof ApiError && error.problem.status === 0,
  };
  if (queries.getQueryCache().findAll(unanswered).length > 0 && (await isServerUp()))
    void queries.refetchQueries(unanswered);
}

/** Keeps the tab in step with the others and with the server, whatever page it shows. Show none before it resolves. */
export async function startTab(): Promise<void> {
  forgetIfReopened(CARD_KEYS, FILE_TOURNAMENT_KEY);
  await watchCard(thisTab, local);
  const keepSending = (): void =>
    void send()
      .then(readAgain)
      .finally(() => setTimeout(keepSending, RETRY_MS));
  keepSending();
  thisTab.askWho().catch(ignoreRefusal);
  addEventListener("online", send);
  addEventListener("pageshow", () => thisTab.follow());
  addEventListener("storage", ({ key, newValue }) => {
    thisTab.follow();
    if (key === FORGET_KEY && newValue) tabStorage.remove(JSON.parse(newValue).value);
    if (key?.startsWith(ACCOUNT_KEYS)) thisTab.session.outbox.notify();
  });
  document.addEventListener("visibilitychange", () => {
    void send();
    if (!document.hidden) void thisTab.session.queries.invalidateQueries();
  });
  // Two windows side by side are both visible all the time.
  addEventListener("focus", () => void thisTab.session.queries.invalidateQueries());
  // The server translates the names of built-in fields and house tanks.
  languageStore.subscribe(() => void thisTab.session.queries.invalidateQueries());
  addEventListener("beforeunload", (event) => {
    const { outbox } = thisTab.session;
    // A pupil may never come back to this computer.
    if (thisTab.isFragile || (thisTab.user.isPupil && outbox.entries().length > 0)) event.preventDefault();
    void send();
  });
}

let pause: ReturnType<typeof setTimeout> | undefined;

/** Keeps what was typed over the server's text `base`, and sends it once the typing pauses. */
export function keepTyping(outbox: Outbox, work: Typing, base: string | null, pauseMs = TYPING_PAUSE_MS): void {
  outbox.type(work, base);
  clearTimeout(pause);
  pause = setTimeout(send, pauseMs);
}

export function forgetInEveryTab(key: string): void {
  tabStorage.remove(key);
  local.write(FORGET_KEY, key);
  local.remove(FORGET_KEY);
}

export function useTab(): Tab {
  useSyncExternalStore(thisTab.subscribe, thisTab.changes);
  return thisTab;
}

export function useOutbox(): Outbox {
  const { outbox } = useTab().session;
  useSyncExternalStore(outbox.subscribe, outbox.changes);
  return outbox;
}
