import { at } from "../base/errors.ts";
import type { Game } from "./game.ts";
import { hasGold } from "./level.ts";

/** Each player's chance to win at one moment of a game. */
export interface Outlook {
  readonly wins: readonly number[];
  /** The size of its sample; undefined when it is exact. */
  readonly games: number | undefined;
}

/** What one throw did to one player's chance. */
export interface Swing {
  /** The index of the move. */
  readonly move: number;
  readonly player: number;
  readonly before: number;
  readonly after: number;
}

/** All that a player's own throws did to their chance. A fair die adds nothing on average, so this is pure luck. */
export interface Luck {
  readonly player: number;
  readonly gain: number;
  /** About half the width of its 95% interval; 0 when it is exact. */
  readonly margin: number;
}

/** The chance to win that a player lost by being overloaded, and by coming home when they did. A gain counts as 0. */
export interface ChanceLost {
  readonly greed: number;
  readonly haste: number;
}

export interface Story {
  /** Undefined if no throw changed anything, as when one plays alone. */
  readonly swing: Swing | undefined;
  /** The luckiest first. */
  readonly luck: readonly Luck[];
  /** By player. */
  readonly lost: readonly ChanceLost[];
  /** The size of the smallest sample behind these figures; undefined when they are exact. */
  readonly games: number | undefined;
}

/** Smaller than this, a change is the rounding of an exact method. */
const NOTHING = 1e-6;
const SIGMAS_IN_95 = 1.96;

/** The largest swing of a game, and each player's luck. `line` has the odds at the start and after each move. */
export function storyOf({ moves, players }: Game, line: readonly Outlook[]): Story {
  const swingOf = (move: number, player: number): Swing => ({
    move,
    player,
    before: at(at(line, move).wins, player),
    after: at(at(line, move + 1).wins, player),
  });
  const size = (swing: Swing | undefined): number => (swing ? Math.abs(swing.after - swing.before) : 0);
  let swing: Swing | undefined;
  moves.forEach((move, index) => {
    // The thrower is tried first, so that their gain is reported rather than an opponent's equal loss.
    for (const player of [move.player, ...players.keys()]) {
      const each = swingOf(index, player);
      if (size(each) > size(swing) + NOTHING) swing = each;
    }
  });

  const luck = players.map((_, player): Luck => {
    const threw = (move: number): number => Number(moves[move]?.player === player);
    let [gain, variance] = [0, 0];
    line.forEach(({ wins, games }, made) => {
      // Between two throws in a row by one player, an outlook and its error cancel out.
      const weight = threw(made - 1) - threw(made);
      const chance = at(wins, player);
      gain += weight * chance;
      if (games) variance += (weight ** 2 * chance * (1 - chance)) / games;
    });
    return { player, gain, margin: SIGMAS_IN_95 * Math.sqrt(variance) };
  });
  const lostTo = (type: "overload" | "arrive", player: number): number =>
    moves.reduce((sum, move, index) => {
      if (move.player !== player || !move.events.some((event) => event.type === type)) return sum;
      const { before, after } = swingOf(index, player);
      return sum + Math.max(0, before - after);
    }, 0);
  const lost = players.map((_, player) => ({ greed: lostTo("overload", player), haste: lostTo("arrive", player) }));
  const samples = line.flatMap(({ games }) => games ?? []);
  const games = samples.length > 0 ? samples.reduce((a, b) => Math.min(a, b)) : undefined;
  return { swing, luck: luck.sort((a, b) => b.gain - a.gain), lost, games };
}

/** What greed and haste cost one player, counted from the moves. */
export interface Price {
  /** Greed: the steps that the weight of gold took off their throws. */
  readonly stepsLost: number;
  /** Greed: the gold that they dropped in overloads. */
  readonly goldDropped: number;
  /** Haste: the gold that lay there as they ran past, and that they never took. */
  readonly goldPassed: number;
}

/** By player; empty at the levels without gold. */
export function pricesOf(game: Game): Price[] {
  if (!hasGold(game.level)) return [];
  const lying = new Map(Object.entries(game.after(0).position.gold).map(([square, gold]) => [Number(square), gold]));
  const tallies = game.players.map(() => ({ stepsLost: 0, goldDropped: 0, passed: new Map<number, number>() }));
  for (const { player, dice, kept, events } of game.moves) {
    const tally = at(tallies, player);
    for (const event of events) {
      if (event.type === "steps") tally.stepsLost += (kept ?? at(dice, 0)) + event.boost - event.steps;
      if (event.type === "overload") tally.goldDropped += event.gold;
      if (event.type === "walk") {
        for (const [square, gold] of lying)
          if (square > event.from && square < event.to) tally.passed.set(square, gold);
      }
      if (event.type === "take") {
        lying.delete(event.square);
        tally.passed.delete(event.square);
      }
    }
  }
  return tallies.map(({ passed, ...greed }) => ({
    ...greed,
    goldPassed: [...passed.values()].reduce((sum, gold) => sum + gold, 0),
  }));
}
