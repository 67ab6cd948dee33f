import fc from "fast-check";
import { type Board, InputError, parseBoard } from "../src/goose/index.ts";

const between = (min: number, max: number) => fc.integer({ min, max });

const table = (squares: number, value: fc.Arbitrary<number>) =>
  fc.array(fc.tuple(between(1, squares - 1), value), { maxLength: 12 }).map(Object.fromEntries);

export const pickupBoards: fc.Arbitrary<Board> = between(12, 40).chain((squares) =>
  fc.record({
    squares: fc.constant(squares),
    strength: table(squares, between(1, 5)),
    gold: table(squares, between(1, 12)),
    goldPerStep: between(1, 6),
    overload: between(1, 25),
    medals: fc.array(between(0, 10), { maxLength: 5 }),
  }),
);

function isValid(board: Board): boolean {
  try {
    return parseBoard(JSON.stringify(board)) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Small and crowded, so that the rules meet each other often. */
export const classicBoards: fc.Arbitrary<Board> = fc
  .tuple(between(12, 24), between(1, 2))
  .chain(([squares, dice]) =>
    fc
      .record({
        roles: fc.uniqueArray(
          fc.tuple(between(1, squares - 1), fc.constantFrom("goose", "jump", "inn", "trap"), between(0, squares)),
          { selector: ([square]) => square, minLength: 2, maxLength: 9 },
        ),
        opening: fc.dictionary(fc.constantFrom(...(dice === 1 ? ["1", "6"] : ["3+6", "2+2"])), between(0, squares)),
        overshoot: fc.constantFrom("bounce" as const, "stay" as const, "win" as const),
        occupied: fc.constantFrom("share" as const, "block" as const, "swap" as const),
      })
      .map(({ roles, ...rest }) => {
        const having = (role: string) => roles.filter(([, each]) => each === role);
        return {
          squares,
          dice,
          geese: having("goose").map(([square]) => square),
          traps: having("trap").map(([square]) => square),
          jumps: Object.fromEntries(having("jump").map(([square, , to]) => [square, to])),
          inns: Object.fromEntries(having("inn").map(([square, , turns]) => [square, 1 + (turns % 3)])),
          ...rest,
        };
      }),
  )
  .filter(isValid);

export const setups = fc.oneof(
  fc.record({ level: fc.constant("classic" as const), board: classicBoards, players: between(1, 8) }),
  fc.record({
    level: fc.constantFrom("base" as const, "strength" as const, "gold" as const, "strength-gold" as const),
    board: pickupBoards,
    choice: fc.boolean(),
    players: between(1, 8),
  }),
);
