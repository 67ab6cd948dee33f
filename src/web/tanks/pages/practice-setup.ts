import { requireSeed } from "../../../base/random.ts";
import { figuresAt } from "../../../tanks/arena/figures.ts";
import { DEFAULT_SETTINGS, requireTankCount, type Settings, settingsFrom } from "../../../tanks/arena/settings.ts";
import { defineStore } from "../../ui/storage.ts";
import { draftStore } from "../drafts.ts";
import { draftChoice } from "../strategy-choices.ts";

export interface PracticeTank {
  /** The value of a strategy choice. */
  readonly strategy: string;
  readonly level: number;
}

export interface Practice {
  readonly tanks: readonly PracticeTank[];
  readonly field: string;
  readonly settings: Settings;
  readonly seed: number;
}

export const practiceStore = defineStore<Practice>({
  key: "tanks.practice",
  version: 1,
  initial: () => ({
    tanks: [draftChoice(draftStore.get().current), "hunter", "sapper", "patroller"].map((strategy) => ({
      strategy,
      level: 5,
    })),
    field: "cloister",
    settings: DEFAULT_SETTINGS,
    seed: 1,
  }),
  read(stored) {
    const { tanks, field, settings, seed } = stored as Practice;
    requireTankCount(tanks.length);
    for (const { level } of tanks) figuresAt(level);
    return { tanks, field, settings: settingsFrom(settings), seed: requireSeed(seed) };
  },
});
