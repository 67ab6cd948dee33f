import { use, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Advice, Progress } from "../../../tanks/coach/coach.ts";
import type { Tip } from "../../../tanks/coach/shortlist.ts";
import type { Subject } from "../../../tanks/coach/tasks.ts";
import { useAdvice } from "../../workers/use-advice.ts";
import type { Pointer } from "../editor/card-tasks.ts";
import { CoachSettingContext } from "./setting.ts";

/** Where to look, what kind of change, and the edit itself. */
export type Step = 1 | 2 | 3;

interface Talk {
  readonly subject: Subject;
  /** A copy of it for each asking, so that no reply to an earlier one counts. */
  readonly request: Subject;
  readonly step: Step;
  /** Which of the suggestions. */
  readonly index: number;
  /** Set once the player goes on from it or stops the search, so that it cannot change under them. */
  readonly kept?: Advice<Tip> | undefined;
}

export interface Coach {
  /** 0 if there is no coach. */
  readonly lastStep: Step | 0;
  /** Undefined until it is asked, and again after any edit. */
  readonly talk: Pick<Talk, "step" | "index"> | undefined;
  readonly advice: Advice<Tip> | undefined;
  readonly tip: Tip | undefined;
  /** While it searches. */
  readonly progress: Progress | undefined;
  readonly failure: string | undefined;
  readonly pointer: Pointer | undefined;
  readonly ask: (() => void) | undefined;
  goTo(step: Step, index: number): void;
  close(): void;
}

/** `onWatch` is given the battles that the edit under discussion would turn. */
export function useCoach(subject: Subject | undefined, onWatch: (turned: Tip["turned"]) => void): Coach {
  const lastStep = ({ full: 3, hints: 2, off: 0 } as const)[use(CoachSettingContext)];
  const [latest, setTalk] = useState<Talk>();
  const talk = latest && latest.subject === subject && latest.step <= lastStep ? latest : undefined;
  const search = useAdvice(talk?.kept ? undefined : talk?.request);
  const advice = talk?.kept ?? search?.advice;
  const tip = talk && advice?.suggestions[talk.index];

  const settled = search?.working ? undefined : tip;
  const watch = useEffectEvent(onWatch);
  useEffect(() => settled && watch(settled.turned), [settled]);
  const isShown = talk?.step === 3;
  return {
    lastStep,
    talk,
    advice,
    tip,
    progress: search?.working ? search : undefined,
    failure: search?.failure,
    pointer: useMemo(() => settled && { edit: settled, isShown }, [settled, isShown]),
    ask: subject && (() => setTalk({ subject, request: { ...subject }, step: 1, index: 0 })),
    goTo: (step, index) => setTalk(talk && { ...talk, step, index, kept: advice }),
    close: () => setTalk(undefined),
  };
}
