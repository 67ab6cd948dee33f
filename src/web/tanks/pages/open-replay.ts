import type { Battle } from "../../../tanks/battle/record.ts";
import { parseReplay, printReplay } from "../../../tanks/battle/replay.ts";

export interface OpenReplay {
  readonly battle: Battle;
  readonly file: string;
}

// Kept for the tab alone: in `localStorage`, a large replay would take the room that the drafts need.
const KEY = "caselle.tanks.replay";

/** The replay that this tab had open before a reload. */
export function recallReplay(): OpenReplay | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return kept ? { battle: parseReplay(kept.replay), file: String(kept.file) } : undefined;
  } catch {
    return undefined;
  }
}

export function keepReplay({ battle, file }: OpenReplay): void {
  try {
    // First, so that a reload never brings back an earlier file in place of one that did not fit.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ file, replay: printReplay(battle, { strategies: "all" }) }));
  } catch {
    // Nothing is lost: the reader still has the file.
  }
}
