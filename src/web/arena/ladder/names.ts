import { useCallback } from "react";
import type { BattleTank } from "../../../api/ladder.ts";
import { houseTank, STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { useLanguage } from "../../ui/strings.ts";
import { useArenaStrings } from "../strings.ts";

export const tankPath = (name: string): string => `/arena/tanks/${encodeURIComponent(name)}`;

/** A tank's name for this reader: house tanks and deleted ones are labelled in their language. */
export function useTankName(): (tank: Pick<BattleTank, "name" | "house"> & { deleted?: boolean }) => string {
  const t = useArenaStrings();
  const language = useLanguage();
  return useCallback(
    ({ name, house, deleted }) => {
      if (house !== null && STRATEGY_NAMES.includes(house))
        return t("house", { name: houseTank(house).title[language] });
      return deleted ? t("deleted") : name;
    },
    [t, language],
  );
}
