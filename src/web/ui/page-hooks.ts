import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from "react";

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query);
      media.addEventListener("change", listener);
      return () => media.removeEventListener("change", listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

export function useReducedMotion(): boolean {
  return useMediaQuery("(prefers-reduced-motion: reduce)");
}

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Caselle`;
  }, [title]);
}

/** Acts once, after that long, unless it is false. The wait begins again when it or `step` changes. */
export function useTimeout(act: () => unknown, milliseconds: number | false, step?: unknown): void {
  const onTime = useEffectEvent(act);
  useEffect(() => {
    if (milliseconds === false) return undefined;
    const timer = setTimeout(() => onTime(), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds, step]);
}

/** Acts that often, unless it is false. */
export function useInterval(act: () => unknown, milliseconds: number | false): void {
  const onTime = useEffectEvent(act);
  useEffect(() => {
    if (milliseconds === false) return undefined;
    const timer = setInterval(() => onTime(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

/** True once `isSo` has been true for this long, so that a short wait causes no flicker. */
export function useLasting(isSo: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useTimeout(() => setLasted(isSo), isSo ? milliseconds : 0, isSo);
  return isSo && hasLasted;
}

/** For a page that changes the look of what is around it: the oldest Firefox has no `:has`. */
export function useBodyClass(name: string): void {
  useLayoutEffect(() => {
    document.body.classList.add(name);
    return () => document.body.classList.remove(name);
  }, [name]);
}

/** Keeps the screen on. Browsers allow it only on HTTPS and localhost, and may refuse it to save the battery. */
export function useAwakeScreen(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // A page loses its lock when it is hidden.
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [isOn]);
}
