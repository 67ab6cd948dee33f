import { at, InputError } from "../../base/errors.ts";
import { marginOfSample, seededRandom } from "../../base/random.ts";
import { DEFAULT_SEED } from "../battle/battle.ts";
import type { Court } from "../duel/court.ts";
import { type DuelOptions, groundFor, resultOf, shareOf } from "../duel/duel.ts";
import type { DuelGround, Duellist, Outcomes } from "../duel/ground.ts";
import { type DuelBattle, type DuelStarts, duelBattle } from "../duel/starts.ts";
import type { Driver } from "../engine/driver.ts";
import type { Cause, Observer } from "../engine/fight.ts";
import type { Program } from "../engine/program.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";

/** One of a study's battles, to be watched. */
export interface Meeting extends DuelBattle {
  /** By its place among the opponents. */
  readonly opponent: number;
}

/** All of a strategy's battles against some opponents, in a shuffled order, so that any first few are a fair sample. */
export class Schedule {
  readonly ground: DuelGround;
  readonly level: number;
  /** What ended the latest battle. */
  cause: Cause = "limit";
  readonly count: number;
  /** Of a share; 0 if every duel is exact. */
  readonly margin: number;
  private readonly courts: readonly Court[];
  private readonly rivals: readonly Duellist[];
  private readonly starts: readonly DuelStarts[];
  /** For each battle: its number in its duel × the number of opponents + its opponent. */
  private readonly order: Int32Array;
  private latest: Duellist | undefined;

  constructor(strategy: Strategy, opponents: readonly Strategy[], options: DuelOptions) {
    if (opponents.length === 0) {
      throw new InputError("no-opponents", { en: "give at least one opponent", it: "serve almeno un avversario" });
    }
    const { ground, levels } = groundFor(options);
    this.ground = ground;
    this.level = levels[0];
    this.rivals = opponents.map((opponent) => ground.enlist(opponent, levels[1]));
    this.starts = this.rivals.map((rival) => ground.startsFor({ hasChance: usesChance(strategy) }, rival));
    this.courts = this.starts.map((starts) => ground.court(starts, levels));
    this.margin = Math.max(...this.starts.map(({ exact, count }) => (exact ? 0 : marginOfSample(count))));
    this.count = this.starts.reduce((sum, { count }) => sum + count, 0);
    this.order = new Int32Array(this.count);
    const random = seededRandom(options.seed ?? DEFAULT_SEED, SHUFFLING);
    let placed = 0;
    for (const [opponent, { count }] of this.starts.entries()) {
      for (let battle = 0; battle < count; battle++) {
        const place = random.below(++placed);
        this.order[placed - 1] = this.order[place] as number;
        this.order[place] = battle * opponents.length + opponent;
      }
    }
  }

  /** From now on, this strategy plays. It takes over the memory of the one before. */
  enlist(strategy: Strategy): Program {
    this.latest = this.ground.enlist(strategy, this.level, this.latest);
    this.host(this.latest.program);
    return this.latest.program;
  }

  host(driver: Driver): void {
    for (const [opponent, court] of this.courts.entries()) court.host(driver, at(this.rivals, opponent).program);
  }

  play(battle: number, observer?: Observer): number {
    const { courts } = this;
    const code = this.order[battle] as number;
    const court = courts[code % courts.length] as Court;
    const outcome = court.play((code / courts.length) | 0, observer);
    this.cause = court.cause;
    return outcome;
  }

  /** What winning a battle, rather than losing it, adds to the score. */
  weightOf(battle: number): number {
    const { starts } = this;
    return 1 / (starts.length * (starts[(this.order[battle] as number) % starts.length] as DuelStarts).count);
  }

  meeting(battle: number): Meeting {
    const code = at(this.order, battle);
    const opponent = code % this.starts.length;
    const number = Math.floor(code / this.starts.length);
    return { opponent, ...duelBattle(this.ground.field, at(this.starts, opponent), number) };
  }

  /** The mean of the shares that each duel would give. */
  scoreOf(outcomes: Outcomes): number {
    const { starts, order } = this;
    const shares = starts.map((_, opponent) =>
      shareOf(
        resultOf(
          outcomes.filter((__, battle) => (order[battle] as number) % starts.length === opponent),
          true,
        ),
      ),
    );
    return shares.reduce((sum, share) => sum + share, 0) / starts.length;
  }
}

/** A stream of the seed that no duel uses. */
const SHUFFLING = 100;
