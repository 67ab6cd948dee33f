import { useCallback, useSyncExternalStore } from "react";
import { InputError } from "../../base/errors.ts";
import { mergeChanges } from "./merge-changes.ts";
import { Signal } from "./signal.ts";

/** A value kept in this browser, under `caselle.<key>`, as `{ version, value }`. */
export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export interface BrowserStore<Value> extends Store<Value> {
  /** Back to how a new browser has it. */
  reset(): void;
}

export interface StoreFormat<Value> {
  readonly key: string;
  readonly version: number;
  readonly initial: () => Value;
  /** Checks what was stored, and upgrades older versions. It throws, or gives undefined, when it cannot. */
  readonly read: (stored: unknown, version: number) => Value | undefined;
  /** In place of `mergeChanges`, for joining another tab's changes to those that this one could not save. */
  readonly merge?: typeof mergeChanges<Value>;
}

const trouble = new Signal();
/** The keys whose last save failed, and what they should hold. */
const unsaved = new Map<string, string>();
/** Known before anything is typed, where the browser will not even read. */
let isSwitchedOff = false;
/** The keys that hold what a later release wrote. On a disk, every copy of Caselle may share one storage. */
const ofLaterRelease = new Set<string>();

// Leaving would lose whatever could not be stored.
addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export function defineStore<Value>(format: StoreFormat<Value>): BrowserStore<Value> {
  const key = `caselle.${format.key}`;
  const signal = new Signal();
  let cached: { value: Value } | undefined;
  /** What the storage held when this tab's unsaved changes began, or was last followed. */
  let base: Value | undefined;
  const get = (): Value => {
    cached ??= { value: load(key, format) ?? format.initial() };
    return cached.value;
  };
  const keep = (value: Value): void => {
    cached = { value };
    save(key, JSON.stringify({ version: format.version, value }));
    signal.notify();
  };
  const set = (value: Value): void => {
    if (!unsaved.has(key)) base = get();
    keep(value);
  };
  // Another tab wrote: follow it, so that this tab's next save does not undo its work.
  addEventListener("storage", (event) => {
    if (event.key !== key && event.key !== null) return;
    const ours = cached;
    cached = undefined;
    if (!ours || !unsaved.has(key)) return signal.notify();
    const [earlier, theirs] = [base, load(key, format)];
    base = theirs ?? base;
    keep(theirs === undefined ? ours.value : (format.merge ?? mergeChanges)(earlier, ours.value, theirs));
  });
  return { get, set, reset: () => set(format.initial()), subscribe: signal.subscribe };
}

function load<Value>(key: string, format: StoreFormat<Value>): Value | undefined {
  let text: string | null = null;
  ofLaterRelease.delete(key);
  try {
    text = localStorage.getItem(key);
    if (text === null) return undefined;
    const { version, value } = JSON.parse(text);
    if (version > format.version) ofLaterRelease.add(key);
    const read = version <= format.version ? format.read(value, version) : undefined;
    if (read !== undefined) return read;
  } catch (error) {
    isSwitchedOff ||= text === null;
    // A file inside the value is of a later version, or has a word that this release does not know.
    if (error instanceof InputError && /^(newer|unknown)-/.test(error.code)) ofLaterRelease.add(key);
  }
  // What is damaged is set aside before it is replaced.
  if (ofLaterRelease.has(key)) tellOfTrouble();
  else if (text !== null) save(`${key}.unreadable`, text);
  return undefined;
}

function save(key: string, text: string): void {
  unsaved.set(key, text);
  // A small value may fit where a large one did not, and room may have been made since.
  for (const [each, value] of unsaved) {
    if (ofLaterRelease.has(each)) continue;
    try {
      localStorage.setItem(each, value);
      unsaved.delete(each);
    } catch {
      // It stays among the unsaved.
    }
  }
  tellOfTrouble();
}

function tellOfTrouble(): void {
  queueMicrotask(() => trouble.notify());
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

/** Why work is not being saved, for as long as it is not. */
export function useCannotSave(): "laterRelease" | "cannotSave" | undefined {
  return useSyncExternalStore(trouble.subscribe, () => {
    if (ofLaterRelease.size > 0) return "laterRelease";
    return isSwitchedOff || unsaved.size > 0 ? "cannotSave" : undefined;
  });
}
