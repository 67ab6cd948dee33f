// Times the goose odds.
import { CLASSIC_DEFAULTS } from "../src/goose/board.ts";
import { Chain } from "../src/goose/chain.ts";
import { builtInBoard, oddsOf, type Setup } from "../src/goose/index.ts";

const DUTCH_LIMIT_SECONDS = 3;

function time(label: string, setup: Setup): number {
  const start = performance.now();
  const odds = oddsOf(setup);
  const seconds = (performance.now() - start) / 1000;
  const method = odds.exact
    ? "exact"
    : `${odds.games} games, ${((odds.games * odds.meanThrows) / seconds / 1e6).toFixed(1)} million throws a second`;
  console.log(`${label.padEnd(32)}${seconds.toFixed(3).padStart(7)} s  ${method}`);
  return seconds;
}

const dutchSeconds = time("Old Dutch, 3 players", { level: "classic", board: "dutch", players: 3 });
time("Old Dutch, 2 players", { level: "classic", board: "dutch", players: 2 });
time("Italian, 3 players", { level: "classic", board: "italian", players: 3 });
time("Snakes and Ladders, 8 players", { level: "classic", board: "snakes-and-ladders", players: 8 });
time("Base, 8 players", { level: "base", players: 8 });
time("Gold, 4 players", { level: "gold", players: 4 });
time("Strength+Gold, 8 players", { level: "strength-gold", players: 8 });
time("Old Dutch, 4 players", { level: "classic", board: "dutch", players: 4 });

const { states } = new Chain({ ...CLASSIC_DEFAULTS, ...builtInBoard("dutch") }, 3);
console.log(`\nOld Dutch with 3 players has ${states} states, and must take under ${DUTCH_LIMIT_SECONDS} s.`);
if (dutchSeconds >= DUTCH_LIMIT_SECONDS) process.exitCode = 1;
