/** Runs a library job inside a worker's: its progress reports become plain pauses. */
export function* pausing<Result>(job: Generator<unknown, Result>): Generator<undefined, Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield;
  }
}
