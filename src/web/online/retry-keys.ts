import { MINUTE } from "../../api/limits.ts";

/** Later than this, the same request is a new wish and no retry. */
const RETRY_MS = 10 * MINUTE;

/** 128 random bits. `randomUUID` is missing from a page that a classroom loads over plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("-");
}

/** Gives each request an `Idempotency-Key`: a new one, unless it repeats the last request and that had no answer. */
export class RetryKeys {
  #unanswered: { request: string; key: string; sentAt: number } | undefined;

  keyFor(request: string): string {
    const last = this.#unanswered;
    const isRetry = last?.request === request && Date.now() - last.sentAt < RETRY_MS;
    this.#unanswered = { request, key: isRetry ? last.key : randomId(), sentAt: Date.now() };
    return this.#unanswered.key;
  }

  answered(key: string): void {
    if (this.#unanswered?.key === key) this.#unanswered = undefined;
  }
}
