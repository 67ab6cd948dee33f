const VERSION = 1;

/** A browser's storage, with each value kept as `{ version, value }`. If it is switched off, it is empty and full. */
export class VersionedStorage {
  readonly #open: () => Storage;

  constructor(open: () => Storage) {
    this.#open = open;
  }

  /** Undefined for what is missing, damaged or of a later release. */
  read<Value>(key: string): Value | undefined {
    const stored = this.#attempt((storage) => JSON.parse(storage.getItem(key) ?? "null"));
    return stored?.version === VERSION ? (stored.value ?? undefined) : undefined;
  }

  /** False if there was no room. */
  write(key: string, value: unknown): boolean {
    const text = JSON.stringify({ version: VERSION, value });
    const write = (storage: Storage): boolean => {
      storage.setItem(key, text);
      return true;
    };
    return this.#attempt(write) ?? false;
  }

  remove(...keys: readonly string[]): void {
    for (const key of keys) this.#attempt((storage) => storage.removeItem(key));
  }

  keys(prefix = ""): string[] {
    const all = this.#attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    return (all ?? []).filter((key): key is string => key?.startsWith(prefix) === true);
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}
