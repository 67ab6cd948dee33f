import { useCallback, useDeferredValue, useEffect, useMemo, useState } from "react";
import { at } from "../../../base/errors.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { MatchupBattle } from "../../../tanks/duel/matchup.ts";
import type { BattleStart } from "../../../tanks/duel/starts.ts";
import { useRemembered } from "../../ui/memory.ts";
import type { OtherBattle } from "../strategies/strategies.ts";
import { type Cue, type Playback, usePlayback } from "../viewer/use-playback.ts";
import { type Choices, choicesStore, type Rematch, textOfField, withNewSeed, withOpponents } from "./choices.ts";
import { keepReplay, recallReplay } from "./replay.ts";
import type { ReadMatchup } from "./use-matchup.ts";

interface Start {
  /** The text of its field. With none, or one that is no longer the matchup's, it is on the first. */
  readonly field?: string | undefined;
  /** With none, the seed draws it. */
  readonly battle?: BattleStart | undefined;
  readonly cue: Cue;
}

export interface ShownBattle {
  readonly playback: Playback;
  /** Of the matchup's battle. */
  readonly seed: number;
  readonly other: OtherBattle | undefined;
  /** Undefined goes back to the matchup's. */
  showOther(other: OtherBattle | undefined): void;
  /** Plays one of the score's battles. */
  watch(battle: MatchupBattle): void;
  /** Plays a new start on any of the fields, with this rival as the first opponent if one is given. */
  shuffle(rival?: string): void;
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
  const { choices, level, fields, opponents, matchup } = read;
  const [played, setPlayed] = useRemembered<number>("workshop step", (kept) => kept ?? 0);
  const [start, setStart] = useRemembered<Start>("workshop start", (kept) => {
    if (kept && !rematch) return { ...kept, cue: { played } };
    return { field: rematch?.field, battle: rematch && { starts: rematch.starts }, cue: {} };
  });
  const [opened, setOther] = useState<OtherBattle | undefined>(() => (rematch ? undefined : recallReplay()));
  const other = served ?? opened;
  const found = useMemo(() => fields.find((each) => textOfField(each) === start.field), [fields, start.field]);
  const field = found ?? at(fields, 0);
  const fixed = found && start.battle?.starts.length === 1 + opponents.length ? start.battle : undefined;
  const { settings } = matchup;
  const seed = fixed?.seed ?? choices.seed;
  // Typing goes first. But a start that is cued together with an edit must not be stopped by that edit's late arrival.
  const [heldRules, heldStart] = [useDeferredValue(typed), useDeferredValue(start)];
  const rules = heldStart === start ? heldRules : typed;
  const battle = useMemo(() => {
    const others = opponents.map(({ title, strategy, level }) => ({ name: title, strategy, level }));
    return playBattle([{ name, strategy: rules, level }, ...others], {
      field,
      seed,
      starts: fixed?.starts,
      ...settings,
    });
  }, [name, rules, level, opponents, field, seed, fixed, settings]);
  const playback = usePlayback(other?.battle ?? battle, other ? other.cue : start.cue, false);
  useEffect(() => void (other || setPlayed(playback.played)), [other, playback.played, setPlayed]);

  const showOther = useCallback((shown: OtherBattle | undefined) => {
    keepReplay(undefined);
    setOther(shown);
  }, []);
  const open = (next: Start): void => {
    showOther(undefined);
    setStart(next);
  };
  // From what is stored, since `choices` may be a season's.
  const against = (strategy: string | undefined): Choices => {
    const stored = choicesStore.get();
    const first = at(stored.opponents, 0);
    return strategy === undefined ? stored : withOpponents(stored, stored.opponents.with(0, { ...first, strategy }));
  };
  return {
    ...{ playback, seed, other, showOther },
    watch({ field: index, lineup, starts, seed: luck }) {
      const { field: chosen, lineups } = at(matchup.fields, index);
      choicesStore.set(against(at(at(lineups, lineup), 0).name));
      open({ field: textOfField(chosen), battle: { starts, seed: luck }, cue: { playing: true, revealed: true } });
    },
    shuffle(rival) {
      const changed = withNewSeed(against(rival));
      choicesStore.set(changed);
      open({ field: textOfField(at(fields, changed.seed % fields.length)), cue: { playing: true } });
    },
    reset: () => open({ cue: {} }),
  };
}
