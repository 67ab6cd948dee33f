/** Long work that pauses now and then, so that it can be cancelled. It yields how many more battles are done. */
export type Job<Result> = Generator<number, Result>;

/** Told how many battles are done, and of how many. */
export type OnProgress = (done: number, total: number) => void;

/** Runs a job to its end. */
export function finish<Result>(job: Job<Result>, onProgress?: (done: number) => void): Result {
  for (let done = 0; ; ) {
    const step = job.next();
    if (step.done) return step.value;
    done += step.value;
    onProgress?.(done);
  }
}
