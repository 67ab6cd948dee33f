// The script of every worker. A newer order replaces the job under way at its next pause.
import "../polyfills.ts";
import { JOBS, type JobName } from "./jobs/jobs.ts";

export interface JobOrder {
  readonly id: number;
  readonly name: JobName;
  /** Undefined only cancels the job before it. */
  readonly request: unknown;
}

export type JobNews<Reply> =
  | { readonly id: number; readonly kind: "started" | "done" }
  | { readonly id: number; readonly kind: "reply"; readonly reply: Reply }
  | { readonly id: number; readonly kind: "failed"; readonly message: string };

const SLICE_MS = 15;

let newest = 0;
const tell = (news: JobNews<unknown>): void => postMessage(news);
addEventListener("message", async ({ data: { id, name, request } }: MessageEvent<JobOrder>) => {
  newest = id;
  tell({ id, kind: "started" });
  if (request === undefined) return;
  try {
    let sliceEnd = performance.now() + SLICE_MS;
    for (const reply of JOBS[name](request as never)) {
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
