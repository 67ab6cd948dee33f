import { useMemo } from "react";
import { at } from "../../../base/errors.ts";
import { playBattle } from "../../../tanks/battle/battle.ts";
import type { Battle } from "../../../tanks/battle/record.ts";
import { withOverride } from "../../../tanks/coach/turning-point.ts";
import { usesChance } from "../../../tanks/language/strategy.ts";
import { useJob } from "../../workers/use-job.ts";

/** The last step at which one different action would have won. */
export interface Turning {
  /** Its index, in the battle as it was and in the `detour` that would have followed. */
  readonly step: number;
  readonly detour: Battle;
}

/**
 * Only for a tank that did not win, in a battle that holds everybody's rules: secret ones never reach the page.
 * With `chance` it takes the battle's seed too. Null says that no one action would have won.
 */
export function useTurningPoint(battle: Battle | undefined, tank: number, seed?: number): Turning | null | undefined {
  const request = useMemo(() => {
    if (!battle || battle.winner === tank) return undefined;
    const { tanks, field, settings } = battle;
    const entrants = tanks.flatMap(({ name, level, strategy }) =>
      strategy && (seed !== undefined || !usesChance(strategy)) ? { name, level, strategy } : [],
    );
    const options = { field, seed, ...settings, starts: tanks.map(({ start }) => start) };
    return entrants.length === tanks.length ? { entrants, options, tank } : undefined;
  }, [battle, tank, seed]);
  const { latest } = useJob("turningPoint", request);
  const found = latest?.request === request ? latest : undefined;
  return useMemo(() => {
    if (!found) return undefined;
    const { entrants, options } = found.request;
    const { turn, actions } = found.reply;
    if (turn === null) return null;
    const loser = at(entrants, tank);
    const steered = { ...loser, strategy: withOverride(loser.strategy, turn, at(actions, 0)) };
    const detour = playBattle(entrants.with(tank, steered), options);
    return { step: detour.steps.findIndex((step) => step.turn === turn && step.tank === tank), detour };
  }, [found, tank]);
}
