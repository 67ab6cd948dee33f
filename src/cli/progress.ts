import { Presets, SingleBar } from "cli-progress";

/** `note` stands after the bar. */
export type ReportProgress = (done: number, total: number, note?: () => string) => void;

const QUIET_START_MS = 300;
const FORMAT = "{bar} {percentage}%  {duration_formatted}  {note}";

/** Shows a bar on a terminal's standard error, once the work turns out to be long. */
export function withProgress<Result>(work: (report: ReportProgress) => Result): Result {
  if (!process.stderr.isTTY) return work(() => {});
  const started = performance.now();
  const bar = new SingleBar(
    { clearOnComplete: true, linewrap: true, barsize: 20, format: FORMAT },
    Presets.shades_classic,
  );
  let result: Result | undefined;
  try {
    result = work((done, total, noteOf) => {
      const note = noteOf?.() ?? "";
      if (bar.isActive) bar.update(done, { note });
      else if (performance.now() - started > QUIET_START_MS) bar.start(total, done, { note });
    });
    return result instanceof Promise ? (result.finally(() => bar.stop()) as Result) : result;
  } finally {
    if (!(result instanceof Promise)) bar.stop();
  }
}
