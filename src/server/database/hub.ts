import type { LiveMessage } from "../../api/live.ts";

export const playerTopic = (id: number): string => `player:${id}`;
export const lobbyTopic = (code: string): string => `lobby:${code}`;
export const tableTopic = (code: string): string => `table:${code}`;
/** Announced by a write that erases somebody's data. No copy of it may then stay in the database's files. */
export const ERASURE = "erasure";

type Watcher = (news?: LiveMessage) => void;

/**
 * Says that something has changed. Watchers read what from the database, so a missed message loses nothing.
 * `news`, where the writer is in this process and has it to hand, saves them that read.
 */
export class Hub {
  readonly #watchers = new Map<string, Set<Watcher>>();

  /** Returns the function that stops watching. */
  watch(topic: string, onChange: Watcher): () => void {
    const watchers = this.#watchers.get(topic) ?? new Set();
    this.#watchers.set(topic, watchers.add(onChange));
    return () => {
      if (watchers.delete(onChange) && watchers.size === 0) this.#watchers.delete(topic);
    };
  }

  announce(topic: string, news?: LiveMessage): void {
    for (const onChange of this.#watchers.get(topic) ?? []) onChange(news);
  }

  announceAll(): void {
    for (const topic of this.#watchers.keys()) this.announce(topic);
  }
}
