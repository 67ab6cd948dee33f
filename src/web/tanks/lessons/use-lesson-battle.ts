import { useDeferredValue, useMemo } from "react";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { BattleStart } from "../../../tanks/duel/starts.ts";
import { translatedIfHouse } from "../../../tanks/house/strategies.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { useLanguage } from "../../ui/strings.ts";
import { type Cue, type Playback, usePlayback } from "../viewer/use-playback.ts";
import { useLessonStrings } from "./strings.ts";

export interface WatchedStart {
  readonly start: BattleStart;
  readonly cue: Cue;
}

export type Setting = Pick<Lesson, "field" | "settings" | "level" | "tanks" | "opponent">;

/** One of a lesson's battles, played again whenever the rules change. */
export function useLessonBattle(
  { field, settings, level, tanks = 2, opponent }: Setting,
  typedRules: string,
  watched: WatchedStart | undefined,
): Playback {
  const t = useLessonStrings();
  const language = useLanguage();
  const rules = useDeferredValue(typedRules);
  const battle = useMemo(() => {
    const rival = { name: opponent.title[language], strategy: translatedIfHouse(opponent.strategy, language) };
    const rivals = Array.from({ length: tanks - 1 }, () => ({ ...rival, level }));
    return playBattle([{ name: t("you"), strategy: rules, level }, ...rivals], {
      field,
      ...settings,
      ...watched?.start,
    });
  }, [rules, opponent, field, settings, level, tanks, watched, language, t]);
  return usePlayback(battle, watched?.cue);
}
