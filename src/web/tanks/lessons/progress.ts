import { type ComponentType, createContext, use } from "react";
import { LESSONS } from "../../../tanks/lessons/lessons.ts";
import { ownedStore, parseVersioned, printVersioned } from "../../ui/owner.ts";
import { defineStore, useStore } from "../../ui/storage.ts";
import { languageStore } from "../../ui/strings.ts";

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

const inBrowser = defineStore<Attempts>({
  key: "tanks.lessons",
  version: 1,
  initial: () => ({}),
  read(stored) {
    const attempts = stored as Attempts;
    return Object.values(attempts).every(({ source }) => typeof source === "string") ? attempts : undefined;
  },
});

export const attemptStore = ownedStore<Attempts, [string, Attempt]>(inBrowser, {
  kind: "lesson",
  itemsOf: Object.entries,
  valueOf: Object.fromEntries,
  print([key, attempt]) {
    const title = LESSONS.find(({ id }) => id === key)?.title[languageStore.get()] ?? key;
    return { key, title, text: printVersioned(attempt) };
  },
  parse: (text, id) => [id, parseVersioned<Attempt>(text)],
});

function record(id: string, source: string, solved: boolean): void {
  const old = attemptStore.get();
  const before = old[id];
  const solution = solved ? source : before?.solved ? (before.solution ?? before.source) : undefined;
  attemptStore.set({ ...old, [id]: { source, solved: solution !== undefined, solution } });
}

/** A signed-in pupil's progress, which the server judges. Anybody else's is in `attemptStore`. */
export const ProgressContext = createContext<Progress | undefined>(undefined);

export function useProgress(): Progress {
  const [attempts] = useStore(attemptStore);
  return use(ProgressContext) ?? { attempts, record };
}
