import type { StrategyChange, StrategyWithSource } from "../../../api/garage.ts";
import { ApiError, call } from "../../online/client.ts";
import { unsentStore } from "../../online/unsent.ts";

export interface SyncState {
  /** As the server last told us. */
  readonly stored: StrategyWithSource;
  /** As it stands in the editor. */
  readonly text: string;
  /** The text was also changed elsewhere, and the user must choose. */
  readonly isInConflict: boolean;
  /** Why the text is not on the server, if trying failed. */
  readonly failure: ApiError | undefined;
}

type Change = Omit<StrategyChange, "revision">;

const AUTOSAVE_MS = 700;
const RETRY_MS = 4000;

const textOf = ({ draft, source }: StrategyWithSource): string => draft ?? source;

/**
 * Keeps one strategy in step with the server. Changes go one at a time, each naming the revision that it builds on,
 * so a change made elsewhere stops this one instead of being overwritten.
 */
export class StrategySync {
  state: SyncState;
  readonly #listeners = new Set<() => void>();
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The server's text that the editor's builds on. */
  #base: string;
  /** Texts sent since then, any of which may have arrived though its answer did not. */
  readonly #sent = new Set<string>();

  constructor(stored: StrategyWithSource) {
    const { text = textOf(stored), base = text } = unsentStore.get()[stored.id] ?? {};
    const isInConflict = text !== textOf(stored) && base !== textOf(stored);
    this.#base = base;
    this.state = { stored, text, isInConflict, failure: undefined };
  }

  get isUnsent(): boolean {
    return this.state.text !== textOf(this.state.stored);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly edit = (text: string): void => {
    this.#update({ text });
    this.#sendDraftIn(AUTOSAVE_MS);
  };

  /** Takes in what the server holds now, unless that would cost typing that it has not seen. */
  offer(stored: StrategyWithSource): void {
    if (stored.revision >= this.state.stored.revision && !this.isUnsent) this.#adopt(stored, textOf(stored));
  }

  change(change: Change): Promise<void> {
    const sent = this.#queue.then(() => (this.state.isInConflict ? undefined : this.#send(change)));
    this.#queue = sent.catch(() => {});
    return sent;
  }

  /** Sends the text as a draft, if the server lacks it. A failure shows in the state. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#queue;
    if (!this.isUnsent) return;
    await this.change({ draft: this.state.text }).catch((failure: ApiError) => {
      this.#update({ failure });
      const mayPass = failure.problem.status === 0 || failure.problem.status >= 429;
      if (mayPass && this.#listeners.size > 0) this.#sendDraftIn(RETRY_MS);
    });
  }

  /** Ends a conflict, with this editor's text or with the other. */
  async resolve(keep: "mine" | "theirs"): Promise<void> {
    const stored = await this.#read();
    this.#adopt(stored, keep === "mine" ? this.state.text : textOf(stored));
    await this.flush();
  }

  async #send(change: Change): Promise<void> {
    const { id, revision } = this.state.stored;
    const text = change.source ?? change.draft;
    if (typeof text === "string") this.#sent.add(text);
    try {
      const stored = await call("PATCH /strategies/:id", { params: { id }, body: { ...change, revision } });
      this.#adopt(stored, this.state.text === text ? textOf(stored) : this.state.text);
    } catch (error) {
      if (!(error instanceof ApiError) || error.problem.code !== "stale-revision") throw error;
      // A rename elsewhere, or our own save whose answer was lost, is no conflict.
      const stored = await this.#read();
      if (textOf(stored) !== this.#base && !this.#sent.has(textOf(stored))) return this.#update({ isInConflict: true });
      this.#adopt(stored, this.state.text);
      await this.#send(change);
    }
  }

  #read(): Promise<StrategyWithSource> {
    return call("GET /strategies/:id", { params: { id: this.state.stored.id } });
  }

  #adopt(stored: StrategyWithSource, text: string): void {
    this.#base = textOf(stored);
    this.#sent.clear();
    this.#update({ stored, text, isInConflict: false, failure: undefined });
  }

  #sendDraftIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), milliseconds);
  }

  #update(change: Partial<SyncState>): void {
    const kept = unsentStore.get()[this.state.stored.id];
    // What another tab has left there is not this one's to remove.
    const isOwn = kept?.text === this.state.text;
    this.state = { ...this.state, ...change };
    const unsent = this.isUnsent ? { text: this.state.text, base: this.#base } : undefined;
    if (unsent || isOwn) unsentStore.set({ ...unsentStore.get(), [this.state.stored.id]: unsent });
    for (const listener of this.#listeners) listener();
  }
}
