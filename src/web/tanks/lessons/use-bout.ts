import { useDeferredValue, useMemo } from "react";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { translatedIfHouse } from "../../../tanks/house/strategies.ts";
import type { Lesson } from "../../../tanks/lessons/lesson.ts";
import { useLanguage } from "../../ui/strings.ts";
import { type Cue, type Playback, usePlayback } from "../viewer/use-playback.ts";
import { useLessonStrings } from "./strings.ts";

export interface Bout {
  readonly start: DuelBattle;
  readonly cue: Cue;
}

export type Setting = Pick<Lesson, "field" | "settings" | "opponent">;

/** One of a lesson's battles, which follows the rules as they are mended. */
export function useBout({ field, settings, opponent }: Setting, typedRules: string, bout: Bout | undefined): Playback {
  const t = useLessonStrings();
  const language = useLanguage();
  const rules = useDeferredValue(typedRules);
  const battle = useMemo(() => {
    const rival = { name: opponent.title[language], strategy: translatedIfHouse(opponent.strategy, language) };
    return playBattle([{ name: t("you"), strategy: rules }, rival], { field, ...settings, ...bout?.start });
  }, [rules, opponent, field, settings, bout, language, t]);
  return usePlayback(battle, bout?.cue);
}
