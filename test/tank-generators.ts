import fc from "fast-check";
import { DIRECTIONS, HEADINGS } from "../src/tanks/field/directions.ts";
import { DEFAULT_SETTINGS } from "../src/tanks/field/settings.ts";
import { parseField } from "../src/tanks/index.ts";
import { VERBS } from "../src/tanks/language/actions.ts";
import { OPERATORS, QUANTITIES } from "../src/tanks/language/quantities.ts";
import { SENSORS } from "../src/tanks/language/sensors.ts";

export { HEADINGS };

/** CASELLE_RUNS=20 makes each property twenty times as long. */
export const runs = (count: number) => ({ seed: 2026, numRuns: count * Number(process.env.CASELLE_RUNS ?? 1) });

const words = (...parts: (string | fc.Arbitrary<string | number>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));

const SLOTS = {
  DIR: fc.constantFrom(...DIRECTIONS, "ahead", "right", "left"),
  HEADING: fc.constantFrom(...HEADINGS),
  WITHIN: fc.oneof(fc.constant(""), words("within ", fc.integer({ min: 1, max: 6 }))),
  NAME: fc.constantFrom("start", "flee", "flee", "plan2"),
  PERCENT: words(fc.constantFrom(0, 12.5, 30, 50, 99, 100), "%"),
};

/** A word of the tables, with its slots filled. One that has a direction is drawn more often. */
const anyOf = (table) =>
  fc.oneof(
    ...table.map(({ spelling }) => ({
      weight: spelling.en.includes("DIR") ? 3 : 2,
      arbitrary: words(...spelling.en.split(/([A-Z]+)/).map((part) => SLOTS[part] ?? part)),
    })),
  );

const isSteady = (word) => word !== SENSORS.chance;
const operator = fc.constantFrom(...OPERATORS);

/** With small numbers, with others in its range, at the very end of it, and against another quantity. */
function comparisons(quantities) {
  return fc.constantFrom(...quantities).chain(({ spelling, most, isPercent }) => {
    const top = most(DEFAULT_SETTINGS);
    const number = isPercent
      ? words(fc.constantFrom(0, 33, 50, 66, 99, 100), "%")
      : fc.oneof(fc.nat(Math.min(top, 130)), fc.integer({ min: Math.max(0, top - 5), max: top + 1 }));
    return words(spelling.en, " ", operator, " ", fc.oneof(anyOf(quantities), fc.nat(11), number));
  });
}

const testsAmong = (isWanted) =>
  fc.oneof(
    { weight: 2, arbitrary: anyOf(Object.values(SENSORS).filter(isWanted)) },
    comparisons(Object.values(QUANTITIES).filter(isWanted)),
  );
const steadyTest = testsAmong(isSteady);
const chanceTest = anyOf(Object.values(SENSORS).filter((sensor) => !isSteady(sensor)));

function condition(test: fc.Arbitrary<string>, depth: number): fc.Arbitrary<string> {
  if (depth === 0) return test;
  const part = condition(test, depth - 1);
  const joint = fc.constantFrom(" and ", " and ", " or ");
  return fc.oneof(
    test,
    words("not ", test),
    words(part, joint, part),
    words(fc.constantFrom("(", "not ("), part, joint, part, ")"),
  );
}

const action = words(
  anyOf(Object.values(VERBS)),
  fc.oneof({ weight: 3, arbitrary: fc.constant("") }, words(" and switch to ", SLOTS.NAME)),
);

function strategyOf(test: fc.Arbitrary<string>) {
  return fc
    .tuple(
      fc.constantFrom("if enemy in line of fire then shoot\n", "if enemy in line of fire then shoot\n", ""),
      fc.array(words("if ", condition(test, 2), " then ", action, "\n"), { maxLength: 7 }),
      fc.option(words("otherwise ", action, "\n"), { nil: "" }),
    )
    .map(([first, rules, last]) => first + rules.join("") + last);
}

export const steadyStrategy = strategyOf(steadyTest);
export const anyStrategy = fc.oneof(
  steadyStrategy,
  steadyStrategy,
  strategyOf(
    fc.oneof(
      steadyTest,
      testsAmong(() => true),
      chanceTest,
    ),
  ),
);
export const level = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 20 }), fc.constantFrom(34, 200, 9999));

/** Early and quick, late or slow. */
const tide = words(
  "tide: after ",
  fc.oneof(fc.nat(20), fc.constantFrom(0, 130, 497, 499, 9999)),
  " every ",
  fc.constantFrom(1, 1, 2, 5, 5, 60, 999),
  "\n",
);

/** A valid field with walls, more often than not with a tide, and `perZone` start squares for each seat. */
export function fieldWith(seats: number, perZone = 1, longestSide = 9, shortestSide = 4) {
  const side = fc.integer({ min: shortestSide, max: longestSide });
  return fc
    .tuple(side, side)
    .chain(([width, height]) =>
      fc.tuple(
        fc.array(fc.constantFrom(..."......#"), { minLength: width * height, maxLength: width * height }),
        fc.uniqueArray(fc.nat(width * height - 1), { minLength: seats * perZone, maxLength: seats * perZone }),
        fc.constant(width),
        fc.oneof(
          fc.constant([]),
          fc.array(fc.nat(width * height - 1), { maxLength: 3 }),
          fc.tuple(fc.nat(width * height - 1)),
        ),
        tide,
      ),
    )
    .map(([squares, starts, width, hills, header]) => {
      const marks = squares.map((mark, square) =>
        starts.includes(square) ? (starts.indexOf(square) % seats) + 1 : hills.includes(square) ? "^" : mark,
      );
      try {
        return parseField(
          (marks.includes("^") ? header : "") + marks.join("").replace(new RegExp(`.{${width}}`, "g"), "$&\n"),
        );
      } catch {
        return undefined;
      }
    })
    .filter((field) => field !== undefined);
}

const battleOn = (fieldFor) =>
  fc.oneof(fc.constant(2), fc.integer({ min: 2, max: 8 })).chain((count) =>
    fc.record({
      entrants: fc.array(fc.record({ strategy: anyStrategy, level }), { minLength: count, maxLength: count }),
      options: fc.record({
        field: fieldFor(count),
        seed: fc.nat(),
        turns: fc.constantFrom(500, 500, 137, 1),
        bombs: fc.constantFrom(10, 10, 0, 2, 60),
        shots: fc.constantFrom(null, null, 0, 4, 90),
      }),
    }),
  );

export const anyBattle = battleOn((count) => fieldWith(count));
export const largestBattle = battleOn((count) => fieldWith(count, 1, 32, 32));
