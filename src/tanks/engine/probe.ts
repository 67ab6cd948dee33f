import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";
import { COMPARE, QUANTITIES } from "../language/quantities.ts";
import { SENSORS } from "../language/sensors.ts";
import type { Test } from "../language/strategy.ts";
import { slotsOf } from "../language/strategy.ts";

/** A test, ready to be asked: `holds(arena, tank, direction, amount)`. */
export interface Probe {
  readonly holds: (arena: Arena, tank: Tank, direction: number, amount: number) => boolean;
  readonly direction: number;
  readonly amount: number;
}

export function probeFor(test: Test, modes: readonly string[] = []): Probe {
  if (test.kind === "sensor") return { holds: SENSORS[test.sensor].holds, ...slotsOf(test, modes) };
  const compare = COMPARE[test.operator];
  const { read } = QUANTITIES[test.left];
  if (typeof test.right === "number") {
    const holds: Probe["holds"] = (arena, tank, _, amount) => compare(read(arena, tank), amount);
    return { holds, direction: 0, amount: test.right };
  }
  const right = QUANTITIES[test.right];
  const holds: Probe["holds"] = (arena, tank) => compare(read(arena, tank), right.read(arena, tank));
  return { holds, direction: 0, amount: 0 };
}
