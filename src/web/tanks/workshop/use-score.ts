import { useMemo } from "react";
import type { Matchup } from "../../../tanks/duel/matchup.ts";
import { readStrategy } from "../../../tanks/language/parse.ts";
import { bareRules } from "../../../tanks/language/print.ts";
import type { ScoreReply } from "../../workers/jobs/score.ts";
import { useJob } from "../../workers/use-job.ts";
import type { DraftReading } from "../editor/use-reading.ts";

interface LiveScore {
  readonly reply: ScoreReply | undefined;
  /** The reply is for earlier rules. */
  readonly isOutdated: boolean;
  readonly failure: string | undefined;
}

/** The score of the rules as they are typed, beside that of their last saved version. */
export function useScore(reading: DraftReading, savedSource: string | undefined, matchup: Matchup): LiveScore {
  const { strategyKey, rules, isPartial } = reading;
  const savedRules = useMemo(() => {
    const saved = savedSource === undefined ? undefined : readStrategy(savedSource);
    return saved?.errors.length === 0 ? bareRules(saved.strategy) : undefined;
  }, [savedSource]);
  const request = useMemo(
    () => (isPartial ? undefined : { strategyKey, rules, savedRules, matchup }),
    [strategyKey, isPartial, rules, savedRules, matchup],
  );
  const { latest, failure } = useJob("score", request);
  // A score of earlier rules stays on show meanwhile, but never one from another matchup.
  const fits = latest?.request.strategyKey === strategyKey && latest.request.matchup === matchup;
  const isOutdated = request !== undefined && latest?.request !== request;
  return { reply: request && fits ? latest.reply : undefined, isOutdated, failure };
}
