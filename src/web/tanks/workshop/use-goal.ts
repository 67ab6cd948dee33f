import { at } from "../../../base/errors.ts";
import type { Scorecard } from "../../../tanks/duel/score.ts";
import { useRemembered } from "../../ui/memory.ts";
import { isBeaten, type Row, resultIn } from "./rows.ts";

interface Aim {
  /** Its place among the house tanks. */
  readonly rival: number;
  /** How many of them were beaten when it was set. */
  readonly beatenBefore: number;
}

export interface Goal {
  readonly row: Row;
  /** How many more have been beaten since it was set. */
  readonly count: number;
  /** The weakest that is not beaten. */
  readonly next: Row | undefined;
  takeNext(): void;
}

/**
 * One of `house`: the house tanks, weakest first, or the one row of a melee. Each `key` has a goal of its own, which
 * stays when it is reached, until the player takes the next one.
 */
export function useGoal(key: string, house: readonly Row[], card: Scorecard | undefined): Goal {
  const [aims, setAims] = useRemembered<Record<string, Aim>>("workshop goals", (kept) => kept ?? {});
  const beaten = house.map((row) => isBeaten(resultIn(row, card)));
  const [next, beatenNow] = [beaten.indexOf(false), beaten.filter(Boolean).length];
  const takeNext = (): void => setAims({ ...aims, [key]: { rival: next, beatenBefore: beatenNow } });
  if (card && next >= 0 && aims[key] === undefined) takeNext();
  const { rival, beatenBefore } = aims[key] ?? { rival: house.length - 1, beatenBefore: beatenNow };
  return { row: house[rival] ?? at(house, 0), count: beatenNow - beatenBefore, next: house[next], takeNext };
}
