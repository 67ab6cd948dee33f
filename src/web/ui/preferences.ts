import { defineStore } from "./storage.ts";

/** `sound` is for both games, and the rest for the goose game. */
export type Preferences = Readonly<Record<"fast" | "sound" | "odds" | "realDice", boolean>>;

export const preferenceStore = defineStore<Preferences>({
  key: "goose.preferences",
  version: 1,
  initial: () => ({ fast: false, sound: false, odds: true, realDice: false }),
  read(stored) {
    const { fast, sound, odds, realDice } = stored as Record<string, unknown>;
    return { fast: fast === true, sound: sound === true, odds: odds !== false, realDice: realDice === true };
  },
});
