import { defineStore, useStore } from "../ui/storage.ts";

/** What lets this device throw at a table. */
export interface TableKey {
  readonly code: string;
  readonly token: string;
}

export interface Keyring {
  /** The name that this device last joined with, to offer at the next table. */
  readonly name: string;
  /** Newest first. */
  readonly keys: readonly TableKey[];
}

const MOST_KEYS = 50;

export const keyringStore = defineStore<Keyring>({
  key: "goose.keys",
  version: 1,
  initial: () => ({ name: "", keys: [] }),
  read(stored) {
    const { name, keys } = stored as Keyring;
    const isSound = [name, ...keys.flatMap(({ code, token }) => [code, token])].every(
      (each) => typeof each === "string",
    );
    return isSound ? { name, keys } : undefined;
  },
});

export function keepKey({ code, token }: TableKey): void {
  const old = keyringStore.get();
  const others = old.keys.filter((key) => key.code !== code);
  keyringStore.set({ name: old.name, keys: [{ code, token }, ...others].slice(0, MOST_KEYS) });
}

export function useToken(code: string): string | undefined {
  return useStore(keyringStore)[0].keys.find((key) => key.code === code)?.token;
}

export function forgetKey(code: string): void {
  const { name, keys } = keyringStore.get();
  if (keys.some((key) => key.code === code)) keyringStore.set({ name, keys: keys.filter((key) => key.code !== code) });
}

/** The news that this device has put away, each as its table's code and then its subject. */
export const readNewsStore = defineStore<readonly string[]>({
  key: "goose.news",
  version: 1,
  initial: () => [],
  read: (stored) => (stored as unknown[]).map(String),
});

export const pathOfTable = (code: string): string => `/goose/${code}`;
