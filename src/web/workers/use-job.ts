import { useEffect, useState } from "react";
import type { JobNews, JobOrder } from "./serve-jobs.ts";

export interface Job<Request, Reply> {
  /** The latest reply and the request that it answers, which may be an earlier one than the current. */
  readonly latest: { readonly request: Request; readonly reply: Reply } | undefined;
  readonly working: boolean;
  readonly failure: string | undefined;
}

/**
 * Runs `request` in a worker that calls `serveJobs`, and cancels it when the request changes.
 * `createWorker` must be a module-level function, and `request` memoized; undefined asks for nothing.
 */
export function useJob<Request, Reply>(createWorker: () => Worker, request: Request | undefined): Job<Request, Reply> {
  const [runner] = useState(() => new JobRunner<Request, Reply>(createWorker));
  const [latest, setLatest] = useState<Job<Request, Reply>["latest"]>();
  const [ended, setEnded] = useState<{ request: Request; failure?: string }>();
  useEffect(() => () => runner.stop(), [runner]);
  useEffect(() => {
    runner.run(request, (news) => {
      if (request === undefined) return;
      if (news.kind === "reply") setLatest({ request, reply: news.reply });
      if (news.kind === "done") setEnded({ request });
      if (news.kind === "failed") setEnded({ request, failure: news.message });
    });
  }, [runner, request]);
  const hasEnded = ended?.request === request;
  return { latest, working: request !== undefined && !hasEnded, failure: hasEnded ? ended?.failure : undefined };
}

/** How long a busy worker may ignore a new job. Keeping it is worth a wait: its code is already compiled. */
const PATIENCE_MS = 400;

class JobRunner<Request, Reply> {
  readonly #createWorker: () => Worker;
  #worker: Worker | undefined;
  #hasAnswered = false;
  #id = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(createWorker: () => Worker) {
    this.#createWorker = createWorker;
  }

  run(request: Request | undefined, listen: (news: JobNews<Reply>) => void): void {
    if (request === undefined && !this.#worker) return;
    const order: JobOrder<Request> = { id: ++this.#id, request };
    clearTimeout(this.#watchdog);
    if (this.#hasAnswered) {
      this.#watchdog = setTimeout(() => {
        this.stop();
        this.run(request, listen);
      }, PATIENCE_MS);
    }
    this.#worker ??= this.#createWorker();
    this.#worker.onmessage = ({ data }: MessageEvent<JobNews<Reply>>) => {
      this.#hasAnswered = true;
      if (data.id !== this.#id) return;
      clearTimeout(this.#watchdog);
      listen(data);
    };
    this.#worker.onerror = (event) => {
      this.stop();
      listen({ id: order.id, kind: "failed", message: event.message || "the worker did not load" });
    };
    this.#worker.postMessage(order);
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasAnswered = false;
  }
}
