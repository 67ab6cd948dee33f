import { useCallback, useSyncExternalStore } from "react";

/** A value kept in this browser, under `caselle.<key>`, as `{ version, value }`. */
export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export interface StoreFormat<Value> {
  readonly key: string;
  readonly version: number;
  readonly initial: () => Value;
  /** Checks what was stored, and upgrades older versions. It throws, or gives undefined, when it cannot. */
  readonly read: (stored: unknown, version: number) => Value | undefined;
}

const troubleListeners = new Set<() => void>();
/** The keys whose last save failed, and what they should hold. */
const unsaved = new Map<string, string>();
/** Known before anything is typed, where the browser will not even read. */
let isSwitchedOff = false;

// Leaving would lose whatever could not be stored.
addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export function defineStore<Value>(format: StoreFormat<Value>): Store<Value> {
  const key = `caselle.${format.key}`;
  const listeners = new Set<() => void>();
  let cached: { value: Value } | undefined;
  const notify = (): void => {
    for (const listener of listeners) listener();
  };
  // Another tab wrote: follow it, so that this tab's next save does not undo its work.
  addEventListener("storage", (event) => {
    if (event.key !== key && event.key !== null) return;
    cached = undefined;
    unsaved.delete(key);
    notify();
  });
  return {
    get() {
      cached ??= { value: load(key, format) ?? format.initial() };
      return cached.value;
    },
    set(value) {
      cached = { value };
      save(key, JSON.stringify({ version: format.version, value }));
      notify();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

function load<Value>(key: string, format: StoreFormat<Value>): Value | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
    if (text === null) return undefined;
    const { version, value } = JSON.parse(text);
    const read = version <= format.version ? format.read(value, version) : undefined;
    if (read !== undefined) return read;
  } catch {
    isSwitchedOff ||= text === null;
  }
  // What cannot be read is set aside, not overwritten.
  if (text !== null) save(`${key}.unreadable`, text);
  return undefined;
}

function save(key: string, text: string): void {
  unsaved.set(key, text);
  // A small value may fit where a large one did not, and room may have been made since.
  for (const [each, value] of unsaved) {
    try {
      localStorage.setItem(each, value);
      unsaved.delete(each);
    } catch {
      // It stays among the unsaved.
    }
  }
  queueMicrotask(() => {
    for (const listener of troubleListeners) listener();
  });
}

/** Gives up on saving whatever is under that prefix. */
export function forgetUnsaved(prefix: string): void {
  for (const key of unsaved.keys()) if (key.startsWith(`caselle.${prefix}`)) unsaved.delete(key);
}

export function useStore<Value>(store: Store<Value>): [Value, (change: Value | ((old: Value) => Value)) => void] {
  const update = useCallback(
    (change: Value | ((old: Value) => Value)) => store.set(change instanceof Function ? change(store.get()) : change),
    [store],
  );
  return [useSyncExternalStore(store.subscribe, store.get), update];
}

function watchTrouble(listener: () => void): () => void {
  troubleListeners.add(listener);
  return () => troubleListeners.delete(listener);
}

/** True while something is unsaved, because the browser's storage is full or switched off. */
export function useCannotSave(): boolean {
  return useSyncExternalStore(watchTrouble, () => isSwitchedOff || unsaved.size > 0);
}
