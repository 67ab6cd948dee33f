import type { VersionedStorage } from "./versioned-storage.ts";

/** What is typed in: a strategy, a pupil's lesson, one of the account's files, or a class's set work. */
export type Item = `strategy/${number}` | `lesson/${string}` | `file/${string}` | `course/${number}`;

export const strategyItem = (id: number): Item => `strategy/${id}`;
export const FILE_ITEM = "file/";

export interface Typing {
  readonly item: Item;
  /** What its owner calls the item. */
  readonly name: string;
  readonly text: string;
  readonly solved?: boolean;
  /** The text that solved it, which the server needs to see even if it has been typed over. */
  readonly solution?: string | undefined;
}

/**
 * Work that the server may lack. Browsers have no lock on storage, so an id is never given another text: each edit is
 * a new entry, and a tab that removes the one it has sent cannot take a newer text with it.
 */
export interface Entry extends Typing {
  readonly id: string;
  readonly tab: string;
  readonly typedAt: number;
  /** The server's texts that it may replace: the one that it was typed over, and its own earlier ones. Null is none. */
  readonly bases: readonly (string | null)[];
}

export const ACCOUNT_KEYS = "caselle.account.";

export const keysOf = (account: number): string => `${ACCOUNT_KEYS}${account}.`;

/** One account's entries, as all the tabs of a browser share them. */
export class StoredEntries {
  readonly #storage: VersionedStorage;
  readonly #prefix: string;

  constructor(storage: VersionedStorage, account: number) {
    this.#storage = storage;
    this.#prefix = `${keysOf(account)}outbox.`;
  }

  /** Oldest first. */
  all(): Entry[] {
    const entries = this.#storage.keys(this.#prefix).flatMap((key) => this.get(key.slice(this.#prefix.length)) ?? []);
    return entries.sort((one, other) => one.typedAt - other.typedAt);
  }

  get(id: string): Entry | undefined {
    const entry = this.#storage.read<Entry>(this.#prefix + id);
    const isSound = typeof entry?.text === "string" && typeof entry.item === "string" && Array.isArray(entry.bases);
    return isSound ? entry : undefined;
  }

  put(entry: Entry): boolean {
    return this.#storage.write(this.#prefix + entry.id, entry);
  }

  remove(id: string): void {
    this.#storage.remove(this.#prefix + id);
  }
}
