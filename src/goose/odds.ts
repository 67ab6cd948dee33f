import { requireSeed } from "../base/random.ts";
import { refuseUnknownKeys } from "../base/suggest.ts";
import { CLASSIC_DEFAULTS, isClassic } from "./board.ts";
import { chainOdds } from "./chain-odds.ts";
import { Game, type Setup } from "./game.ts";
import { type Chances, raceOdds } from "./race.ts";
import { requireGames, SAMPLE_KEYS, type SampledOdds, type SampleOptions, sampleOdds } from "./sample.ts";

export interface ExactOdds extends Chances {
  readonly exact: true;
}

export type Odds = ExactOdds | SampledOdds;

/** The odds from where a game stands, or from the start of a setup: exact where they can be, otherwise sampled. */
export function oddsOf(subject: Game | Setup, options: SampleOptions = {}): Odds {
  refuseUnknownKeys(options, SAMPLE_KEYS);
  if (options.seed !== undefined) requireSeed(options.seed);
  if (options.games !== undefined) requireGames(options.games);
  const game = subject instanceof Game ? subject : new Game(subject);
  return exactOdds(game, options.onProgress) ?? sampleOdds(game, options);
}

export function exactOdds(game: Game, onProgress?: (done: number) => void): ExactOdds | undefined {
  const chances = exactChances(game, onProgress);
  return chances && { exact: true, ...chances };
}

function exactChances(
  { level, board, position, choice }: Game,
  onProgress?: (done: number) => void,
): Chances | undefined {
  if (position.status !== "playing") {
    const wins = position.pawns.map((_, player) => Number(player === position.winner));
    return { wins, draw: Number(position.status === "drawn"), meanThrows: 0 };
  }
  if (choice) return undefined;
  if (level === "base") return raceOdds({ ...CLASSIC_DEFAULTS, squares: board.squares, dice: 1 }, position);
  if (!isClassic(board)) return undefined;
  const independent = board.occupied === "share" && board.traps.length === 0;
  return independent ? raceOdds(board, position) : chainOdds(board, position, onProgress);
}
