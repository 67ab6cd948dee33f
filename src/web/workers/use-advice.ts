import { useEffect, useState } from "react";
import { coachOnThreads, type Progress } from "../../tanks/coach/coach.ts";
import type { Answer, Subject, Task } from "../../tanks/coach/tasks.ts";
import { runnersForEachCore } from "./run-jobs.ts";

export interface Advising extends Progress {
  readonly working: boolean;
  readonly failure?: string;
}

const BEGINNING: Advising = { stage: "playing", share: 0, tried: 0, advice: undefined, working: true };
const REPORT_EVERY_MS = 100;

let askings = 0;

/** Asks the coach, with a worker on each core, and stops when `subject` changes. Undefined asks for nothing. */
export function useAdvice(subject: Subject | undefined): Advising | undefined {
  // They are kept from one finished search to the next, with their code compiled.
  const [runners] = useState(() => runnersForEachCore("coach"));
  const [latest, setLatest] = useState<Advising & { readonly subject: Subject }>();
  useEffect(() => () => runners.forEach((runner) => void runner.stop()), [runners]);
  useEffect(() => {
    if (!subject) return undefined;
    const asking = ++askings;
    let isWorking = true;
    let progress: Progress = BEGINNING;
    const timer = setInterval(() => setLatest({ ...progress, subject, working: true }), REPORT_EVERY_MS);
    const end = (last: Partial<Advising>): void => {
      if (isWorking) setLatest({ ...progress, ...last, subject, working: false });
      isWorking = false;
      clearInterval(timer);
    };
    const threads = runners.map((runner) => async (task: Task) => {
      let answer: Answer = {};
      if (!isWorking) throw new Error("stopped");
      await runner.finish({ asking, subject, task }, (reply) => {
        answer = reply;
      });
      return answer;
    });
    coachOnThreads(subject, threads, (now) => {
      progress = now;
    }).then(
      (advice) => end({ advice }),
      (error: Error) => end({ failure: error.message }),
    );
    return () => {
      if (isWorking) for (const runner of runners) runner.stop();
      isWorking = false;
      clearInterval(timer);
    };
  }, [runners, subject]);
  return subject && (latest?.subject === subject ? latest : BEGINNING);
}
