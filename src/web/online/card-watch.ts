import { MINUTE } from "../../api/limits.ts";
import { GRACE_MS, isRestored, setOutAt, wasDiscarded } from "./reopening.ts";
import { NOBODY } from "./session/session.ts";
import type { Tab } from "./session/tab.ts";
import type { VersionedStorage } from "./session/versioned-storage.ts";

const KEY = "caselle.seat.open-until";
const RENEW_MS = 10_000;
/** A tab in the background may run its timers only once a minute. */
const LEASE_MS = 90_000;
/** A frozen page runs no timers, and may be discarded without a word. It says so first, and is waited for one lesson. */
const FROZEN_KEYS = "caselle.seat.frozen.";
const FROZEN_MS = 50 * MINUTE;
const ANSWER_MS = 1000;

/**
 * A card's session ends with the last of its pages. The cookie cannot see to that, since a browser that restores its
 * tabs restores their cookies too. So open pages hold a lease, and a page that finds nobody holding it ends the
 * session. Resolves once that is settled.
 */
export async function watchCard(tab: Tab, local: VersionedStorage): Promise<void> {
  const hasCard = (): boolean => tab.user.isPupil === true && tab.user.account !== NOBODY;
  const leaseEnd = (): number => local.read<number>(KEY) ?? Number.POSITIVE_INFINITY;
  const lease = (milliseconds: number): void => {
    if (!hasCard() || !local.write(KEY, Date.now() + milliseconds)) local.remove(KEY);
  };
  const renew = (): void => lease(LEASE_MS);

  const frozenKey = FROZEN_KEYS + tab.id;
  const isAnyFrozen = local.keys(FROZEN_KEYS).some((key) => setOutAt < (local.read<number>(key) ?? 0));
  // A browser that quits may not save its pages' last word, so a restored page believes no lease that is still running.
  const isHandedOver = isRestored
    ? setOutAt <= leaseEnd() && leaseEnd() <= Date.now()
    : setOutAt <= leaseEnd() + GRACE_MS || isAnyFrozen;
  if (hasCard() && !isHandedOver && !wasDiscarded) {
    // Any page that is open renews a lease that it sees run out.
    if (!local.write(KEY, 0)) local.remove(KEY);
    await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    tab.follow();
    if (hasCard() && leaseEnd() < setOutAt) tab.lapse();
  }

  let isShown = true;
  const wake = (): void => {
    isShown = true;
    local.remove(frozenKey);
    renew();
  };
  wake();
  tab.subscribe(() => (hasCard() ? renew() : local.remove(KEY, ...local.keys(FROZEN_KEYS))));
  setInterval(renew, RENEW_MS);
  addEventListener("pageshow", wake);
  document.addEventListener("resume", wake);
  // A page that has been left is frozen too, if the browser keeps it for Back.
  document.addEventListener("freeze", () => isShown && hasCard() && local.write(frozenKey, Date.now() + FROZEN_MS));
  addEventListener("pagehide", () => {
    isShown = false;
    local.remove(frozenKey);
    lease(0);
  });
  addEventListener("storage", ({ key }) => key === KEY && leaseEnd() <= Date.now() && renew());
}
