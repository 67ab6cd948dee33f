import { useMemo } from "react";
import type { Judgement, Terms } from "../../../tanks/lessons/lesson.ts";
import { useJob } from "../../workers/use-job.ts";
import type { DraftReading } from "../editor/use-reading.ts";

export interface Verdict {
  /** Until the next one comes, it may be of earlier rules. It is never of other terms, whose starts may not exist. */
  readonly judgement: Judgement | undefined;
  /** The text as it stands meets the goal. */
  readonly isMet: boolean;
  readonly failure: string | undefined;
}

/** Memoize `terms`. */
export function useVerdict(terms: Terms | undefined, { rules, errors }: DraftReading): Verdict {
  const request = useMemo(() => terms && { terms, rules }, [terms, rules]);
  const { latest, failure } = useJob("judge", request);
  const judgement = latest?.request.terms === terms ? latest?.reply : undefined;
  return {
    judgement,
    isMet: errors.length === 0 && latest?.request === request && judgement?.passed === true,
    failure,
  };
}
