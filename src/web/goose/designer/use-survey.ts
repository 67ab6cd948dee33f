import { useMemo, useState } from "react";
import type { Setup } from "../../../goose/index.ts";
import { useTimeout } from "../../ui/page-hooks.ts";
import type { SurveyReply } from "../../workers/jobs/survey.ts";
import { useJob } from "../../workers/use-job.ts";

/** The full survey cannot be interrupted, so it waits for a pause in the drawing. */
const PAUSE_MS = 1000;

export interface Surveying {
  readonly reply: SurveyReply | undefined;
  /** The reply is about an earlier board. */
  readonly isStale: boolean;
  readonly working: boolean;
  readonly failure: string | undefined;
}

/** A quick look follows every edit. Memoize `setup`; undefined is a board that cannot be played. */
export function useSurvey(setup: Setup | undefined): Surveying {
  const [rested, setRested] = useState<Setup>();
  useTimeout(() => setRested(setup), PAUSE_MS, setup);
  const isFull = rested === setup;
  const request = useMemo(() => setup && { setup, isFull }, [setup, isFull]);
  const { latest, working, failure } = useJob("survey", request);
  return {
    reply: setup && latest?.reply,
    isStale: latest?.request.setup !== setup,
    working: working || request?.isFull === false,
    failure,
  };
}
