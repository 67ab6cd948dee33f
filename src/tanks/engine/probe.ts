import { DIRECTIONS } from "../directions.ts";
import { COMPARE, QUANTITIES } from "../language/quantities.ts";
import { SENSORS } from "../language/sensors.ts";
import type { Test } from "../language/strategy.ts";
import type { Arena } from "./arena.ts";
import type { Tank } from "./tank.ts";

/** A test, ready to be asked: `holds(arena, tank, direction, amount)`. */
export interface Probe {
  readonly holds: (arena: Arena, tank: Tank, direction: number, amount: number) => boolean;
  readonly direction: number;
  readonly amount: number;
  readonly positional: boolean;
}

export function probeFor(test: Test): Probe {
  if (test.kind === "sensor") {
    const { holds, defaultAmount = 0, positional } = SENSORS[test.sensor];
    const direction = DIRECTIONS.indexOf(test.direction ?? "ahead");
    return { holds, direction, amount: test.amount ?? defaultAmount, positional };
  }
  const compare = COMPARE[test.operator];
  const { read, positional } = QUANTITIES[test.left];
  if (typeof test.right === "number") {
    const holds: Probe["holds"] = (arena, tank, _, amount) => compare(read(arena, tank), amount);
    return { holds, direction: 0, amount: test.right, positional };
  }
  const right = QUANTITIES[test.right];
  const holds: Probe["holds"] = (arena, tank) => compare(read(arena, tank), right.read(arena, tank));
  return { holds, direction: 0, amount: 0, positional: positional && right.positional };
}
