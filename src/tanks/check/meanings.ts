import { at } from "../../base/errors.ts";
import { liesToward, opposite } from "../field/directions.ts";
import { figuresAt, MAX_LEVEL } from "../field/figures.ts";
import type { QuantityName } from "../language/quantities.ts";
import type { SensorName } from "../language/sensors.ts";
import type { Comparison, Test } from "../language/strategy.ts";
import { slotsOf } from "../language/strategy.ts";
import {
  BEARINGS,
  type Cuts,
  GAPS,
  isSet,
  rangeOf,
  type Span,
  UPHILLS,
  upTo,
  type Variable,
  WATERS,
} from "./variables.ts";

/** Some variables, and the values of them for which a sensor holds. */
type Case = readonly [variables: readonly Variable[], holds: (...values: Span[]) => boolean];

interface Slots {
  /** The heading that the sensor's direction means to a tank with this one. */
  readonly way: (heading: Span) => number;
  readonly amount: number;
}

/** What the checker knows of a sensor. With nothing, it takes both answers to be possible anywhere, which is sound. */
interface Meaning {
  /** It holds in these cases and in no other. */
  readonly cases?: (slots: Slots) => readonly Case[];
  /** The numbers that its cases compare long ranges with. */
  readonly cuts?: (amount: number) => Cuts;
  /** For one without cases: whether it can give this answer at all. */
  readonly canBe?: (truth: boolean, amount: number) => boolean;
}

function lies(bearing: Span, heading: number): boolean {
  const [dx, dy] = at(BEARINGS, bearing.least);
  return liesToward(heading, dx, dy);
}

const flag = (variable: Variable): Meaning => ({ cases: () => [[[variable], isSet]] });

const flagBySide = (variables: readonly Variable[]): Meaning => ({
  cases: ({ way }) =>
    variables.map((name, side) => [["heading", name], (heading, value) => way(heading) === side && isSet(value)]),
});

export const MEANINGS: Readonly<Record<SensorName, Meaning>> = {
  enemy: { cases: ({ way }) => [[["heading", "bearing"], (heading, bearing) => lies(bearing, way(heading))]] },
  "line-of-fire": {
    cases: () => [
      [
        ["heading", "bearing", "in-sight", "in-my-range"],
        (heading, bearing, inSight, inRange) => isSet(inSight) && isSet(inRange) && bearing.least === heading.least,
      ],
    ],
  },
  "aiming-at-me": {
    cases: () => [
      [
        ["enemy-heading", "bearing", "in-sight", "in-enemy-range"],
        (heading, bearing, inSight, inRange) =>
          isSet(inSight) && isSet(inRange) && bearing.least === opposite(heading.least),
      ],
    ],
  },
  seen: {
    cuts: (amount) => ({ distance: [amount] }),
    cases: ({ way, amount }) => [
      [
        ["heading", "bearing", "in-sight", "distance"],
        (heading, bearing, inSight, distance) =>
          isSet(inSight) && bearing.least === way(heading) && distance.least <= amount,
      ],
    ],
  },
  obstacle: {
    cuts: (amount) => Object.fromEntries(["distance", ...GAPS].map((variable) => [variable, [amount]])),
    cases: ({ way, amount }) =>
      GAPS.map((name, side) => [["heading", name], (heading, gap) => way(heading) === side && gap.least <= amount]),
  },
  facing: { cases: ({ way }) => [[["heading"], (heading) => heading.least === way(heading)]] },
  "enemy-facing": { cases: ({ way }) => [[["enemy-heading"], (heading) => heading.least === way(heading)]] },
  "facing-me": {
    cases: () => [[["bearing", "enemy-heading"], (bearing, heading) => lies(bearing, opposite(heading.least))]],
  },
  "have-bombs": { cases: () => [[["my-bombs"], (bombs) => bombs.least > 0]] },
  "on-own-bomb": flag("on-bomb"),
  "was-hit": flag("was-hit"),
  "has-tide": flag("tide"),
  "in-water": flag("wet"),
  "enemy-in-water": flag("enemy-wet"),
  "on-high-ground": flag("high"),
  "enemy-on-high-ground": flag("enemy-high"),
  water: flagBySide(WATERS),
  uphill: flagBySide(UPHILLS),
  mode: { cases: ({ amount }) => [[["mode"], (mode) => mode.least === amount]] },
  chance: { canBe: (truth, percent) => percent !== (truth ? 0 : 100) },
};

/** How many sides of a comparison between two quantities are ground, whose range is too long to take value by value. */
export function groundsIn({ left, right }: Comparison): number {
  return typeof right === "number"
    ? 0
    : [left, right].filter((side) => side === "my-ground" || side === "enemy-ground").length;
}

/** Whether two quantities have too many values in common to take one by one, so that either answer must be allowed. */
export function isTooWide(comparison: Comparison): boolean {
  const { left, right } = comparison;
  if (typeof right === "number" || groundsIn(comparison) === 2) return false;
  const isLong = (side: QuantityName): boolean => ["my-level", "my-range", "turn"].includes(side);
  return groundsIn(comparison) === 1 || (isLong(left) && isLong(right) && !(left === "turn" && right === "turn"));
}

/** Where the ranges must be cut for a test to give one answer throughout each span. */
export function cutsOf(test: Test): Cuts {
  if (test.kind === "sensor") return MEANINGS[test.sensor].cuts?.(slotsOf(test, []).amount) ?? {};
  const { left, right } = test;
  if (typeof right === "number") {
    // A level settles a range, and that how far off an enemy in the line of fire can be.
    const range = left === "my-level" ? figuresAt(Math.min(Math.max(right, 1), MAX_LEVEL)).range : right;
    const linked = left === "my-level" || left === "my-range" ? [range - 1, range] : undefined;
    return { ...(linked && { "my-range": linked, distance: linked }), [left]: [right - 1, right] };
  }
  if (groundsIn(test) > 0 || isTooWide(test)) return {};
  const everyValue = upTo(Math.min(rangeOf(left).most, rangeOf(right).most));
  return { [left]: everyValue, [right]: everyValue };
}
