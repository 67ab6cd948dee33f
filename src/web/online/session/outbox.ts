import { Signal } from "../../ui/signal.ts";
import { ApiError, randomId } from "../transport.ts";
import type { Entry, Item, StoredEntries, Typing } from "./entries.ts";

/** An item as the server holds it. */
export interface ServerCopy {
  readonly text: string | null;
  readonly solved?: boolean;
  /** Resolves to the text as stored. Refused with `stale-revision` if the item has changed since it was read. */
  replace(work: Typing): Promise<string>;
}

export type Trouble =
  | { readonly kind: "conflict"; readonly theirs: string | null }
  | { readonly kind: "waiting" | "deleted" | "refused"; readonly error: ApiError };

export interface OutboxSetup {
  readonly tab: string;
  readonly stored: StoredEntries;
  read(item: Item): Promise<ServerCopy>;
}

/** Enough for answers that were lost, and requests that arrive late. */
const MOST_BASES = 6;

/**
 * All that an account has typed in this browser and the server may lack. Each tab has a line of entries of its own
 * for an item, and any tab sends any entry. An entry goes only when the server has its text, when it is typed over,
 * or when its owner gives it up.
 */
export class Outbox extends Signal {
  readonly #setup: OutboxSetup;
  /** What this tab's editors show in place of the server's text. */
  readonly #shown = new Map<Item, Entry>();
  /** The ids of those that the storage had no room for. */
  readonly #unstored = new Set<string>();
  readonly #troubles = new Map<string, Trouble>();
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(setup: OutboxSetup) {
    super();
    this.#setup = setup;
    // A page that loads goes on from what this tab had typed, or else from what another has left.
    const all = setup.stored.all();
    for (const entry of [...all, ...all.filter(({ tab }) => tab === setup.tab)]) this.#shown.set(entry.item, entry);
  }

  /** Those of every tab. */
  entries(): Entry[] {
    return this.#isClosed ? [] : [...this.#setup.stored.all(), ...this.unstored()];
  }

