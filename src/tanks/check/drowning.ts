import { at } from "../../base/errors.ts";
import { DIRECTIONS, HEADINGS, opposite, resolve } from "../field/directions.ts";
import type { Field } from "../field/field.ts";
import { figuresAt } from "../field/figures.ts";
import { isUphill, lineFrom, poseAt, poseOf, type Terrain, terrainOf, wayUp } from "../field/terrain.ts";
import { VERBS } from "../language/actions.ts";
import { indexOfMode, MOST_MODES } from "../language/modes.ts";
import { COMPARE, type QuantityName } from "../language/quantities.ts";
import type { SensorName } from "../language/sensors.ts";
import { type Action, type Condition, isTest, modesOf, type Rule, slotsOf } from "../language/strategy.ts";

/** Where a tank is, and a sensor's slots. `facing` is the pose that it would have if it faced the sensor's way. */
interface Spot {
  readonly terrain: Terrain;
  readonly pose: number;
  readonly mode: number;
  readonly facing: number;
  readonly amount: number;
}

/** What the field alone settles. Undefined, or a sensor left out, could go either way. */
const SETTLED: Partial<Record<SensorName, (spot: Spot) => boolean | undefined>> = {
  obstacle: ({ terrain, facing, amount }) => lineFrom(terrain, facing, amount).length < amount || undefined,
  uphill: ({ terrain, facing }) => isUphill(terrain, facing),
  facing: ({ pose, facing }) => pose === facing,
  mode: ({ mode, amount }) => mode === amount,
  "on-high-ground": () => false,
  "has-tide": () => true,
};

/**
 * The turn by which a tank has sunk, if no start and no enemy can lead it onto high ground. It follows every rule that
 * might be chosen, so the squares that it finds include all that the tank can really reach.
 */
export function drownsBy(rules: readonly Rule[], field: Field, level: number): number | undefined {
  const terrain = terrainOf(field);
  const { flood } = terrain;
  const modes = modesOf({ rules });
  const { stride, range } = figuresAt(level);
  const fixed: Partial<Record<QuantityName, number>> = { "my-level": level, "my-range": range };
  const starts = field.zones.flat().flatMap((square) => HEADINGS.map((_, heading) => poseAt(field, square, heading)));
  const reached = new Set(starts.map((pose) => pose * MOST_MODES));
  let leastDepth = flood.deepest;
  for (const state of reached) {
    const [pose, mode] = [Math.floor(state / MOST_MODES), state % MOST_MODES];
    leastDepth = Math.min(leastDepth, at(flood.depths, pose >> 2));
    if (leastDepth <= 0) return undefined;
    const truthOf = (condition: Condition): boolean | undefined => {
      if (condition.kind === "sensor") {
        const { direction, amount } = slotsOf(condition, modes);
        const facing = poseOf(pose >> 2, resolve(direction, pose & 3));
        return SETTLED[condition.sensor]?.({ terrain, pose, mode, facing, amount });
      }
      if (isTest(condition)) {
        const [left, right] = [condition.left, condition.right].map((side) =>
          typeof side === "number" ? side : fixed[side],
        );
        return left === undefined || right === undefined ? undefined : COMPARE[condition.operator](left, right);
      }
      const truths = (condition.kind === "not" ? [condition.of] : condition.parts).map(truthOf);
      const decisive = condition.kind === "or";
      const truth = truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
      return condition.kind === "not" && truth !== undefined ? !truth : truth;
    };
    for (const { condition, action, switchTo } of rules) {
      const truth = condition === null || truthOf(condition);
      if (truth === false) continue;
      const next = switchTo === undefined ? mode : indexOfMode(modes, switchTo);
      for (const after of posesAfter(action, terrain, pose, stride)) reached.add(after * MOST_MODES + next);
      if (truth) break;
    }
  }
  return flood.turnOf(leastDepth) + TURNS_AFLOAT - 1;
}

const TURNS_AFLOAT = 3;

/** A tank or a bomb may stop it anywhere along the way. */
function posesAfter({ verb, direction = "ahead" }: Action, terrain: Terrain, pose: number, stride: number): number[] {
  const { drives, advance = 1 } = VERBS[verb];
  const heading = verb === "climb" ? wayUp(terrain, pose) : resolve(DIRECTIONS.indexOf(direction), pose & 3);
  if (heading < 0) return [pose];
  const way = poseOf(pose >> 2, verb === "reverse" ? opposite(heading) : heading);
  const squares = drives ? lineFrom(terrain, way, Math.min(advance, stride)) : [];
  return [pose >> 2, ...squares].map((square) => poseOf(square, heading));
}
