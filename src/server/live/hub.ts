export const playerTopic = (id: number): string => `player:${id}`;
export const lobbyTopic = (code: string): string => `lobby:${code}`;
export const tableTopic = (code: string): string => `table:${code}`;

/** Says that something has changed, and never what: watchers read the database, so a missed word loses nothing. */
export class Hub {
  readonly #watchers = new Map<string, Set<() => void>>();

  /** Returns the function that stops watching. */
  watch(topic: string, onChange: () => void): () => void {
    const watchers = this.#watchers.get(topic) ?? new Set();
    this.#watchers.set(topic, watchers.add(onChange));
    return () => {
      if (watchers.delete(onChange) && watchers.size === 0) this.#watchers.delete(topic);
    };
  }

  announce(topic: string): void {
    for (const onChange of this.#watchers.get(topic) ?? []) onChange();
  }

  announceAll(): void {
    for (const topic of this.#watchers.keys()) this.announce(topic);
  }
}
