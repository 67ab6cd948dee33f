import { type ComponentType, type LazyExoticComponent, lazy } from "react";

/** Long enough for the page on show to have had the network and the processor to itself. */
const FIRST_PAUSE_MS = 1500;
/** Safari cannot say when it is idle. */
const PAUSE_MS = 50;

const waiting: (() => Promise<unknown>)[] = [];

/** `lazy`, for a part that needs no server: it is fetched ahead, so that it opens even if the server has gone. */
export function lazyAhead<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  waiting.push(load);
  return lazy(load);
}

function idleMoment(): Promise<unknown> {
  return new Promise((resolve) =>
    "requestIdleCallback" in globalThis
      ? requestIdleCallback(resolve, { timeout: 500 })
      : setTimeout(resolve, PAUSE_MS),
  );
}

/** One at a time, with the parts that those bring. Not for somebody who has asked their browser to save data. */
export async function fetchAhead(): Promise<void> {
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MS));
  try {
    for (const load of waiting) await idleMoment().then(load);
    performance.mark("fetched-ahead");
  } catch {
    // A browser remembers a failed import until a reload, so trying the others now would only spoil them too.
  }
}
