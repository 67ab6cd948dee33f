import { useCallback, useDeferredValue, useEffect, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { DuelBattle } from "../../../tanks/duel/starts.ts";
import { useRemembered } from "../../ui/memory.ts";
import type { OtherBattle } from "../strategies/strategies.ts";
import { type Cue, type Playback, usePlayback } from "../viewer/use-playback.ts";
import { matchupStore, type Rematch, textOfField, withNewSeed, withOpponents } from "./matchup.ts";
import { keepReplay, recallReplay } from "./replay.ts";
import type { ReadMatchup } from "./use-matchup.ts";

interface Start {
  /** One start of a duel, with the text of the field that it is on. With no rival, it is against the first opponent. */
  readonly duel?: { readonly field: string; readonly rival?: string; readonly battle: DuelBattle } | undefined;
  readonly cue: Cue;
}

export interface ShownBattle {
  readonly playback: Playback;
  /** Of the matchup's battle. */
  readonly seed: number;
  readonly rivalKeys: readonly string[];
  readonly other: OtherBattle | undefined;
  /** Undefined goes back to the matchup's. */
  showOther(other: OtherBattle | undefined): void;
  /** Plays that start of a duel with a rival. With no start it plays a new one, and with no rival the whole matchup. */
  watch(rival?: string, start?: DuelBattle): void;
  /** Goes back to the matchup's own start, and waits there. */
  reset(): void;
}

/** The battle on show. Its start outlasts edits and visits to other pages, so that a change can be tried on the very battle that was lost. */
export function useBattle(
  name: string,
  typed: string,
  read: ReadMatchup,
  rematch: Rematch | undefined,
  served: OtherBattle | undefined,
): ShownBattle {
  const { matchup, field, rivals } = read;
  const [played, setPlayed] = useRemembered<number>("workshop step", (kept) => kept ?? 0);
  const [start, setStart] = useRemembered<Start>("workshop start", (kept) => {
    if (kept && !rematch) return { ...kept, cue: { played } };
    return { duel: rematch && { field: rematch.field, battle: { starts: rematch.starts } }, cue: {} };
  });
  const [opened, setOther] = useState<OtherBattle | undefined>(() => (rematch ? undefined : recallReplay()));
  const other = served ?? opened;
  const fieldText = useMemo(() => textOfField(field), [field]);
  const { level, settings } = matchup;
  const first = at(matchup.opponents, 0);
  const duelRival = start.duel?.rival ?? first.strategy;
  const duel = start.duel?.field === fieldText && rivals.some(({ key }) => key === duelRival) ? start.duel : undefined;
  const opponents = useMemo(
    () => (duel ? [{ ...first, strategy: duelRival }] : matchup.opponents),
    [duel, duelRival, first, matchup],
  );
  const seed = duel?.battle.seed ?? matchup.seed;
  // Typing goes first. But a start that is cued together with an edit must not be stopped by that edit's late arrival.
  const [heldRules, heldStart] = [useDeferredValue(typed), useDeferredValue(start)];
  const rules = heldStart === start ? heldRules : typed;
  const battle = useMemo(() => {
    const others = opponents.flatMap((opponent) =>
      rivals
        .filter(({ key }) => key === opponent.strategy)
        .map(({ title, strategy }) => ({ name: title, strategy, level: opponent.level })),
    );
    return playBattle([{ name, strategy: rules, level }, ...others], {
      field,
      seed,
      starts: duel?.battle.starts,
      ...settings,
    });
  }, [name, rules, level, opponents, rivals, field, seed, duel, settings]);
  const playback = usePlayback(other?.battle ?? battle, other ? other.cue : start.cue, false);
  useEffect(() => void (other || setPlayed(playback.played)), [other, playback.played, setPlayed]);

  const { setExplains } = playback;
  const showOther = useCallback(
    (shown: OtherBattle | undefined) => {
      keepReplay(undefined);
      setOther(shown);
      // One that opens at a choice is there to have that choice explained.
      if (shown?.cue?.played) setExplains(true);
    },
    [setExplains],
  );
  const open = useCallback(
    (next: Start) => {
      showOther(undefined);
      setStart(next);
    },
    [showOther, setStart],
  );
  const watch = useCallback(
    (rival?: string, battle?: DuelBattle) => {
      // A melee stays set up while one of the score's duels is watched.
      const keepsOpponents = rival === undefined || (battle !== undefined && matchup.opponents.length > 1);
      const chosen = keepsOpponents ? matchup : withOpponents(matchup, [{ ...first, strategy: rival }]);
      matchupStore.set(battle ? chosen : withNewSeed(chosen));
      open({
        duel: battle && { field: fieldText, rival, battle },
        cue: { playing: true, revealed: battle !== undefined },
      });
    },
    [matchup, first, fieldText, open],
  );
  const rivalKeys = opponents.map(({ strategy }) => strategy);
  return { playback, seed, rivalKeys, other, showOther, watch, reset: () => open({ cue: {} }) };
}
