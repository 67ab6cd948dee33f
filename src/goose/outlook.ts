import { imaginedDie, Trial } from "./computers.ts";
import { engineAt, Game } from "./game.ts";
import { oddsOf } from "./odds.ts";
import { PickupEngine } from "./pickup-engine.ts";

/** Each player's chance to win at one moment of a game. */
export interface Outlook {
  readonly wins: readonly number[];
  readonly draw: number;
  /** The size of its sample; undefined when it is exact. */
  readonly games: number | undefined;
  /** After a choice between unequal dice: what the other die would have led to. */
  readonly other?: {
    readonly wins: readonly number[];
    /** The share of games that had another winner for the choice alone. It bounds the variance of a difference. */
    readonly split: number;
    /** The steady computer would have kept that die. */
    readonly isSteady: boolean;
  };
}

/** Samples with margins of 1% and 2%. A game with a choice needs two for each move, and its podium waits for them. */
const GAMES = { plain: 9604, choice: 2401 } as const;
/** The work grows with the square of a game's length, so a longer game than this gets smaller samples. */
const USUAL_MOVES = 150;
const FEWEST_GAMES = 100;

/**
 * The odds at the start of a game and after each move, with everybody playing on as steady.
 * They follow from the game alone, so every device works out the same.
 */
export function* outlooksOf(played: Game): Generator<Outlook> {
  const game = new Game({ ...played.setup, skills: [] });
  const share = Math.min(1, (USUAL_MOVES / played.moves.length) ** 2);
  const games = Math.max(FEWEST_GAMES, Math.floor(share * GAMES[game.choice ? "choice" : "plain"]));
  const present = (): Outlook => {
    const odds = oddsOf(game, { games, seed: game.moves.length + 1 });
    return { wins: odds.wins, draw: odds.draw, games: odds.exact ? undefined : games };
  };
  yield present();
  for (const { dice, kept } of played.moves) {
    const other = kept && dice.find((face) => face !== kept);
    const compared = kept && other ? comparing(game, dice, kept, other, games) : undefined;
    game.play(dice, kept);
    yield compared ?? present();
  }
}

function comparing(game: Game, dice: readonly number[], kept: number, other: number, games: number): Outlook {
  const engine = engineAt(game);
  if (!(engine instanceof PickupEngine)) throw new TypeError("the classic game has no choice");
  const trial = new Trial(engine, imaginedDie(game.moves.length));
  const winners = Array.from({ length: games }, () => {
    trial.newDice();
    return [trial.winnerAfter(kept), trial.winnerAfter(other)];
  });
  const shareOf = (counts: (pair: number[]) => boolean): number => winners.filter(counts).length / games;
  const winsAfter = (die: number): number[] => game.players.map((_, player) => shareOf((pair) => pair[die] === player));
  const split = shareOf(([one, another]) => one !== another);
  return {
    wins: winsAfter(0),
    draw: 0,
    games,
    other: { wins: winsAfter(1), split, isSteady: game.choose(dice) === other },
  };
}
