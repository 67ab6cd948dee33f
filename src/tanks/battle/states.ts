import { at } from "../../base/errors.ts";
import { figuresAt } from "../arena/figures.ts";
import type { Battle, Step, TankState } from "./record.ts";

/** Every tank after the first `played` steps. */
export function statesAfter(battle: Battle, played: number): readonly TankState[] {
  if (played > 0) return at(battle.steps, played - 1).tanks;
  return battle.tanks.map(({ level, start: { x, y, heading } }) => {
    return { x, y, heading, life: figuresAt(level).life, bombs: battle.settings.bombs, ground: 1 };
  });
}

/** A tank's life after a step's action, before the water had its share. */
export function lifeAfterAction({ tanks, soaked }: Step, tank: number): number {
  return at(tanks, tank).life + (soaked?.find((each) => each.tank === tank)?.damage ?? 0);
}
