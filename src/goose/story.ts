import { at } from "../base/errors.ts";
import type { Game } from "./game.ts";
import { hasGold } from "./level.ts";
import { eventOf } from "./move.ts";
import type { Outlook } from "./outlook.ts";

/** What one move did to one player's chance. */
export interface Swing {
  /** The index of the move. */
  readonly move: number;
  readonly player: number;
  readonly before: number;
  readonly after: number;
}

/** A choice between two dice, and the chance to win that each left its player with. */
export interface Decision {
  /** The index of the move. */
  readonly move: number;
  readonly kept: number;
  readonly other: number;
}

/** The chance to win that a player lost by being overloaded, and by coming home when they did. A gain counts as 0. */
export interface ChanceLost {
  readonly greed: number;
  readonly haste: number;
}

/** What a game's odds say of it. Whatever could be the noise of a sample is left undefined, or at 0. */
export interface Story {
  readonly swing: Swing | undefined;
  /** The players whose own dice helped them most, and hurt them most. */
  readonly lucky: number | undefined;
  readonly unlucky: number | undefined;
  /** These three are by player. */
  readonly lost: readonly ChanceLost[];
  readonly best: readonly (Decision | undefined)[];
  readonly costliest: readonly (Decision | undefined)[];
  /** With a choice: which of the two did more to raise the winner's chance from the start to a certainty. */
  readonly decidedBy: "dice" | "choices" | undefined;
}

/** Smaller than this, a change is the rounding of an exact method. */
const NOTHING = 1e-6;
/** Smaller than this, a change in a chance is not worth a line. */
const LEAST_TOLD = 0.02;
const SIGMAS_IN_95 = 1.96;
/** The largest of a game's many samples is picked out, so it must clear a wider margin than one sample would. */
const SIGMAS_FOR_LARGEST = 3;

function varianceOf({ wins, games }: Outlook, player: number): number {
  return games ? (at(wins, player) * (1 - at(wins, player))) / games : 0;
}

const varianceOfChoice = ({ other, games }: Outlook): number => (other && games ? other.split / games : 0);

const standsOut = (change: number, variance: number): boolean =>
  Math.abs(change) > Math.max(LEAST_TOLD, SIGMAS_FOR_LARGEST * Math.sqrt(variance));

/** `line` has the odds at the start and after each move. */
export function storyOf(game: Game, line: readonly Outlook[]): Story {
  const { moves, players } = game;
  const swingOf = (move: number, player: number): Swing | undefined => {
    const [from, to] = [at(line, move), at(line, move + 1)];
    const [before, after] = [at(from.wins, player), at(to.wins, player)];
    const isClear = standsOut(after - before, varianceOf(from, player) + varianceOf(to, player));
    return isClear ? { move, player, before, after } : undefined;
  };
  const size = (swing: Swing | undefined): number => (swing ? Math.abs(swing.after - swing.before) : 0);
  let swing: Swing | undefined;
  moves.forEach((move, index) => {
    // The thrower is tried first, so that their gain is reported rather than an opponent's equal loss.
    for (const player of [move.player, ...players.keys()]) {
      const each = swingOf(index, player);
      if (size(each) > size(swing) + NOTHING) swing = each;
    }
  });
  const lostTo = (type: "overload" | "arrive", player: number): number =>
    moves.reduce((sum, move, index) => {
      const fall = move.player === player && eventOf(move, type) ? swingOf(index, player) : undefined;
      return sum + (fall ? Math.max(0, fall.before - fall.after) : 0);
    }, 0);
  const luck = luckOf(game, line);
  const decisions = players.map((_, player) => decisionsOf(game, line, player));
  return {
    swing,
    lucky: furthestOut(luck, 1),
    unlucky: furthestOut(luck, -1),
    lost: players.map((_, player) => ({ greed: lostTo("overload", player), haste: lostTo("arrive", player) })),
    best: decisions.map((own) => own.findLast(({ kept, other }) => kept > other)),
    costliest: decisions.map((own) => own.find(({ kept, other }) => kept < other)),
    decidedBy: decidedBy(game, line),
  };
}

