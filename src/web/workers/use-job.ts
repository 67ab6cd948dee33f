import { useEffect, useState } from "react";
import type { JobName, ReplyOf, RequestOf } from "./jobs/jobs.ts";
import type { JobNews, JobOrder } from "./worker.ts";
// Its code is in the page, so that it starts from a disk, and when the server has gone.
import JobWorker from "./worker.ts?worker&inline";

export interface Job<Request, Reply> {
  /** The latest reply and the request that it answers, which may be an earlier one than the current. */
  readonly latest: { readonly request: Request; readonly reply: Reply } | undefined;
  readonly working: boolean;
  readonly failure: string | undefined;
}

/** Runs a job in a worker of its own, and cancels it when `request` changes. Memoize that; undefined asks for nothing. */
export function useJob<Name extends JobName, Request extends RequestOf<Name>>(
  name: Name,
  request: Request | undefined,
): Job<Request, ReplyOf<Name>> {
  const [runner] = useState(() => new JobRunner<ReplyOf<Name>>(name));
  const [latest, setLatest] = useState<Job<Request, ReplyOf<Name>>["latest"]>();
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

export class JobRunner<Reply> {
  readonly #name: JobName;
  #worker: Worker | undefined;
  #hasAnswered = false;
  #id = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(name: JobName) {
    this.#name = name;
  }

  run(request: unknown, listen: (news: JobNews<Reply>) => void): void {
    if (request === undefined && !this.#worker) return;
    const order: JobOrder = { id: ++this.#id, name: this.#name, request };
    clearTimeout(this.#watchdog);
    if (this.#hasAnswered) {
      this.#watchdog = setTimeout(() => {
        this.stop();
        this.run(request, listen);
      }, PATIENCE_MS);
    }
    this.#worker ??= new JobWorker();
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

  /** Runs a job to its end. It never settles if it is stopped first. */
  finish(request: unknown, hear: (reply: Reply) => void): Promise<void> {
    return new Promise((resolve, reject) =>
      this.run(request, (news) => {
        if (news.kind === "reply") hear(news.reply);
        if (news.kind === "done") resolve();
        if (news.kind === "failed") reject(new Error(news.message));
      }),
    );
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasAnswered = false;
  }
}
