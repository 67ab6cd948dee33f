import { Presets, SingleBar } from "cli-progress";

export type ReportProgress = (done: number, total: number) => void;

const QUIET_START_MS = 300;

/** Shows a bar on a terminal's standard error, once the work turns out to be long. */
export function withProgress<Result>(work: (report: ReportProgress) => Result): Result {
  if (!process.stderr.isTTY) return work(() => {});
  const started = performance.now();
  const options = { format: "{bar} {percentage}%  {eta_formatted}", clearOnComplete: true, linewrap: true };
  const bar = new SingleBar(options, Presets.shades_classic);
  try {
    return work((done, total) => {
      if (bar.isActive) bar.update(done);
      else if (performance.now() - started > QUIET_START_MS) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}
