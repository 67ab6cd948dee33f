import type { StrategyChange, StrategyWithSource } from "../../../api/garage.ts";
import { ApiError, call } from "../../online/client.ts";

export interface SyncState {
  /** As the server last told us. */
  readonly stored: StrategyWithSource;
  /** As it stands in the editor. */
  readonly text: string;
  /** Why the text is not on the server, if trying failed. */
  readonly failure: ApiError | undefined;
}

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

  constructor(stored: StrategyWithSource) {
    this.state = { stored, text: textOf(stored), failure: undefined };
  }

  get isUnsent(): boolean {
    return this.state.text !== textOf(this.state.stored);
  }

  get isInConflict(): boolean {
    return this.state.failure?.problem.code === "stale-revision";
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
    const known = this.state.stored.revision;
    if (stored.revision === known) this.#update({ stored });
    else if (stored.revision > known && !this.isUnsent)
      this.#update({ stored, text: textOf(stored), failure: undefined });
  }

  change(change: Omit<StrategyChange, "revision">): Promise<void> {
    const sent = this.#queue.then(async () => {
      const { id, revision } = this.state.stored;
      try {
        const stored = await call("PATCH /strategies/:id", { params: { id }, body: { ...change, revision } });
        // The server may tidy the text that it saves.
        const isCurrent = this.state.text === (change.source ?? change.draft);
        this.#update({ stored, failure: undefined, text: isCurrent ? textOf(stored) : this.state.text });
      } catch (error) {
        if (error instanceof ApiError && (error.problem.code === "stale-revision" || "draft" in change))
          this.#update({ failure: error });
        throw error;
      }
    });
    this.#queue = sent.catch(() => {});
    return sent;
  }

  /** Sends the text as a draft, if the server lacks it. A failure shows in the state. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#queue;
    if (!this.isUnsent || this.isInConflict) return;
    const { text, stored } = this.state;
    await this.change({ draft: text === stored.source ? null : text }).catch((error: ApiError) => {
      if (error.problem.status === 0 || error.problem.status >= 429) this.#sendDraftIn(RETRY_MS);
    });
  }

  /** Ends a conflict, with this editor's text or with the other. */
  async resolve(keep: "mine" | "theirs"): Promise<void> {
    const stored = await call("GET /strategies/:id", { params: { id: this.state.stored.id } });
    this.#update({ stored, failure: undefined, text: keep === "mine" ? this.state.text : textOf(stored) });
    await this.flush();
  }

  #sendDraftIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), milliseconds);
  }

  #update(change: Partial<SyncState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