/** All that a player's own dice did to their chance. Fair dice add nothing on average, so this is pure luck. */
export interface Luck {
  readonly gain: number;
  /** About half the width of its 95% interval; 0 when it is exact. */
  readonly margin: number;
}

/** By player. With a choice, a throw is worth what the steady computer would have made of it. */
export function luckOf({ moves, players }: Game, line: readonly Outlook[]): Luck[] {
  return players.map((_, player): Luck => {
    const threw = (move: number): number => Number(moves[move]?.player === player);
    let [gain, variance] = [0, 0];
    line.forEach((outlook, made) => {
      // Between two throws in a row by one player, an outlook and its error cancel out.
      const weight = threw(made - 1) - threw(made);
      const { wins, other } = outlook;
      gain += weight * at(wins, player);
      variance += weight ** 2 * varianceOf(outlook, player);
      if (!threw(made - 1) || !other?.isSteady) return;
      gain += at(other.wins, player) - at(wins, player);
      variance += varianceOfChoice(outlook);
    });
    return { gain, margin: SIGMAS_IN_95 * Math.sqrt(variance) };
  });
}

/** The player whose luck has this sign, and clearly more of it than anybody else's. */
function furthestOut(luck: readonly Luck[], sign: 1 | -1): number | undefined {
  const isAhead = (one: Luck, another: Luck): boolean =>
    sign * (one.gain - another.gain) > Math.max(LEAST_TOLD, Math.hypot(one.margin, another.margin));
  const rivals = [...luck, { gain: 0, margin: 0 }];
  const player = luck.findIndex((own) => rivals.every((rival) => rival === own || isAhead(own, rival)));
  return player < 0 ? undefined : player;
}

/** The choices of one player that clearly mattered, from the costliest to the best. */
function decisionsOf({ moves }: Game, line: readonly Outlook[], player: number): Decision[] {
  // The last pawn may have been played home by the steady computer. Its choices are nobody's to answer for.
  let own = moves.length;
  const alone = moves.findLastIndex((move) => move.player !== player) + 1;
  while (own > alone && !at(line, own).other?.isSteady) own--;
  return moves
    .slice(0, own)
    .flatMap((move, index): Decision[] => {
      const outlook = at(line, index + 1);
      if (move.player !== player || !outlook.other) return [];
      const [kept, other] = [at(outlook.wins, player), at(outlook.other.wins, player)];
      return standsOut(kept - other, varianceOfChoice(outlook)) ? [{ move: index, kept, other }] : [];
    })
    .sort((a, b) => a.kept - a.other - (b.kept - b.other));
}

/**
 * Choices account for what the winner gained, or lost, each time that anybody kept the worse die.
 * The rest is the dice's doing, so a game that everybody plays well is decided by them.
 */
function decidedBy(
  { choice, players, moves, position: { winner } }: Game,
  line: readonly Outlook[],
): Story["decidedBy"] {
  if (!choice || winner === null || players.length === 1) return undefined;
  const start = at(line, 0);
  let [byChoices, variance] = [0, varianceOf(start, winner)];
  moves.forEach(({ player }, index) => {
    const outlook = at(line, index + 1);
    const gainOf = (seat: number): number => at(outlook.wins, seat) - at((outlook.other ?? outlook).wins, seat);
    if (gainOf(player) >= 0) return;
    byChoices += gainOf(winner);
    // What is added to the choices is taken from the dice, which doubles its error.
    variance += 2 ** 2 * varianceOfChoice(outlook);
  });
  const byDice = 1 - at(start.wins, winner) - byChoices;
  if (Math.abs(byChoices - byDice) <= SIGMAS_IN_95 * Math.sqrt(variance)) return undefined;
  return byChoices > byDice ? "choices" : "dice";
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