  unstored(): Entry[] {
    return this.allShown().filter(({ id }) => this.#unstored.has(id));
  }

  /** Takes back one of those that an earlier session of this account could not store. */
  adopt(entry: Entry): void {
    this.#show(entry, entry.bases);
  }

  shown(item: Item): Entry | undefined {
    return this.#shown.get(item);
  }

  allShown(): Entry[] {
    return [...this.#shown.values()];
  }

  troubleOf(entry: Entry): Trouble | undefined {
    return this.#troubles.get(entry.id);
  }

  /** Some typing is in this page's memory alone. */
  get isFragile(): boolean {
    return this.#unstored.size > 0;
  }

  /** `base` is the server's text as the editor knew it. */
  type(work: Typing, base: string | null): void {
    if (this.#isClosed) return;
    const earlier = this.#shown.get(work.item);
    // Another tab that sends the earlier entry says so in the stored copy, and removes that once it has arrived.
    const bases = earlier ? (this.#latest(earlier)?.bases ?? [...earlier.bases, earlier.text]) : [base];
    const solution = work.solved ? work.text : earlier?.solution;
    const entry = this.#show({ ...work, solved: work.solved || earlier?.solved, solution }, bases);
    const trouble = earlier && this.troubleOf(earlier);
    if (trouble) this.#troubles.set(entry.id, trouble);
    if (earlier) this.#remove(earlier);
    this.notify();
  }

  /** Takes in work that was typed elsewhere, and over none of this tab's. False if it could not be stored. */
  leave(work: Typing, base: string | null): boolean {
    const entry = { ...work, id: randomId(), tab: "", typedAt: 0, bases: [base] };
    if (this.#isClosed || !this.#setup.stored.put(entry)) return false;
    if (!this.#shown.has(work.item)) this.#shown.set(work.item, entry);
    this.notify();
    return true;
  }

  /** Tries to send every entry, or those wanted. What fails has a trouble. */
  flush(isWanted: (entry: Entry) => boolean = () => true): Promise<void> {
    return this.inTurn(async () => {
      const handled = this.allShown().filter((entry) => !this.#latest(entry));
      for (const entry of [...this.entries().filter(isWanted), ...handled]) await this.#send(entry);
    });
  }

  /** Sends this tab's text of an item, and gives what stood in its way, if anything. Call it `inTurn`. */
  async sendShown(item: Item): Promise<Trouble | undefined> {
    const entry = this.#shown.get(item);
    return entry && this.#send(entry);
  }

  /** Runs after what is being sent, and before the next, so that this tab's writes never cross. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Ends a conflict in favour of this entry. Only the text that the conflict showed is overwritten. */
  insist(entry: Entry): Promise<void> {
    const trouble = this.troubleOf(entry);
    if (trouble?.kind === "conflict") this.#allow(entry, [trouble.theirs]);
    return this.flush();
  }

  /** Gives a text up. A lesson that it solved stays solved. */
  discard(entry: Entry): Promise<void> {
    const trouble = this.troubleOf(entry);
    return this.inTurn(async () => {
      this.#remove(entry);
      if (entry.solved && trouble?.kind === "conflict" && trouble.theirs !== null && !this.#shown.has(entry.item)) {
        await this.#send(this.#show({ ...entry, text: trouble.theirs }, [trouble.theirs]));
      }
      this.notify();
    });
  }

  /** The session is over: nothing more is shown, kept or sent. */
  close(): void {
    this.#isClosed = true;
    this.#shown.clear();
    this.#unstored.clear();
    this.#troubles.clear();
  }

  async #send(entry: Entry): Promise<Trouble | undefined> {
    if (this.#isClosed) return undefined;
    // Typing goes on meanwhile, so by the time that the server answers, the entry may have an heir.
    const isShown = this.#shown.get(entry.item)?.id === entry.id;
    const heir = (): Entry => (isShown && this.#shown.get(entry.item)) || entry;
    const trouble = await this.#deliver(entry, heir).catch(troubleOf);
    const { id } = heir();
    if (trouble && !this.#isClosed) this.#troubles.set(id, trouble);
    else this.#troubles.delete(id);
    this.notify();
    return trouble;
  }

  async #deliver(entry: Entry, heir: () => Entry): Promise<Trouble | undefined> {
    const wasPending = this.#latest(entry) !== undefined;
    for (;;) {
      const copy = await this.#setup.read(entry.item);
      const bases = wasPending ? this.#latest(heir())?.bases : undefined;
      let { text } = copy;
      if (bases && (text !== entry.text || (entry.solved && !copy.solved))) {
        if (text !== entry.text && !bases.includes(text)) return { kind: "conflict", theirs: text };
        this.#allow(heir(), [text, entry.text]);
        try {
          text = await copy.replace(entry);
        } catch (error) {
          if (error instanceof ApiError && error.problem.code === "stale-revision") continue;
          throw error;
        }
      }
      if (bases && heir().id !== entry.id) this.#allow(heir(), [text]);
      this.#remove(entry);
      return undefined;
    }
  }

  /** Undefined once it has been sent, given up or typed over, by any tab. */
  #latest({ id, item }: Entry): Entry | undefined {
    if (this.#isClosed) return undefined;
    return this.#unstored.has(id) ? this.#shown.get(item) : this.#setup.stored.get(id);
  }

  #show(work: Typing, bases: Entry["bases"]): Entry {
    const entry = {
      ...work,
      id: randomId(),
      tab: this.#setup.tab,
      typedAt: Date.now(),
      bases: bases.slice(-MOST_BASES),
    };
    this.#shown.set(entry.item, entry);
    if (!this.#setup.stored.put(entry)) this.#unstored.add(entry.id);
    return entry;
  }

  #allow(entry: Entry, texts: Entry["bases"]): void {
    const latest = this.#latest(entry);
    if (!latest) return;
    const bases = [...latest.bases.filter((base) => !texts.includes(base)), ...texts].slice(-MOST_BASES);
    const allowed = { ...latest, bases };
    if (this.#shown.get(entry.item)?.id === entry.id) this.#shown.set(entry.item, allowed);
    if (this.#setup.stored.put(allowed)) this.#unstored.delete(entry.id);
  }

  #remove({ id, item }: Entry): void {
    this.#setup.stored.remove(id);
    this.#unstored.delete(id);
    this.#troubles.delete(id);
    if (this.#shown.get(item)?.id === id) this.#shown.delete(item);
  }
}

function troubleOf(error: unknown): Trouble {
  if (!(error instanceof ApiError)) throw error;
  if (error.mayPass || error.isOfSession) return { kind: "waiting", error };
  return { kind: error.problem.status === 404 ? "deleted" : "refused", error };
}
