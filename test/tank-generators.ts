import fc from "fast-check";
import { parseField } from "../src/tanks/index.ts";

export const HEADINGS = ["north", "east", "south", "west"] as const;
const direction = fc.constantFrom("ahead", "right", "behind", "left", "ahead", "right", "left", ...HEADINGS);
const within = fc.oneof(
  fc.constant(""),
  fc.integer({ min: 1, max: 6 }).map((squares) => ` within ${squares}`),
);
const operator = fc.constantFrom("<", "<=", "=", "!=", ">=", ">");
const quantity = fc.constantFrom("my life", "enemy life", "enemy distance", "my bombs", "enemies", "turn");
const words = (...parts: (string | fc.Arbitrary<string | number>)[]) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));

const steadyTest = fc.oneof(
  words("enemy ", direction),
  words("obstacle ", direction, within),
  words("enemy seen ", direction, within),
  fc.constantFrom("enemy in line of fire", "enemy aiming at me", "enemy facing me"),
  fc.constantFrom("have bombs", "on own bomb", "was hit"),
  words(fc.constantFrom("facing ", "enemy facing "), fc.constantFrom(...HEADINGS)),
  words(quantity, " ", operator, " ", fc.oneof(quantity, fc.integer({ min: 0, max: 11 }))),
  words(fc.constantFrom("my life ", "enemy life "), operator, " ", fc.constantFrom(0, 33, 50, 66, 99, 100), "%"),
  words("turn ", operator, " ", fc.oneof(fc.integer({ min: 1, max: 130 }), fc.integer({ min: 495, max: 501 }))),
);
const chanceTest = words("chance ", fc.constantFrom(0, 12.5, 30, 50, 99, 100), "%");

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

const action = fc.oneof(
  {
    weight: 5,
    arbitrary: words(
      fc.constantFrom("move ", "move ", "step ", "turn "),
      direction.map((way) => way.replace("ahead", "forward").replace("behind", "back")),
    ),
  },
  { weight: 3, arbitrary: fc.constantFrom("shoot", "drop bomb", "drop bomb", "reverse", "wait") },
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
  strategyOf(fc.oneof(steadyTest, steadyTest, chanceTest)),
);
export const level = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 20 }), fc.constantFrom(34, 200, 9999));

/** A valid field with walls, and `perZone` start squares for each seat. */
export function fieldWith(seats: number, perZone = 1, longestSide = 9) {
  const side = fc.integer({ min: 4, max: longestSide });
  return fc
    .tuple(side, side)
    .chain(([width, height]) =>
      fc.tuple(
        fc.array(fc.constantFrom(..."......#"), { minLength: width * height, maxLength: width * height }),
        fc.uniqueArray(fc.nat(width * height - 1), { minLength: seats * perZone, maxLength: seats * perZone }),
        fc.constant(width),
      ),
    )
    .map(([squares, starts, width]) => {
      const marks = squares.map((mark, square) =>
        starts.includes(square) ? (starts.indexOf(square) % seats) + 1 : mark,
      );
      try {
        return parseField(marks.join("").replace(new RegExp(`.{${width}}`, "g"), "$&\n"));
      } catch {
        return undefined;
      }
    })
    .filter((field) => field !== undefined);
}

export const anyBattle = fc.oneof(fc.constant(2), fc.integer({ min: 2, max: 8 })).chain((count) =>
  fc.record({
    entrants: fc.array(fc.record({ strategy: anyStrategy, level }), { minLength: count, maxLength: count }),
    options: fc.record({
      field: fieldWith(count),
      seed: fc.nat(),
      turns: fc.constantFrom(500, 500, 137, 1),
      bombs: fc.constantFrom(10, 10, 0, 2, 60),
      shots: fc.constantFrom(null, null, 0, 4, 90),
    }),
  }),
);
