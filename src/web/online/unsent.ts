import { defineStore } from "../ui/storage.ts";

export interface UnsentText {
  readonly text: string;
  /** What the server held when it was typed. */
  readonly base: string;
}

/** By strategy id: typing that the server has not yet taken, so that a lost connection loses none of it. */
export const unsentStore = defineStore<Readonly<Record<number, UnsentText | undefined>>>({
  key: "garage.unsent",
  version: 1,
  initial: () => ({}),
  read: (stored) =>
    typeof stored === "object" && stored !== null ? (stored as Record<number, UnsentText>) : undefined,
});
