import type { LessonAttempt } from "../../../api/classes.ts";
import { call } from "../../online/client.ts";
import type { Attempts } from "../../tanks/lessons/progress.ts";
import type { Store } from "../../ui/storage.ts";

const SEND_MS = 600;
const RETRY_MS = 4000;

/** A pupil's lessons. They are kept on the server alone, so they follow the pupil and stay on no shared computer. */
export class ServerProgress implements Store<Attempts> {
  hasFailed = false;
  #attempts: Attempts = {};
  readonly #unsent = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending: Promise<void> = Promise.resolve();

  constructor(stored: readonly LessonAttempt[]) {
    this.#attempts = Object.fromEntries(stored.map(({ lesson, source, solved }) => [lesson, { source, solved }]));
  }

  get isUnsent(): boolean {
    return this.#unsent.size > 0;
  }

  readonly get = (): Attempts => this.#attempts;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(attempts: Attempts): void {
    for (const [id, attempt] of Object.entries(attempts)) if (attempt !== this.#attempts[id]) this.#unsent.add(id);
    this.#attempts = attempts;
    this.#notify();
    this.#sendIn(SEND_MS);
  }

  /** Sends what the server lacks, one request at a time, so that an older text never lands last. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#sending = this.#sending.then(async () => {
      try {
        for (const id of [...this.#unsent]) {
          const body = this.#attempts[id];
          if (body) await call("PUT /me/lessons/:id", { params: { id }, body });
          if (body === this.#attempts[id]) this.#unsent.delete(id);
        }
        this.hasFailed = false;
      } catch {
        this.hasFailed = true;
        this.#sendIn(RETRY_MS);
      }
      this.#notify();
    });
    return this.#sending;
  }

  #sendIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    // Once no page listens, the session may be the next pupil's.
    this.#timer = setTimeout(() => this.#listeners.size > 0 && void this.flush(), milliseconds);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
