import { InputError, requireWhole } from "../base/errors.ts";
import { marginOfSample } from "../base/random.ts";
import { refuseUnknownKeys } from "../base/suggest.ts";
import { imaginedDie, keptBy, type Skill } from "./computers.ts";
import { type Engine, MAX_THROWS, seededDie } from "./engine.ts";
import { engineAt, Game, type Setup } from "./game.ts";
import { PickupEngine } from "./pickup-engine.ts";
import type { Chances } from "./race.ts";

/** The smallest sample whose margin is 0.2%. */
export const DEFAULT_GAMES = 240_100;
/** Each game with a `sharp` seat costs thousands of others, so the margin is then 3.1%. */
const DEFAULT_SHARP_GAMES = 1000;
const MAX_GAMES = 100_000_000;
const DEFAULT_SEED = 1;

export interface SampleOptions {
  /** How many games a sample plays. The default, 240,100, gives a margin of 0.2%; with a `sharp` seat it is 1,000. */
  readonly games?: number;
  /** 1 if left out, so that the same question gets the same answer. */
  readonly seed?: number;
  /** Called now and then with the share of the work done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

export const SAMPLE_KEYS = ["games", "seed", "onProgress"];

export interface SampledOdds extends Chances {
  readonly exact: false;
  readonly games: number;
  /** Half the width of the 95% interval around each chance. */
  readonly margin: number;
  readonly seed: number;
  /** With a choice, how each seat chose. */
  readonly skills?: readonly Skill[];
}

/** Collects statistics while a sample is played. */
export interface Observer {
  readonly stops: Float64Array;
  gameOver(engine: Engine, throws: number): void;
}

const THROWS_BETWEEN_REPORTS = 500_000;

export function requireGames(games: number): number {
  return requireWhole(games, 1, MAX_GAMES, { en: "the number of games", it: "il numero di partite" });
}

/** Plays a game on from where it stands, many times over. */
export function sampleOdds(game: Game, options: SampleOptions, observer?: Observer): SampledOdds {
  const { seed = DEFAULT_SEED, onProgress } = options;
  const isSlow = game.skills.includes("sharp");
  const games = requireGames(options.games ?? (isSlow ? DEFAULT_SHARP_GAMES : DEFAULT_GAMES));
  const engine = engineAt(game);
  const die = game.choice && engine instanceof PickupEngine ? keptDie(engine, game.skills, seed) : seededDie(seed);
  const restart = engine.mark();
  const wins = game.players.map(() => 0);
  let draws = 0;
  let allThrows = 0;
  let nextReport = THROWS_BETWEEN_REPORTS;
  for (let played = 0; played < games; played++) {
    restart();
    const throws = playOut(engine, die, observer?.stops);
    allThrows += throws;
    if (engine.status === "drawn") draws++;
    else wins[engine.winner] = (wins[engine.winner] ?? 0) + 1;
    observer?.gameOver(engine, throws);
    if (allThrows < nextReport && !isSlow) continue;
    nextReport = allThrows + THROWS_BETWEEN_REPORTS;
    onProgress?.(played / games);
  }
  return {
    exact: false,
    wins: wins.map((count) => count / games),
    draw: draws / games,
    meanThrows: allThrows / games,
    games,
    margin: marginOfSample(games),
    seed,
    ...(game.choice && { skills: game.skills }),
  };
}

/** Throws two dice, and gives the one that the seat whose turn it is keeps. */
function keptDie(engine: PickupEngine, skills: readonly Skill[], seed: number): () => number {
  const [die, imagined] = [seededDie(seed), imaginedDie(seed)];
  return () => keptBy(skills[engine.turn] as Skill, engine, die(), die(), imagined);
}

function playOut(engine: Engine, die: () => number, stops?: Float64Array): number {
  const twoDice = engine.dicePerThrow === 2;
  let throws = 0;
  for (; engine.status === "playing"; throws++) {
    if (throws === MAX_THROWS) {
      throw new InputError("endless-game", {
        en: `games on this board are too long to sample: one had not ended after ${MAX_THROWS} throws`,
        it: `le partite su questo tabellone sono troppo lunghe da simulare: una non era finita dopo ${MAX_THROWS} tiri`,
      });
    }
    engine.play(die(), twoDice ? die() : 0);
    if (stops) stops[engine.stop] = (stops[engine.stop] ?? 0) + 1;
  }
  return throws;
}

/** How a board plays, measured on a sample of games. */
export interface Survey {
  readonly odds: SampledOdds;
  /** By number of throws, the share of games that took that many. */
  readonly lengths: readonly number[];
  /** The lengths within which 10%, 50% and 90% of games end. */
  readonly spread: { readonly short: number; readonly median: number; readonly long: number };
  /** The share of games in which some pawn was overloaded. */
  readonly overloadRate: number;
  /** By square, how many throws of a game end there, on average. */
  readonly stops: readonly number[];
}

export function surveyBoard(setup: Setup, options: SampleOptions = {}): Survey {
  refuseUnknownKeys(options, SAMPLE_KEYS);
  const game = new Game(setup);
  const stops = new Float64Array(game.board.squares + 1);
  const counts: number[] = [];
  let overloaded = 0;
  const odds = sampleOdds(game, options, {
    stops,
    gameOver(engine, throws) {
      while (counts.length <= throws) counts.push(0);
      counts[throws] = (counts[throws] ?? 0) + 1;
      if (engine.overloads > 0) overloaded++;
    },
  });
  const lengthAt = (share: number): number => {
    let ended = 0;
    return counts.findIndex((count) => {
      ended += count;
      return ended >= share * odds.games;
    });
  };
  return {
    odds,
    lengths: counts.map((count) => count / odds.games),
    spread: { short: lengthAt(0.1), median: lengthAt(0.5), long: lengthAt(0.9) },
    overloadRate: overloaded / odds.games,
    stops: [...stops].map((count) => count / odds.games),
  };
}
