import { createContext, use, useMemo } from "react";
import { useStore } from "../ui/storage.ts";
import { type Draft, type Drafts, draftStore } from "./drafts.ts";

/** The browser's own drafts count from 1. */
export const ACTIVE_IN_GARAGE = 0;

export interface Garage {
  readonly active: Omit<Draft, "id">;
  /** The browser's drafts are other people's, as on a school computer. */
  readonly hidesDrafts: boolean;
}

/** A signed-in player's strategy, if the app hands one in. */
export const GarageContext = createContext<Garage | undefined>(undefined);

export function useOwnStrategies(): Drafts {
  const [drafts] = useStore(draftStore);
  const garage = use(GarageContext);
  return useMemo(() => {
    if (!garage) return drafts;
    const garaged = { ...garage.active, id: ACTIVE_IN_GARAGE };
    if (garage.hidesDrafts) return { current: ACTIVE_IN_GARAGE, strategies: [garaged] };
    return { ...drafts, strategies: [...drafts.strategies, garaged] };
  }, [drafts, garage]);
}
