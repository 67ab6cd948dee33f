import { useCallback, useDeferredValue, useEffect, useMemo } from "react";
import type { Field } from "../../../tanks/arena/field.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { STRATEGY_NAMES } from "../../../tanks/house/strategies.ts";
import { useRemembered } from "../../ui/memory.ts";
import { useStore } from "../../ui/storage.ts";
import { useLanguage } from "../../ui/strings.ts";
import { type Cue, type Playback, usePlayback } from "../viewer/use-playback.ts";
import { freshSeed, matchupStore } from "./matchup.ts";
import type { Rematch } from "./rematch.ts";
import { houseRival, type Rival } from "./use-rivals.ts";

interface Start {
  readonly seed: number;
  /** With the text of the field that it is on. */
  readonly picked?: { readonly field: string; readonly battle: DuelBattle };
  /** While it is among the rivals, it stands in for the stored opponent. */
  readonly nemesis?: string;
  readonly cue: Cue;
}

interface Corner {
  readonly name: string;
  readonly rules: string;
  readonly field: Field;
  readonly fieldText: string;
  readonly rivals: readonly Rival[];
  readonly rematch: Rematch | undefined;
}

export interface Bout {
  readonly playback: Playback;
  readonly seed: number;
  readonly rival: Rival;
  /** Plays that start, or a new one. */
  watch(rival: string, picked?: DuelBattle): void;
}

/** The battle on show. Its start outlasts edits and visits to other pages, so that a change can be tried on the very battle that was lost. */
export function useBout({ name, rules: typed, field, fieldText, rivals, rematch }: Corner): Bout {
  const language = useLanguage();
  const [{ opponent, level }, setMatchup] = useStore(matchupStore);
  const [played, setPlayed] = useRemembered<number>("workshop step", (kept) => kept ?? 0);
  const [start, setStart] = useRemembered<Start>("workshop bout", (kept) => {
    if (kept && !rematch) return { ...kept, cue: { played } };
    const picked = rematch && { field: rematch.field, battle: { starts: rematch.starts } };
    return { seed: freshSeed(), picked, cue: {} };
  });
  const house = useMemo(() => houseRival(opponent, language), [opponent, language]);
  const rival = rivals.find(({ id }) => id === start.nemesis) ?? house;
  const picked = start.picked?.field === fieldText ? start.picked.battle : undefined;
  const seed = picked?.seed ?? start.seed;
  // Typing goes first. But a start that is cued together with an edit must not be stopped by that edit's late arrival.
  const [heldRules, heldStart] = [useDeferredValue(typed), useDeferredValue(start)];
  const rules = heldStart === start ? heldRules : typed;
  const battle = useMemo(() => {
    const entrants = [
      { name, strategy: rules, level },
      { name: rival.title, strategy: rival.strategy, level },
    ];
    return playBattle(entrants, { field, seed, starts: picked?.starts });
  }, [name, rules, rival, level, field, seed, picked]);
  const playback = usePlayback(battle, start.cue, false);
  useEffect(() => setPlayed(playback.played), [playback.played, setPlayed]);

  const watch = useCallback(
    (id: string, battle?: DuelBattle) => {
      const isHouse = STRATEGY_NAMES.includes(id);
      if (isHouse) setMatchup((old) => ({ ...old, opponent: id }));
      const chosen = battle && { field: fieldText, battle };
      setStart({ seed: freshSeed(), picked: chosen, nemesis: isHouse ? undefined : id, cue: { playing: true } });
    },
    [fieldText, setMatchup, setStart],
  );
  return { playback, seed, rival, watch };
}
