import { requireSeed } from "../../base/random.ts";
import { Arena } from "../arena/arena.ts";
import type { Field } from "../arena/field.ts";
import type { Settings } from "../arena/settings.ts";
import { luckOf } from "../arena/start.ts";
import { lead, Tank } from "../arena/tank.ts";
import { type Terrain, terrainOf } from "../arena/terrain.ts";
import type { Cause } from "../engine/fight.ts";
import { fight } from "../engine/fight.ts";
import { Program } from "../engine/program.ts";
import type { Tally } from "../engine/tally.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";
import { finish, type Job } from "./jobs.ts";
import { type DuelStarts, duelStarts } from "./starts.ts";

/** A strategy made ready for one ground. It learns positions as it plays, so it must meet only one level of rival. */
export interface Duellist {
  readonly program: Program;
  readonly level: number;
  readonly hasChance: boolean;
}

/** For each battle of a duel: 1 if A won, 0 for a draw, −1 if A lost. */
export type Outcomes = Int8Array;

/** How many battles were ended by a shot or a bomb, by the tide, and by the turn limit. */
export type Endings = Record<Cause, number>;

export const noEndings = (): Endings => ({ fire: 0, water: 0, limit: 0 });

const BATTLES_BETWEEN_PAUSES = 256;

export interface Part {
  /** The battles to play, by their number in the duel; all by default. `to` is left out. */
  readonly from?: number;
  readonly to?: number;
  /** Counts A's rules. */
  readonly tally?: Tally;
  /** Is added to. */
  readonly endings?: Endings;
}

/** Some battles of a duel, all in one seating. */
interface Stretch {
  readonly seatOfA: number;
  readonly from: number;
  /** One for each battle to play. */
  readonly outcomes: Outcomes;
  readonly tally: Tally | undefined;
  readonly endings: Endings;
}

/** A field and its settings, made ready for many duels. */
export class DuelGround {
  readonly field: Field;
  readonly settings: Settings;
  private readonly seed: number;
  private readonly inMixedLeague: boolean;
  private readonly terrain: Terrain;
  private readonly startsByChance = new Map<boolean, DuelStarts>();

  constructor(field: Field, settings: Settings, seed: number, inMixedLeague = false) {
    this.inMixedLeague = inMixedLeague;
    this.field = field;
    this.settings = settings;
    this.seed = requireSeed(seed);
    this.terrain = terrainOf(field);
  }

  enlist(strategy: Strategy, level: number, retired?: Duellist): Duellist {
    const program = new Program(strategy).rememberPositions(this.terrain.squares, retired?.program);
    return { program, level, hasChance: usesChance(strategy) };
  }

  /** Every start, unless one of these duellists needs a sample. */
  startsFor(...duellists: readonly Pick<Duellist, "hasChance">[]): DuelStarts {
    const hasChance = duellists.some((duellist) => duellist.hasChance);
    const starts =
      this.startsByChance.get(hasChance) ?? duelStarts(this.field, hasChance, this.seed, this.inMixedLeague);
    this.startsByChance.set(hasChance, starts);
    return starts;
  }

  play(a: Duellist, b: Duellist, starts: DuelStarts, part?: Part): Outcomes {
    return finish(this.playing(a, b, starts, part));
  }

  /** The same, with pauses. */
  *playing(a: Duellist, b: Duellist, starts: DuelStarts, part: Part = {}): Job<Outcomes> {
    const { from: first = 0, to: end = starts.count, tally, endings = noEndings() } = part;
    const all = new Int8Array(end - first);
    const half = starts.count / 2;
    for (let from = first; from < end; ) {
      const seatOfA = from < half ? 0 : 1;
      const to = Math.min(from + BATTLES_BETWEEN_PAUSES, (seatOfA + 1) * half, end);
      const outcomes = all.subarray(from - first, to - first);
      this.playStretch(seatOfA === 0 ? [a, b] : [b, a], { seatOfA, from, outcomes, tally, endings }, starts);
      yield to - from;
      from = to;
    }
    return all;
  }

  private playStretch(
    seated: readonly [Duellist, Duellist],
    { seatOfA, from, outcomes, tally, endings }: Stretch,
    { poses, seeds }: DuelStarts,
  ): void {
    const first = new Tank(0, seated[0].level);
    const second = new Tank(1, seated[1].level);
    const arena = new Arena(this.terrain, this.settings, [first, second]);
    const drivers = [seated[0].program, seated[1].program];
    const start = [0, 0];
    for (let battle = from; battle < from + outcomes.length; battle++) {
      start[0] = poses[2 * battle] as number;
      start[1] = poses[2 * battle + 1] as number;
      arena.reset(start);
      if (seeds) for (const tank of arena.tanks) tank.luck = luckOf(seeds[battle] as number, tank.seat + 1);
      tally?.begin(seatOfA);
      const cause = fight(arena, drivers, tally);
      if (cause === "fire") endings.fire++;
      else if (cause === "limit") endings.limit++;
      else endings.water++;
      outcomes[battle - from] = Math.sign(seatOfA === 0 ? lead(first, second) : lead(second, first));
    }
  }
}
