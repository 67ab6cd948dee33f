import fc from "fast-check";
import { expect, test } from "vitest";
import { describeMove, moralOf, parseReplay, playGame, printReplay } from "../src/goose/index.ts";
import { standingsOf } from "../src/goose/move.ts";
import { framesOf } from "../src/web/goose/table/frames.ts";
import { pickupBoards, setups } from "./goose-boards.ts";
import { naiveGoose } from "./reference/naive-goose.ts";

const RUNS = { seed: 63, numRuns: 200 };
const games = fc.tuple(setups, fc.nat()).map(([setup, seed]) => playGame({ ...setup, seed }));
const sum = (values: readonly number[]) => values.reduce((all, value) => all + value, 0);

test("the naive engine agrees, move for move, also when the dice run out", () => {
  const dice = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 200, size: "max" });
  fc.assert(
    fc.property(setups, dice, (setup, thrown) => {
      expect(playGame({ ...setup, dice: thrown }).toJSON()).toEqual(naiveGoose({ ...setup, dice: thrown }));
    }),
    { ...RUNS, numRuns: 1500 },
  );
});

test("gold is held, lost to an overload, or still on the board", () => {
  fc.assert(
    fc.property(pickupBoards, fc.integer({ min: 1, max: 8 }), fc.nat(), (board, players, seed) => {
      const game = playGame({ level: "strength-gold", board, players, seed });
      const lost = game.moves
        .flatMap((move) => move.events)
        .map((event) => (event.type === "overload" ? event.gold : 0));
      const { pawns, gold } = game.position;
      const atStart = sum(Object.values(game.after(0).position.gold));
      expect(sum(pawns.map((pawn) => pawn.gold)) + sum(lost) + sum(Object.values(gold))).toBe(atStart);
    }),
    RUNS,
  );
});

test("games end, with the winner on top of the standings and a moral, and survive as replays", () => {
  fc.assert(
    fc.property(games, (game) => {
      expect(game.status).not.toBe("playing");
      if (game.status === "won") expect(standingsOf(game.level, game.position)[0]?.player).toBe(game.position.winner);
      const told = game.moves.flatMap((move) => [describeMove(game, move, "en"), describeMove(game, move, "it")]);
      expect(`${told} ${Object.values(moralOf(game)?.text ?? ["undefined"])}`).not.toMatch(/\b(undefined|NaN|null)\b/);
      expect(parseReplay(printReplay(game)).moves).toEqual(game.moves);
    }),
    RUNS,
  );
});

test("a move's events alone bring the animation to where the rules put the pawn", () => {
  fc.assert(
    fc.property(games, (game) => {
      const rerun = game.after(0);
      for (const move of game.moves.slice(0, 40)) {
        const shown = framesOf(move, rerun.position).at(-1)?.position;
        const { square, strength, gold } = rerun.play(move.dice);
        expect(shown?.pawns[move.player]).toMatchObject({ square, strength, gold });
        expect([shown?.gold, shown?.strength]).toEqual([rerun.position.gold, rerun.position.strength]);
      }
    }),
    RUNS,
  );
});
