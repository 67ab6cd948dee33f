import { defineStore } from "../../ui/storage.ts";

export interface Attempt {
  readonly source: string;
  /** It stays solved, whatever is tried afterwards. */
  readonly solved: boolean;
}

/** By lesson id. */
export const progressStore = defineStore<Readonly<Record<string, Attempt>>>({
  key: "tanks.lessons",
  version: 1,
  initial: () => ({}),
  read(stored) {
    const attempts = stored as Record<string, Attempt>;
    return Object.values(attempts).every(({ source }) => typeof source === "string") ? attempts : undefined;
  },
});

export function recordAttempt(id: string, source: string, solved: boolean): void {
  const attempts = progressStore.get();
  progressStore.set({ ...attempts, [id]: { source, solved: solved || attempts[id]?.solved === true } });
}
