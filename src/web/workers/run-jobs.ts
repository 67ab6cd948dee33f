import type { JobName, ReplyOf, RequestOf } from "./jobs/jobs.ts";
import { JobRunner } from "./use-job.ts";

/** Each has its own memory of the strategies, and a tablet has little to spare. */
const MOST_WORKERS = 8;

/** Runs a job for each request, on a worker for each core, to the end or until `signal` aborts. `hear` is given every reply. */
export async function runJobs<Name extends JobName, Request extends RequestOf<Name>>(
  name: Name,
  requests: readonly Request[],
  hear: (reply: ReplyOf<Name>, request: Request) => void,
  signal?: AbortSignal,
): Promise<void> {
  const length = Math.min(requests.length, navigator.hardwareConcurrency || 2, MOST_WORKERS);
  const runners = Array.from({ length }, () => new JobRunner<ReplyOf<Name>>(name));
  // They share it, so each takes the next request that nobody has had.
  const waiting = requests.values();
  const work = async (runner: JobRunner<ReplyOf<Name>>): Promise<void> => {
    for (const request of waiting) {
      await new Promise<void>((resolve, reject) =>
        runner.run(request, (news) => {
          if (news.kind === "reply") hear(news.reply, request);
          if (news.kind === "done") resolve();
          if (news.kind === "failed") reject(new Error(news.message));
        }),
      );
    }
  };
  const aborted = new Promise((resolve) => signal?.addEventListener("abort", resolve));
  try {
    await Promise.race([Promise.all(runners.map(work)), aborted]);
  } finally {
    for (const runner of runners) runner.stop();
  }
}
