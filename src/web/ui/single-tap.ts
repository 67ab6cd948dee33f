import type { MouseEvent } from "react";

/** A second tap sooner than this belongs to the first. */
export const DOUBLE_TAP_MS = 450;
/** Much longer, since a busy page hears of a tap late. */
const WATCH_MS = 3000;
/** About the width of a fingertip, in pixels. */
const SAME_SPOT = 24;

/**
 * For a button that gives its place to another, such as Remove in a list. The second half of a double tap is dropped,
 * whatever has come under the finger by then.
 */
export function singleTap(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail, timeStamp, clientX, clientY }) => {
    act();
    // A key that presses a button makes a click too, with no count.
    if (detail === 0) return;
    const drop = (next: globalThis.MouseEvent): void => {
      // The system may count a slower pair as a double click too.
      const isSecond = next.detail === detail + 1 || (next.detail > 0 && next.timeStamp - timeStamp < DOUBLE_TAP_MS);
      if (!isSecond || Math.hypot(next.clientX - clientX, next.clientY - clientY) > SAME_SPOT) return;
      next.preventDefault();
      next.stopPropagation();
    };
    addEventListener("click", drop, true);
    setTimeout(() => removeEventListener("click", drop, true), WATCH_MS);
  };
}
