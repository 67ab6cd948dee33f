import { useEffect, useEffectEvent } from "react";

/** It outlasts a table, since the click that starts a game again also replaces the table. */
let wasClicked = false;

/**
 * Keys belong to the table unless a field, a dialog or a shortcut wants them.
 * `isAimed` is true if the keyboard itself brought the focus to a control, and false if a click merely left it there.
 */
export function useTableKeys(onKey: (event: KeyboardEvent, isAimed: boolean) => void): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "Tab") wasClicked = false;
    const target = event.target instanceof Element ? event.target : document.body;
    if (target.closest("dialog, select, input:not([type=checkbox])")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    onKey(event, !wasClicked && !target.matches("body, main"));
  });
  useEffect(() => {
    const mounted = new AbortController();
    const click = (): void => {
      wasClicked = true;
    };
    addEventListener("keydown", (event) => handle(event), mounted);
    addEventListener("pointerdown", click, mounted);
    return () => mounted.abort();
  }, []);
}
