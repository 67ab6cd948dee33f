import { DEFAULT_SETTINGS } from "../arena/settings.ts";
import { VERBS } from "../language/actions.ts";
import type { Action } from "../language/strategy.ts";
import { ALWAYS, type Diagram, NEVER } from "./diagram.ts";
import type { Situations } from "./situations.ts";

/** What a strategy's own rules let it do with its bombs. */
export interface BombStock {
  readonly possible: Diagram;
  /** The fewest that it can be left with. */
  readonly least: number;
  /** With that many, it stands on its last bomb for good. */
  readonly isStuck: boolean;
}

export const ANY_STOCK: BombStock = { possible: ALWAYS, least: 0, isStuck: false };

/** To use one more bomb, a tank needs a rule that drives off the last, and then one that drops the next. */
export function bombStockOf(situations: Situations, rules: readonly { action: Action; fires: Diagram }[]): BombStock {
  const { sets } = situations;
  const canDo = (isWanted: (action: Action) => boolean, situation: Diagram): boolean =>
    rules.some(({ action, fires }) => isWanted(action) && sets.and(fires, situation) !== NEVER);
  for (let least = DEFAULT_SETTINGS.bombs; least > 0; least--) {
    const [onBomb, offBomb] = [situations.withBombs(least, true), situations.withBombs(least, false)];
    if (least < DEFAULT_SETTINGS.bombs && !canDo(({ verb }) => VERBS[verb].drives === true, onBomb)) {
      return { possible: sets.any([situations.bombsAtLeast(least + 1), onBomb]), least, isStuck: true };
    }
    if (!canDo(({ verb }) => verb === "drop-bomb", offBomb)) {
      return { possible: situations.bombsAtLeast(least), least, isStuck: false };
    }
  }
  return ANY_STOCK;
}
