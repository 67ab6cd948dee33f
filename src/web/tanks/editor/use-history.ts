import { type Ref, useCallback, useLayoutEffect, useRef } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { useRemembered } from "../../ui/memory.ts";

export interface History {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
  /** Marks the next change as typing, which joins the typing just before it on the same line in one step. */
  type(source: string): void;
}

const TYPING_PAUSE_MS = 900;
const MOST_STEPS = 300;

interface Timeline {
  readonly past: readonly string[];
  readonly present: string;
  readonly future: readonly string[];
}

/**
 * One history for the cards and the text. It watches the source, so changes made from outside can be undone too.
 * With a key, it outlasts a visit to another page.
 */
export function useHistory(source: string, onChange: (source: string) => void, key?: string): History {
  const [timeline, setTimeline] = useRemembered<Timeline>(
    key && `history ${key}`,
    (kept) => kept ?? { past: [], present: source, future: [] },
  );
  const lastTyped = useRef(0);
  const { past, present, future } = timeline;
  useLayoutEffect(() => {
    if (source === present) return;
    lastTyped.current = 0;
    setTimeline({ past: [...past, present].slice(-MOST_STEPS), present: source, future: [] });
  }, [source, present, past]);

  const travel = (next: Timeline): void => {
    lastTyped.current = 0;
    setTimeline(next);
    onChange(next.present);
  };
  const type = useCallback(
    (typed: string) => {
      const continues = performance.now() - lastTyped.current < TYPING_PAUSE_MS;
      lastTyped.current = performance.now();
      const lines = (text: string): number => text.split("\n").length;
      setTimeline((old) => ({
        past:
          continues && lines(typed) === lines(old.present) ? old.past : [...old.past, old.present].slice(-MOST_STEPS),
        present: typed,
        future: [],
      }));
      onChange(typed);
    },
    [onChange],
  );
  return {
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    undo() {
      const earlier = past.at(-1);
      if (earlier !== undefined) travel({ past: past.slice(0, -1), present: earlier, future: [present, ...future] });
    },
    redo() {
      const [later, ...rest] = future;
      if (later !== undefined) travel({ past: [...past, present], present: later, future: rest });
    },
    type,
  };
}

/** Ctrl+Z and Ctrl+Y, on the whole page or inside the element that is given the ref. A dialog keeps the browser's own. */
export function useUndoKeys({ undo, redo }: History): Ref<HTMLElement> {
  return useHotkeys(
    "mod+z, mod+shift+z, mod+y",
    (_, { shift, keys }) => (shift || keys?.includes("y") ? redo() : undo()),
    {
      useKey: true,
      enableOnFormTags: true,
      enableOnContentEditable: true,
      preventDefault: true,
      ignoreEventWhen: ({ target }) => target instanceof Element && target.closest("dialog") !== null,
    },
  );
}
