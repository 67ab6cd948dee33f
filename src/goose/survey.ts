import { refuseUnknownKeys } from "../base/suggest.ts";
import { Game, type Setup } from "./game.ts";
import { SAMPLE_KEYS, type SampledOdds, type SampleOptions, sampleOdds } from "./sample.ts";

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
