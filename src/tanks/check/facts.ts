// Every fact here is true of every duel, so a set that comes out empty really cannot happen.

import { at } from "../../base/errors.ts";
import { MAX_SIDE } from "../field/field.ts";
import { figuresAt } from "../field/figures.ts";
import { DEFAULT_SETTINGS } from "../field/settings.ts";
import { VERBS } from "../language/actions.ts";
import type { Action } from "../language/strategy.ts";
import { type Strategy, sensesOf, testsOf } from "../language/strategy.ts";
import { ALWAYS, type Diagram, NEVER } from "./diagram.ts";
import type { Situations } from "./situations.ts";
import { GAPS, isSet, LEAST_RANGE, type Span, UPHILLS, WATERS } from "./variables.ts";

/** All that can happen. Facts about what a strategy never asks would only make the sets larger. */
export function possibleFor(strategy: Strategy, all: Situations): Diagram {
  const tests = testsOf(strategy);
  const groups = [
    factsOfSpace(all),
    factsOfTime(all),
    tests.flatMap(sensesOf).some(({ needsTide }) => needsTide) ? factsOfTide(all) : [],
    tests.some((test) => test.kind === "comparison" && /ground/.test(test.left + test.right)) ? factsOfGround(all) : [],
    tests.some((test) => test.kind === "comparison" && /level|range/.test(test.left + test.right))
      ? factsOfLevel(all)
      : [],
    all.modes.length > 1 ? [all.where(["turn", "mode"], (turn, mode) => turn.most > 1 || mode.least === 0)] : [],
  ];
  return all.sets.all(groups.map((facts) => all.sets.all(facts)));
}

function factsOfSpace(all: Situations): Diagram[] {
  const isStraight = (bearing: Span): boolean => bearing.least < 4;
  const fitsField = (one: Span, other: Span): boolean => one.least + other.least <= MAX_SIDE + 1;
  return [
    all.where(["bearing", "in-sight", "distance"], (bearing, inSight, distance) =>
      isStraight(bearing) ? distance.least < MAX_SIDE : !isSet(inSight) && distance.most > 1,
    ),
    // In a straight line the enemy is the first obstacle, or else a wall is nearer.
    ...GAPS.map((name, side) =>
      all.where(["bearing", "in-sight", "distance", name], (bearing, inSight, distance, gap) => {
        if (bearing.least !== side) return true;
        return isSet(inSight) ? gap.least <= distance.most && distance.least <= gap.most : gap.least < distance.most;
      }),
    ),
    all.where(["gap-north", "gap-south"], fitsField),
    all.where(["gap-east", "gap-west"], fitsField),
    ...(["in-my-range", "in-enemy-range"] as const).map((name) =>
      all.where(["distance", name], (distance, inRange) => isSet(inRange) || distance.most > LEAST_RANGE),
    ),
    // The two tanks can always reach each other, so walls alone never box one in.
    all.sets.any([
      all.where(["distance"], (distance) => distance.least === 1),
      ...GAPS.map((name) => all.where([name], (gap) => gap.most > 1)),
    ]),
  ];
}

function factsOfTime(all: Situations): Diagram[] {
  const stock = DEFAULT_SETTINGS.bombs;
  return [
    all.where(["was-hit", "my-life"], (wasHit, life) => !isSet(wasHit) || life.least < 100),
    all.where(["on-bomb", "my-bombs"], (onBomb, bombs) => !isSet(onBomb) || bombs.least < stock),
    // Between two bombs a tank must drive off the first.
    all.where(["turn", "my-bombs"], (turn, bombs) => stock - bombs.least <= Math.ceil((turn.most - 1) / 2)),
    // Before its first action a tank has hurt nobody, and any life that it lacks was just lost.
    all.where(
      ["turn", "was-hit", "my-life"],
      (turn, wasHit, life) => turn.most > 1 || isSet(wasHit) || life.most === 100,
    ),
    all.where(["turn", "enemy-life"], (turn, life) => turn.most > 1 || life.most === 100),
  ];
}

function factsOfTide(all: Situations): Diagram[] {
  const { sets } = all;
  const anyUphill = sets.any(UPHILLS.map((name) => all.where([name], isSet)));
  const hasTide = all.where(["tide"], isSet);
  const signsOfTide = (["wet", "high", "enemy-wet", "enemy-high", ...WATERS] as const).map((name) =>
    all.where([name], isSet),
  );
  return [
    ...GAPS.flatMap((gapName, side) => {
      const names = [gapName, at(UPHILLS, side), at(WATERS, side)];
      return [
        // Water fills the lowest ground first.
        all.where([...names, "wet"], (gap, uphill, water, wet) =>
          isSet(uphill) ? !isSet(water) || isSet(wet) : !isSet(wet) || isSet(water) || gap.least === 1,
        ),
        // A wall is neither uphill nor water, and the enemy's square is water when the enemy is in it.
        all.where([...names, "bearing", "distance", "enemy-wet"], (gap, uphill, water, bearing, distance, enemyWet) =>
          bearing.least === side && distance.least === 1
            ? isSet(water) === isSet(enemyWet)
            : gap.most > 1 || !(isSet(uphill) || isSet(water)),
        ),
      ];
    }),
    // Nothing is above high ground, and where there is a tide every other square has a way up.
    sets.not(sets.and(all.where(["high"], isSet), anyUphill)),
    sets.any([all.where(["high"], isSet), anyUphill, sets.not(hasTide)]),
    sets.any([hasTide, sets.not(sets.any([anyUphill, ...signsOfTide]))]),
    // High ground floods last, and no tank starts on it.
    all.where(["high", "wet", "enemy-wet"], (high, wet, other) => !isSet(high) || !isSet(wet) || isSet(other)),
    all.where(["enemy-high", "enemy-wet", "wet"], (high, wet, other) => !isSet(high) || !isSet(wet) || isSet(other)),
    all.where(["turn", "high"], (turn, high) => turn.most > 1 || !isSet(high)),
  ];
}

function factsOfGround(all: Situations): Diagram[] {
  return [
    all.where(["turn", "my-ground"], (turn, ground) => turn.most > 1 || ground.least === 1),
    all.where(["ground-lead", "my-ground", "enemy-ground"], (lead, mine, theirs) => {
      const [fewest, most] = [Math.sign(mine.least - theirs.most), Math.sign(mine.most - theirs.least)];
      return fewest <= lead.least - 1 && lead.least - 1 <= most;
    }),
  ];
}

function factsOfLevel(all: Situations): Diagram[] {
  return [
    all.where(
      ["my-range", "my-level"],
      (range, level) => figuresAt(level.least).range <= range.most && range.least <= figuresAt(level.most).range,
    ),
    all.where(["distance", "in-my-range", "my-range"], (distance, inRange, range) =>
      isSet(inRange) ? distance.least <= range.most : distance.most > range.least,
    ),
  ];
}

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
