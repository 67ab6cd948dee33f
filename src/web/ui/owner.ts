// What is made while somebody is signed in is theirs alone. These stores change hands when the person does.

import { Signal } from "./signal.ts";
import { type BrowserStore, defineStore, forgetUnsaved, type Store, type StoreFormat } from "./storage.ts";

/** The account that is signed in. */
export interface Owner {
  readonly id: number;
  /** The texts that it keeps on the server, by name, oldest first. The same map until one may have changed. */
  files(): ReadonlyMap<string, string>;
  /** An empty text deletes the file. `title` is what its owner calls it. */
  keepFile(name: string, title: string, text: string): void;
}

let owner: Owner | undefined;
const ownerChanges = new Signal();

/** Call it again whenever the owner's files change. */
export function setOwner(next: Owner | undefined): void {
  if (owner && owner !== next) forgetUnsaved(`account.${owner.id}.`);
  owner = next;
  ownerChanges.notify();
}

function alsoWatchingOwner(subscribe: Store<unknown>["subscribe"]): Store<unknown>["subscribe"] {
  return (listener) => {
    const stops = [ownerChanges.subscribe(listener), subscribe(listener)];
    return () => {
      for (const stop of stops) stop();
    };
  };
}

interface PersonalFormat<Value> extends StoreFormat<Value> {
  /** An account begins with `initial`, and not with what the browser holds for everybody. */
  readonly beginsEmpty?: boolean;
  /** It waits, unseen, for its owner. Otherwise signing out removes it. */
  readonly outlastsSignOut?: boolean;
}

/** A store of which each account has its own in this browser, such as a game in progress. */
export function definePersonalStore<Value>(format: PersonalFormat<Value>): OwnedStore<Value> {
  const everybodys = defineStore(format);
  const owned = new WeakMap<Owner, Store<Value>>();
  const current = (): Store<Value> => {
    if (!owner) return everybodys;
    const key = `${format.outlastsSignOut ? "kept" : "account"}.${owner.id}.${format.key}`;
    const initial = format.beginsEmpty ? format.initial : everybodys.get;
    const store = owned.get(owner) ?? defineStore({ ...format, key, initial });
    owned.set(owner, store);
    return store;
  };
  return {
    inBrowser: everybodys,
    get: () => current().get(),
    set: (value) => current().set(value),
    // Pages start afresh for another person, and so subscribe again.
    subscribe: alsoWatchingOwner((listener) => current().subscribe(listener)),
  };
}

/** How a store's value is kept in an account: one file for each item, so that two devices seldom change the same. */
interface FileFormat<Value, Item> {
  readonly kind: string;
  itemsOf(value: Value): readonly Item[];
  /** `last` is the value that this one follows. */
  valueOf(items: Item[], last: Value | undefined): Value;
  print(item: Item): { readonly key: string | number; readonly title: string; readonly text: string };
  /** It throws if it cannot. */
  parse(text: string, key: string): Item;
}

export interface OwnedStore<Value> extends Store<Value> {
  /** What was made here without an account, whoever is signed in now. */
  readonly inBrowser: BrowserStore<Value>;
}

/** A store that is the browser's when nobody is signed in, and otherwise the account's, on the server. */
export function ownedStore<Value, Item>(
  inBrowser: BrowserStore<Value>,
  format: FileFormat<Value, Item>,
): OwnedStore<Value> {
  const prefix = `${format.kind}-`;
  let last: { owner: Owner; files: unknown; texts: string; value: Value } | undefined;
  const read = (from: Owner, known?: Value): Value => {
    const files = from.files();
    const kept = last?.owner === from ? last : undefined;
    if (kept?.files === files && known === undefined) return kept.value;
    const own = [...files].filter(([name]) => name.startsWith(prefix));
    const texts = JSON.stringify(own);
    const value = known ?? (kept?.texts === texts ? kept.value : format.valueOf(own.flatMap(parse), kept?.value));
    last = { owner: from, files, texts, value };
    return value;
  };
  const parse = ([name, text]: [string, string]): Item[] => {
    try {
      return [format.parse(text, name.slice(prefix.length))];
    } catch {
      // A later release's file is left as it is.
      return [];
    }
  };
  const printed = (value: Value): Map<string, ReturnType<typeof format.print>> =>
    new Map(
      format
        .itemsOf(value)
        .map(format.print)
        .map((file) => [prefix + file.key, file]),
    );
  return {
    inBrowser,
    get: () => (owner ? read(owner) : inBrowser.get()),
    set(value) {
      if (!owner) return inBrowser.set(value);
      const [before, after] = [printed(read(owner)), printed(value)];
      for (const [name, { title }] of before) if (!after.has(name)) owner.keepFile(name, title, "");
      for (const [name, { title, text }] of after)
        if (text !== before.get(name)?.text) owner.keepFile(name, title, text);
      read(owner, value);
      setOwner(owner);
    },
    subscribe: alsoWatchingOwner(inBrowser.subscribe),
  };
}

/** For a file that is JSON of our own making. */
export const printVersioned = (value: unknown): string => JSON.stringify({ version: 1, value });

export function parseVersioned<Value>(text: string): Value {
  const { version, value } = JSON.parse(text);
  if (version !== 1) throw new TypeError("a later release wrote this file");
  return value;
}
