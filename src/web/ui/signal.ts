/** Something that React can watch with `useSyncExternalStore(subscribe, changes)`. */
export class Signal {
  readonly #listeners = new Set<() => void>();
  #changes = 0;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly changes = (): number => this.#changes;

  notify(): void {
    this.#changes++;
    for (const listener of this.#listeners) listener();
  }
}
