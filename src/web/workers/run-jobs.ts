import type { JobName, ReplyOf, RequestOf } from "./jobs/jobs.ts";
import { JobRunner } from "./use-job.ts";

/** Each has its own memory of the strategies, and a tablet has little to spare. */
const MOST_WORKERS = 8;

/** None starts a worker until it is given a job. */
export function runnersForEachCore<Name extends JobName>(name: Name): JobRunner<ReplyOf<Name>>[] {
  const length = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
  return Array.from({ length }, () => new JobRunner<ReplyOf<Name>>(name));
}

/** Runs a job for each request, on a worker for each core, to the end or until `signal` aborts. `hear` is given every reply. */
export async function runJobs<Name extends JobName, Request extends RequestOf<Name>>(
  name: Name,
  requests: readonly Request[],
  hear: (reply: ReplyOf<Name>, request: Request) => void,
  signal?: AbortSignal,
): Promise<void> {
  const runners = runnersForEachCore(name).slice(0, requests.length);
  // They share it, so each takes the next request that nobody has had.
  const waiting = requests.values();
  const work = async (runner: JobRunner<ReplyOf<Name>>): Promise<void> => {
    for (const request of waiting) await runner.finish(request, (reply) => hear(reply, request));
  };
  const aborted = new Promise((resolve) => signal?.addEventListener("abort", resolve));
  try {
    await Promise.race([Promise.all(runners.map(work)), aborted]);
  } finally {
    for (const runner of runners) runner.stop();
  }
}
