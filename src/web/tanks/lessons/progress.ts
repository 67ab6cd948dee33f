import { type ComponentType, createContext, use } from "react";
import { defineStore, useStore } from "../../ui/storage.ts";

export interface Attempt {
  /** The teacher's. */
  readonly comment?: string | null | undefined;
  readonly source: string;
  /** It stays solved, whatever is tried afterwards. */
  readonly solved: boolean;
  /** The text that solved it, which a work file carries as the proof. */
  readonly solution?: string | undefined;
}

/** By lesson id. */
export type Attempts = Readonly<Record<string, Attempt>>;

export interface Progress {
  readonly attempts: Attempts;
  readonly record: (id: string, source: string, solved: boolean) => void;
  /** Above a lesson's editor: says so if its text could not be kept. */
  readonly Trouble?: ComponentType<{ readonly id: string }>;
}

export const attemptStore = defineStore<Attempts>({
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
  const before = old[id];
  const solution = solved ? source : before?.solved ? (before.solution ?? before.source) : undefined;
  attemptStore.set({ ...old, [id]: { source, solved: solution !== undefined, solution } });
}

/** A signed-in pupil's progress, if the app hands it in. Anybody else's is kept in this browser. */
export const ProgressContext = createContext<Progress | undefined>(undefined);

export function useProgress(): Progress {
  const [attempts] = useStore(attemptStore);
  return use(ProgressContext) ?? { attempts, record };
}
