import { isMelee, type Matchup } from "../duel/matchup.ts";
import { SIDES } from "../field/directions.ts";
import { figuresAt } from "../field/figures.ts";
import { hasTide } from "../field/tide.ts";
import { VERBS } from "../language/actions.ts";
import { exampleOf, RELATIVE_ACTIONS, toggleDenial } from "../language/edits.ts";
import { QUANTITIES, QUANTITY_NAMES } from "../language/quantities.ts";
import { SENSOR_NAMES, SENSORS } from "../language/sensors.ts";
import { type Action, type Condition, modesOf, type Strategy, type Test } from "../language/strategy.ts";
import { hasSlot, type Word } from "../language/word.ts";

/** What an edit may bring into a strategy. */
export interface Words {
  /** Each test, and its denial. */
  readonly literals: readonly Condition[];
  readonly actions: readonly Action[];
}

const RIVALRIES: readonly Test[] = [
  { kind: "comparison", left: "my-life", operator: "<", right: "enemy-life" },
  { kind: "comparison", left: "my-life", operator: ">", right: "enemy-life" },
  { kind: "comparison", left: "my-ground", operator: ">", right: "enemy-ground" },
  { kind: "comparison", left: "distance", operator: "<=", right: 2 },
];

/** The words that mean something in a matchup. Luck and the compass are left out: they teach nothing that carries over. */
export function wordsFor(matchup: Matchup, strategy?: Strategy): Words {
  const { fields, levels } = matchup;
  const modes = strategy ? modesOf(strategy) : [];
  const tides = new Set(fields.map(({ field }) => hasTide(field)));
  const fits = (word: Word): boolean => !word.needsTide || tides.has(true);
  const sensors = SENSOR_NAMES.flatMap((sensor): Test[] => {
    const word = SENSORS[sensor];
    const isIdle = sensor === "chance" || (sensor === "has-tide" && tides.size === 1);
    if (!fits(word) || isIdle || hasSlot(word, "HEADING")) return [];
    if (hasSlot(word, "NAME")) return modes.length > 1 ? modes.map((mode) => ({ kind: "sensor", sensor, mode })) : [];
    if (hasSlot(word, "DIR")) return SIDES.map((direction) => ({ kind: "sensor", sensor, direction }));
    return [{ kind: "sensor", sensor }];
  });
  // The level never changes, and a count of squares means little by itself: what tells is who has more.
  const idle = ["my-level", "my-range", "my-ground", "enemy-ground", ...(isMelee(matchup) ? [] : ["enemies"])];
  const counted = QUANTITY_NAMES.filter((name) => !idle.includes(name));
  const tests = [...sensors, ...RIVALRIES, ...counted.map(exampleOf)];
  const isTwin = ({ verb, direction }: Action): boolean =>
    (verb === "turn" && direction === "ahead") || (verb === "step" && figuresAt(levels[0]).stride === 1);
  return {
    literals: [...tests, ...tests.map(oppositeOf)],
    actions: RELATIVE_ACTIONS.filter((action) => fits(VERBS[action.verb]) && !isTwin(action)),
  };
}

const OPPOSITES = { "<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<=" } as const;

/** As a person would write it: `turn >= 10`, and not `not turn < 10`. */
export function oppositeOf(condition: Condition): Condition {
  return condition.kind === "comparison"
    ? { ...condition, operator: OPPOSITES[condition.operator] }
    : toggleDenial(condition);
}

/** The same test with a somewhat different number. */
export function withOtherNumbers(test: Test): Test[] {
  const around = (number: number, step: number, least: number, most: number): number[] =>
    [-4, -2, -1, 1, 2, 4].map((steps) => number + steps * step).filter((other) => other >= least && other <= most);
  if (test.kind === "comparison") {
    if (typeof test.right !== "number") return [];
    const { isPercent } = QUANTITIES[test.left];
    const step = isPercent ? 17 : Math.max(1, Math.round(test.right / 6));
    return around(test.right, step, 0, isPercent ? 100 : 1000).map((right) => ({ ...test, right }));
  }
  const word = SENSORS[test.sensor];
  if (hasSlot(word, "PERCENT")) {
    return around(Math.round(test.amount ?? 0), 10, 1, 99).map((amount) => ({ ...test, amount }));
  }
  if (!hasSlot(word, "WITHIN")) return [];
  return [1, 2, 3, 4]
    .filter((amount) => amount !== (test.amount ?? word.defaultAmount))
    .map((amount) => ({ ...test, amount }));
}
