import { useMemo } from "react";
import { useAnswer } from "../online/queries.ts";
import { useStore } from "../ui/storage.ts";
import { type Drafts, draftStore } from "./drafts.ts";

/** The browser's own drafts count from 1. */
const ACTIVE_IN_GARAGE = 0;

/** This browser's drafts, and a signed-in player's active strategy. A pupil gets only that: the drafts are others'. */
export function useOwnStrategies(): Drafts {
  const [drafts] = useStore(draftStore);
  const player = useAnswer("GET /me").data?.player;
  const reading = { params: { id: player?.activeStrategy.id ?? 0 }, enabled: Boolean(player) };
  const active = useAnswer("GET /strategies/:id", reading).data;
  const versions = useAnswer("GET /strategies/:id/versions", reading).data?.versions;
  const isPupil = Boolean(player?.className);
  return useMemo(() => {
    if (!active || !versions) return drafts;
    const garaged = { id: ACTIVE_IN_GARAGE, name: active.name, source: active.draft ?? active.source, versions };
    if (isPupil) return { current: ACTIVE_IN_GARAGE, strategies: [garaged] };
    return { ...drafts, strategies: [...drafts.strategies, garaged] };
  }, [drafts, active, versions, isPupil]);
}
