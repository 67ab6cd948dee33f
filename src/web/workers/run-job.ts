import type { JobName, ReplyOf, RequestOf } from "./jobs/jobs.ts";
import { JobRunner } from "./use-job.ts";

/** Runs a job in a worker of its own, to its end or until `signal` aborts. `hear` is given every reply. */
export function runJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  hear: (reply: ReplyOf<Name>) => void,
  signal?: AbortSignal,
): Promise<void> {
  const runner = new JobRunner<ReplyOf<Name>>(name);
  return new Promise<void>((resolve, reject) => {
    signal?.addEventListener("abort", () => resolve());
    runner.run(request, (news) => {
      if (news.kind === "reply") hear(news.reply);
      if (news.kind === "done") resolve();
      if (news.kind === "failed") reject(new Error(news.message));
    });
  }).finally(() => runner.stop());
}
