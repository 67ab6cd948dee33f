// Goose odds, against the naive engine of the tests sampling the same game to the usual ±0.2%.
// Then the sharp computer: its share against the steady one, and its time for a choice.
import { marginOfSample, seededRandom } from "../src/base/random.ts";
import { seededDie } from "../src/goose/engine.ts";
import { Game, oddsOf, type Setup } from "../src/goose/index.ts";
import { DEFAULT_GAMES } from "../src/goose/sample.ts";
import { naiveGoose } from "../test/reference/naive-goose.ts";
import { alternate, judge, median, millisecondsOf, report } from "./support/measure.ts";

const ROUNDS = 5;
const NAIVE_GAMES = 5000;
const DICE_A_GAME = 2000;

const HARDEST = "Old Dutch, 3 players";
const SETUPS: Readonly<Record<string, Setup>> = {
  [HARDEST]: { level: "classic", board: "dutch", players: 3 },
  "Old Dutch, 2 players": { level: "classic", board: "dutch", players: 2 },
  "Base, 8 players": { level: "base", players: 8 },
  "Gold, 4 players": { level: "gold", players: 4 },
  "Strength+Gold, 8 players": { level: "strength-gold", players: 8 },
};

/** Each game gets just the dice that it needs, since the naive engine is slower with more. */
function naiveSample(setup: Setup): () => void {
  const { level, board, position } = new Game(setup);
  const random = seededRandom(1);
  const games = Array.from({ length: NAIVE_GAMES }, () => {
    const dice = Array.from({ length: DICE_A_GAME }, () => 1 + random.below(6));
    const game = { level, board, players: position.pawns.length, dice };
    return { ...game, dice: naiveGoose(game).moves.flatMap((move) => move.dice) };
  });
  return () => {
    for (const game of games) naiveGoose(game);
  };
}

report(`Median of ${ROUNDS}`, "time, and speed over the naive engine's");
for (const [label, setup] of Object.entries(SETUPS)) {
  const playNaively = naiveSample(setup);
  const times = await alternate(ROUNDS, {
    odds: () => millisecondsOf(() => oddsOf(setup)),
    naive: () => (millisecondsOf(playNaively) * DEFAULT_GAMES) / NAIVE_GAMES,
  });
  const odds = median(times.odds);
  report(
    `${label}, ${oddsOf(setup).exact ? "exact" : "sampled"}`,
    `${odds.toFixed(1)} ms, ${(median(times.naive) / odds).toFixed(1)}×`,
  );
  if (label === HARDEST) judge("under 3 s", odds < 3000);
}

const SHARP_GAMES = 1000;

/** Seats alternate, and each of sharp's choices is timed. */
function sharpAgainstSteady(): { share: number; times: number[] } {
  const times: number[] = [];
  let wins = 0;
  for (let played = 0; played < SHARP_GAMES; played++) {
    const [game, die, sharp] = [new Game({ level: "gold", players: 2, choice: true }), seededDie(played), played % 2];
    while (game.status === "playing") {
      const dice = [die(), die()];
      const isSharp = game.turn === sharp;
      const began = performance.now();
      const kept = game.choose(dice, isSharp ? "sharp" : "steady");
      if (isSharp && dice[0] !== dice[1]) times.push(performance.now() - began);
      game.play(dice, kept);
    }
    wins += Number(game.position.winner === sharp);
  }
  return { share: wins / SHARP_GAMES, times };
}

const { share, times } = sharpAgainstSteady();
const margin = marginOfSample(SHARP_GAMES);
report(
  `Sharp against steady, ${SHARP_GAMES} games of Gold`,
  `${(100 * share).toFixed(1)}% ±${(100 * margin).toFixed(1)}`,
);
judge("at least 62%", share - margin >= 0.62);
const slowest = times.reduce((most, time) => Math.max(most, time));
report("Sharp's time for a choice", `${median(times).toFixed(2)} ms, ${slowest.toFixed(0)} ms at most`);
const gold = Object.fromEntries(Array.from({ length: 199 }, (_, index) => [index + 1, 1]));
const longest = new Game({ level: "gold", board: { squares: 200, gold, overload: 2 }, players: 8, choice: true });
const hardest = millisecondsOf(() => longest.choose([2, 5], "sharp"));
report("The same, with 8 players and gold on 199 squares", `${hardest.toFixed(0)} ms`);
judge("under 1 s", Math.max(slowest, hardest) < 1000);
