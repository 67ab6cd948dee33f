import { at } from "../../base/errors.ts";
import { marginOfSample } from "../../base/random.ts";
import type { Field } from "../arena/field.ts";
import type { Settings } from "../arena/settings.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";
import { resultOf, type Score, sumScores } from "./duel.ts";
import { DuelGround, type Duellist } from "./ground.ts";
import type { Job } from "./jobs.ts";
import { isMixed } from "./starts.ts";

/** A league, as plain data that can go to another thread. */
export interface LeagueSetup {
  /** In the order of play. */
  readonly strategies: readonly Strategy[];
  /** By entrant, where its strategy is in that list. */
  readonly order: readonly number[];
  readonly fields: readonly Field[];
  readonly level: number;
  readonly seed: number;
  readonly settings: Settings;
  /** How many share the work. No result depends on it. */
  readonly threads: number;
}

/** A duellist's memory of positions is up to a quarter of a megabyte, so up to 16 threads share so many between them. */
const MOST_DUELLISTS = 128;
const FEWEST_DUELLISTS_EACH = 8;

/** A longer duel is cut up, so that even a league of two can use several threads. */
const BATTLES_IN_A_LEG = 2048;

/**
 * A league's battles, cut into numbered legs. Every thread walks through the same legs in the same order,
 * and plays those whose numbers it has claimed.
 */
export class Legs {
  readonly battles: number = 0;
  /** The widest of any duel; 0 if all are exact. */
  readonly margin: number = 0;
  private readonly setup: LeagueSetup;
  private readonly chances: readonly boolean[];
  private readonly grounds: readonly DuelGround[];

  constructor(setup: LeagueSetup) {
    const { strategies, fields, settings, seed } = setup;
    this.setup = setup;
    this.chances = strategies.map(usesChance);
    this.grounds = fields.map((field) => new DuelGround(field, settings, seed, isMixed(this.chances)));
    const withoutChance = pairsAmong(this.chances.filter((hasChance) => !hasChance).length);
    for (const ground of this.grounds) {
      for (const hasChance of [false, true]) {
        const duels = hasChance ? pairsAmong(strategies.length) - withoutChance : withoutChance;
        if (duels === 0) continue;
        const { count, exact } = ground.startsFor({ hasChance });
        this.battles += duels * count;
        if (!exact) this.margin = Math.max(this.margin, marginOfSample(count));
      }
    }
  }

  /** Returns each entrant's score in the legs played here. `claim` gives the lowest number that nobody has had. */
  *playing(claim: () => number = countingUp()): Job<Score[]> {
    const { strategies, level } = this.setup;
    const scores = strategies.map(() => sumScores([]));
    let claimed = claim();
    let leg = 0;
    const retired: Duellist[] = [];
    for (const { ground, first, end } of this.blocks()) {
      const enlist = (index: number): Duellist => ground.enlist(at(strategies, index), level, retired.pop());
      const block: Duellist[] = [];
      for (let a = 0; a < end; a++) {
        let one = a < first ? undefined : block[a - first];
        for (let b = Math.max(first, a + 1); b < end; b++) {
          const starts = ground.startsFor({ hasChance: at(this.chances, a) || at(this.chances, b) });
          for (let from = 0; from < starts.count; from += BATTLES_IN_A_LEG) {
            if (leg++ < claimed) continue;
            one ??= enlist(a);
            const other = block[b - first] ?? enlist(b);
            block[b - first] = other;
            const to = Math.min(from + BATTLES_IN_A_LEG, starts.count);
            credit(scores, a, b, resultOf(yield* ground.playing(one, other, starts, { from, to }), true));
            claimed = claim();
          }
        }
        if (one && a < first) retired.push(one);
      }
      retired.push(...Object.values(block));
    }
    return this.setup.order.map((number) => at(scores, number));
  }

  /** A block of strategies stays in memory while it meets itself and, one by one, all that come before it. */
  private *blocks(): Generator<{ ground: DuelGround; first: number; end: number }> {
    const { strategies, threads } = this.setup;
    const size = Math.max(FEWEST_DUELLISTS_EACH, Math.floor(MOST_DUELLISTS / threads));
    for (const ground of this.grounds) {
      for (let first = 0; first < strategies.length; first += size) {
        yield { ground, first, end: Math.min(first + size, strategies.length) };
      }
    }
  }
}

const pairsAmong = (count: number): number => (count * (count - 1)) / 2;

function countingUp(): () => number {
  let next = 0;
  return () => next++;
}

function credit(scores: Score[], a: number, b: number, { wins, draws, losses }: Score): void {
  scores[a] = sumScores([at(scores, a), { wins, draws, losses }]);
  scores[b] = sumScores([at(scores, b), { wins: losses, draws, losses: wins }]);
}
