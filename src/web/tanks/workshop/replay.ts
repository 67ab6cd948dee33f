import type { Battle } from "../../../tanks/battle/record.ts";
import { parseReplay, printReplay } from "../../../tanks/battle/replay.ts";

interface OpenReplay {
  readonly battle: Battle;
  /** Its file's name. */
  readonly caption: string;
}

// Kept for the tab alone: in `localStorage`, a large replay would take the room that the strategies need.
const KEY = "caselle.tanks.replay";

/** The replay that this tab had open before a reload. */
export function recallReplay(): OpenReplay | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return kept ? { battle: parseReplay(kept.replay), caption: String(kept.file) } : undefined;
  } catch {
    return undefined;
  }
}

export function keepReplay(open: OpenReplay | undefined): void {
  try {
    // First, so that a reload never brings back an earlier file in place of one that did not fit.
    sessionStorage.removeItem(KEY);
    if (!open) return;
    const replay = printReplay(open.battle, { strategies: "all" });
    sessionStorage.setItem(KEY, JSON.stringify({ file: open.caption, replay }));
  } catch {
    // Nothing is lost: the reader still has the file.
  }
}
