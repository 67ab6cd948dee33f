import { createContext, use, useCallback } from "react";
import { defineStore, type Store, useStore } from "../../ui/storage.ts";

export interface Attempt {
  readonly source: string;
  /** It stays solved, whatever is tried afterwards. */
  readonly solved: boolean;
}

/** By lesson id. */
export type Attempts = Readonly<Record<string, Attempt>>;

/** Where progress is kept: in this browser, unless a pupil is signed in. */
export const ProgressContext = createContext<Store<Attempts>>(
  defineStore<Attempts>({
    key: "tanks.lessons",
    version: 1,
    initial: () => ({}),
    read(stored) {
      const attempts = stored as Attempts;
      return Object.values(attempts).every(({ source }) => typeof source === "string") ? attempts : undefined;
    },
  }),
);

export function useProgress(): [Attempts, (id: string, source: string, solved: boolean) => void] {
  const [attempts, update] = useStore(use(ProgressContext));
  const record = useCallback(
    (id: string, source: string, solved: boolean) =>
      update((old) => ({ ...old, [id]: { source, solved: solved || old[id]?.solved === true } })),
    [update],
  );
  return [attempts, record];
}
