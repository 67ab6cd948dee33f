export interface JobOrder<Request> {
  readonly id: number;
  /** Undefined only cancels the job before it. */
  readonly request: Request | undefined;
}

export type JobNews<Reply> =
  | { readonly id: number; readonly kind: "started" | "done" }
  | { readonly id: number; readonly kind: "reply"; readonly reply: Reply }
  | { readonly id: number; readonly kind: "failed"; readonly message: string };

const SLICE_MS = 15;

/**
 * The worker's side of `useJob`. A job is a generator: what it yields is sent to the page, and yielding
 * undefined only offers a pause. A newer job replaces it at its next pause.
 */
export function serveJobs<Request, Reply>(job: (request: Request) => Iterable<Reply | undefined>): void {
  let newest = 0;
  const tell = (news: JobNews<Reply>): void => postMessage(news);
  addEventListener("message", async ({ data: { id, request } }: MessageEvent<JobOrder<Request>>) => {
    newest = id;
    tell({ id, kind: "started" });
    if (request === undefined) return;
    try {
      let sliceEnd = performance.now() + SLICE_MS;
      for (const reply of job(request)) {
        if (reply !== undefined) tell({ id, kind: "reply", reply });
        if (performance.now() < sliceEnd) continue;
        await letMessagesIn();
        if (newest !== id) return;
        sliceEnd = performance.now() + SLICE_MS;
      }
      tell({ id, kind: "done" });
    } catch (error) {
      tell({ id, kind: "failed", message: error instanceof Error ? error.message : String(error) });
    }
  });
}

/** A timer would do, but browsers stretch nested timers to 4 ms. */
function letMessagesIn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
