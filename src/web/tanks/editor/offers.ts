import { SIDES } from "../../../tanks/field/directions.ts";
import { exampleOf } from "../../../tanks/language/edits.ts";
import { START } from "../../../tanks/language/modes.ts";
import { QUANTITIES, QUANTITY_NAMES } from "../../../tanks/language/quantities.ts";
import { SENSOR_NAMES, SENSORS } from "../../../tanks/language/sensors.ts";
import type { Test } from "../../../tanks/language/strategy.ts";
import { hasSlot, type Word } from "../../../tanks/language/word.ts";

/** The tests that the palette has a tile for. */
export const TEST_OFFERS: readonly Test[] = [
  ...SENSOR_NAMES.flatMap((sensor): Test[] => {
    const test = { kind: "sensor", sensor } as const;
    if (hasSlot(SENSORS[sensor], "DIR")) return SIDES.map((direction) => ({ ...test, direction }));
    if (hasSlot(SENSORS[sensor], "HEADING")) return [{ ...test, direction: "north" }];
    if (hasSlot(SENSORS[sensor], "NAME")) return [{ ...test, mode: START }];
    return [hasSlot(SENSORS[sensor], "PERCENT") ? { ...test, amount: 50 } : test];
  }),
  ...QUANTITY_NAMES.map(exampleOf),
];

export function wordOf(test: Test): Word {
  return test.kind === "sensor" ? SENSORS[test.sensor] : QUANTITIES[test.left];
}

/** The tile that stands for a test, whatever its numbers. */
export function offerFor(test: Test): Test | undefined {
  const kin = TEST_OFFERS.filter((offer) => wordOf(offer) === wordOf(test));
  return (
    kin.find((offer) => offer.kind === "sensor" && test.kind === "sensor" && offer.direction === test.direction) ??
    kin[0]
  );
}
