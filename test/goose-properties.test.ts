import fc from "fast-check";
import { expect, test } from "vitest";
import { describeMove, LEVELS, moralOf, parseReplay, playGame, printReplay } from "../src/goose/index.ts";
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

test("the naive engine agrees on every choice, whether people or the careless and steady computers make it", () => {
  const face = fc.integer({ min: 1, max: 6 });
  const throws = fc.array(fc.tuple(face, face, fc.boolean()), { maxLength: 120, size: "max" });
  const seats = fc.array(fc.constantFrom("careless" as const, "steady" as const), { minLength: 1, maxLength: 8 });
  const levels = fc.constantFrom(...LEVELS.filter((level) => level !== "classic"));
  fc.assert(
    fc.property(levels, pickupBoards, seats, throws, fc.nat(150), (level, board, skills, thrown, kept) => {
      const dice = thrown.flatMap((each) => each.slice(0, 2));
      const setup = { level, board, players: skills.length, choice: true, dice };
      const keep = thrown.slice(0, kept).map(([first, second, isFirst]) => (isFirst ? first : second));
      expect(playGame({ ...setup, keep }).toJSON()).toEqual(naiveGoose({ ...setup, keep }));
      expect(playGame({ ...setup, skills }).toJSON()).toEqual(naiveGoose({ ...setup, skills }));
    }),
    { ...RUNS, numRuns: 600 },
  );
});

test("a preview is the move that is then made, and neither it nor a computer's thinking changes the game", () => {
  fc.assert(
    fc.property(games, (game) => {
      const rerun = game.after(0);
      for (const [index, move] of game.moves.slice(0, 40).entries()) {
        if (game.choice && index === 5) expect(move.dice).toContain(rerun.choose(move.dice, "sharp"));
        expect([rerun.preview(move.dice, move.kept), rerun.play(move.dice, move.kept)]).toEqual([move, move]);
      }
    }),
    RUNS,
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

test("a move's events alone bring the animation to where the rules put the pawns", () => {
  fc.assert(
    fc.property(games, (game) => {
      const rerun = game.after(0);
      for (const move of game.moves.slice(0, 40)) {
        const shown = framesOf(move, rerun.position).at(-1)?.position;
        rerun.play(move.dice, move.kept);
        const pawns = rerun.position.pawns.map(({ square, strength, gold }) => ({ square, strength, gold }));
        expect(shown?.pawns).toMatchObject(pawns);
        expect([shown?.gold, shown?.strength]).toEqual([rerun.position.gold, rerun.position.strength]);
      }
    }),
    RUNS,
  );
});
