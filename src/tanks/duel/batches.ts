import { at } from "../../base/errors.ts";
import { marginOfSample } from "../../base/random.ts";
import type { Field } from "../field/field.ts";
import type { Settings } from "../field/settings.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";
import { resultOf, type Score, sumScores } from "./duel.ts";
import { Duels, fighterOf } from "./duels.ts";
import type { Job } from "./jobs.ts";
import { isMixed, pairsAmong } from "./starts.ts";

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
}

/** A longer duel is cut up, so that even a league of two can use several threads. */
const BATTLES_IN_A_BATCH = 2048;

/**
 * A league's battles, cut into numbered batches. Every thread walks through the same batches in the same order,
 * and plays those whose numbers it has claimed.
 */
export class Batches {
  readonly battles: number = 0;
  /** The widest of any duel; 0 if all are exact. */
  readonly margin: number = 0;
  private readonly setup: LeagueSetup;
  private readonly byField: readonly Duels[];

  constructor(setup: LeagueSetup) {
    const { strategies, fields, settings, seed } = setup;
    this.setup = setup;
    const chances = strategies.map(usesChance);
    this.byField = fields.map((field) => new Duels(field, settings, seed, isMixed(chances)));
    const withoutChance = pairsAmong(chances.filter((hasChance) => !hasChance).length);
    for (const duels of this.byField) {
      for (const hasChance of [false, true]) {
        const pairs = hasChance ? pairsAmong(strategies.length) - withoutChance : withoutChance;
        if (pairs === 0) continue;
        const { count, exact } = duels.starts(hasChance);
        this.battles += pairs * count;
        if (!exact) this.margin = Math.max(this.margin, marginOfSample(count));
      }
    }
  }

  /** Returns each entrant's score in the batches played here. `claim` gives the lowest number that nobody has had. */
  *playing(claim: () => number = countingUp()): Job<Score[]> {
    const { strategies, level } = this.setup;
    const scores = strategies.map(() => sumScores([]));
    let claimed = claim();
    let batch = 0;
    const fighters = strategies.map((strategy) => fighterOf(strategy, level));
    for (const duels of this.byField) {
      for (let a = 0; a < fighters.length; a++) {
        for (let b = a + 1; b < fighters.length; b++) {
          const pair = [at(fighters, a), at(fighters, b)];
          const { count } = duels.startsFor(...pair);
          for (let from = 0; from < count; from += BATTLES_IN_A_BATCH) {
            if (batch++ < claimed) continue;
            const to = Math.min(from + BATTLES_IN_A_BATCH, count);
            credit(scores, a, b, resultOf(yield* duels.series(pair).playing({ from, to }), true));
            claimed = claim();
          }
        }
      }
    }
    return this.setup.order.map((number) => at(scores, number));
  }
}

function countingUp(): () => number {
  let next = 0;
  return () => next++;
}

function credit(scores: Score[], a: number, b: number, { wins, draws, losses }: Score): void {
  scores[a] = sumScores([at(scores, a), { wins, draws, losses }]);
  scores[b] = sumScores([at(scores, b), { wins: losses, draws, losses: wins }]);
}
