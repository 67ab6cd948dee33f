import { QueryClient } from "@tanstack/react-query";
import { ApiError, type Caller } from "../transport.ts";
import { StoredEntries } from "./entries.ts";
import { Outbox } from "./outbox.ts";
import { readItem } from "./server-copies.ts";
import type { VersionedStorage } from "./versioned-storage.ts";

/** The id of no account. */
export const NOBODY = 0;

/** Where the first release kept unsent typing, by strategy id and with no word of whose it was. */
export const OLD_UNSENT_KEY = "caselle.garage.unsent";
type OldUnsent = Record<number, { readonly text: string; readonly base: string } | undefined>;

/** Owns all that a tab holds of one account. When another person comes, the tab drops it whole. */
export class Session {
  readonly account: number;
  readonly call: Caller;
  readonly outbox: Outbox;
  /** For `MemoryContext`. */
  readonly memory = new Map<string | undefined, unknown>();
  // A classroom has a server and no internet, so what the browser thinks of the network must not pause anything.
  readonly queries = new QueryClient({
    defaultOptions: {
      queries: {
        networkMode: "always",
        retry: (failures, error) => failures < 2 && error instanceof ApiError && error.problem.status === 0,
      },
    },
  });
  readonly #storage: VersionedStorage;
  #hasTakenOver = false;

  constructor(account: number, tab: string, storage: VersionedStorage, call: Caller) {
    this.account = account;
    this.call = call;
    this.#storage = storage;
    this.outbox = new Outbox({
      tab,
      stored: new StoredEntries(storage, account),
      read: (item) => readItem(this, item),
    });
  }

  /** Moves into the outbox what the first release left unsent for this account's strategies. */
  async takeOver(): Promise<void> {
    const read = (): OldUnsent => this.#storage.read(OLD_UNSENT_KEY) ?? {};
    if (this.#hasTakenOver || Object.keys(read()).length === 0) return;
    const { strategies } = await this.call("GET /strategies");
    this.#hasTakenOver = true;
    const old = read();
    for (const { id, name } of strategies) {
      const { text, base = null } = old[id] ?? {};
      if (typeof text === "string" && this.outbox.leave({ item: `strategy/${id}`, name, text }, base)) delete old[id];
    }
    if (Object.keys(old).length > 0) this.#storage.write(OLD_UNSENT_KEY, old);
    else this.#storage.remove(OLD_UNSENT_KEY);
  }

  close(): void {
    this.outbox.close();
    this.queries.clear();
    this.memory.clear();
  }
}
