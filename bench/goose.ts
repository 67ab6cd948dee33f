// Goose odds, against the naive engine of the tests sampling the same game to the usual ±0.2%.
import { seededRandom } from "../src/base/random.ts";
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
