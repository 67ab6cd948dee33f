import { type ComponentType, createContext, use } from "react";
import { defineStore, useStore } from "../../ui/storage.ts";

export interface Attempt {
  readonly source: string;
  /** It stays solved, whatever is tried afterwards. */
  readonly solved: boolean;
}

/** By lesson id. */
export type Attempts = Readonly<Record<string, Attempt>>;

export interface Progress {
  readonly attempts: Attempts;
  readonly record: (id: string, source: string, solved: boolean) => void;
  /** Above a lesson's editor: says so if its text could not be kept. */
  readonly Trouble?: ComponentType<{ readonly id: string }>;
}

const attemptStore = defineStore<Attempts>({
  key: "tanks.lessons",
  version: 1,
  initial: () => ({}),
  read(stored) {
    const attempts = stored as Attempts;
    return Object.values(attempts).every(({ source }) => typeof source === "string") ? attempts : undefined;
  },
});

function record(id: string, source: string, solved: boolean): void {
  const old = attemptStore.get();
  attemptStore.set({ ...old, [id]: { source, solved: solved || old[id]?.solved === true } });
}

/** A signed-in pupil's progress, if the app hands it in. Anybody else's is kept in this browser. */
export const ProgressContext = createContext<Progress | undefined>(undefined);

export function useProgress(): Progress {
  const [attempts] = useStore(attemptStore);
  return use(ProgressContext) ?? { attempts, record };
}
