import { NOBODY } from "./session/session.ts";
import type { Shelf } from "./session/shelf.ts";
import type { Tab } from "./session/tab.ts";

const KEY = "caselle.seat.open-until";
const RENEW_MS = 10_000;
/** A tab in the background may run its timers only once a minute. */
const LEASE_MS = 90_000;
/** For closing one tab and opening another. */
const GRACE_MS = 10_000;
const ANSWER_MS = 1000;

/**
 * A card's session ends with the last of its pages. The cookie cannot see to that, since a browser that restores its
 * tabs restores their cookies too. So open pages hold a lease, and a page that finds nobody holding it ends the
 * session. Resolves once that is settled.
 */
export async function watchCard(tab: Tab, local: Shelf): Promise<void> {
  const hasCard = (): boolean => tab.seat.isPupil === true && tab.seat.account !== NOBODY;
  const leaseEnd = (): number => local.read<number>(KEY) ?? Number.POSITIVE_INFINITY;
  const lease = (milliseconds: number): void => {
    if (!hasCard() || !local.write(KEY, Date.now() + milliseconds)) local.remove(KEY);
  };
  const renew = (): void => lease(LEASE_MS);

  // In a reload, the new page sets out before the old one goes.
  const setOutAt = Date.now() - performance.now();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A browser that quits may not save its pages' last word, so a restored page believes no lease that is still running.
  const isRestored = arrival?.type === "back_forward";
  const isHandedOver = isRestored
    ? setOutAt <= leaseEnd() && leaseEnd() <= Date.now()
    : setOutAt <= leaseEnd() + GRACE_MS;
  if (hasCard() && !isHandedOver) {
    // Any page that is open renews a lease that it sees run out.
    if (!local.write(KEY, 0)) local.remove(KEY);
    await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    tab.follow();
    if (hasCard() && leaseEnd() < setOutAt) tab.lapse();
  }

  renew();
  tab.subscribe(renew);
  setInterval(renew, RENEW_MS);
  addEventListener("pageshow", renew);
  addEventListener("pagehide", () => lease(0));
  addEventListener("storage", ({ key }) => key === KEY && leaseEnd() <= Date.now() && renew());
}
