import { requireSeed } from "../base/random.ts";
import { type DuelStarts, duelStarts } from "./duel-starts.ts";
import { Arena } from "./engine/arena.ts";
import { fight, lead } from "./engine/fight.ts";
import { Program } from "./engine/program.ts";
import type { Tally } from "./engine/tally.ts";
import { Tank } from "./engine/tank.ts";
import { type Terrain, terrainOf } from "./engine/terrain.ts";
import type { Field } from "./field.ts";
import type { Settings } from "./figures.ts";
import { type Strategy, usesChance } from "./language/strategy.ts";
import { luckOf } from "./start.ts";

/** A strategy made ready for one ground. It learns positions as it plays, so it must meet only one level of rival. */
export interface Duellist {
  readonly program: Program;
  readonly level: number;
  readonly hasChance: boolean;
}

/** For each battle of a duel: 1 if A won, 0 for a draw, −1 if A lost. */
export type Outcomes = Int8Array;

/** A field and its settings, made ready for many duels. */
export class DuelGround {
  readonly field: Field;
  readonly settings: Settings;
  private readonly seed: number;
  private readonly terrain: Terrain;
  private readonly startsByChance = new Map<boolean, DuelStarts>();

  constructor(field: Field, settings: Settings, seed: number) {
    this.field = field;
    this.settings = settings;
    this.seed = requireSeed(seed);
    this.terrain = terrainOf(field);
  }

  enlist(strategy: Strategy, level: number): Duellist {
    const program = new Program(strategy, this.settings).rememberPositions(this.terrain.squares);
    return { program, level, hasChance: usesChance(strategy) };
  }

  /** Every start, unless one of these duellists needs a sample. */
  startsFor(...duellists: readonly Duellist[]): DuelStarts {
    const hasChance = duellists.some((duellist) => duellist.hasChance);
    const starts = this.startsByChance.get(hasChance) ?? duelStarts(this.field, hasChance, this.seed);
    this.startsByChance.set(hasChance, starts);
    return starts;
  }

  /** `tally` counts A's rules. */
  play(a: Duellist, b: Duellist, starts: DuelStarts, tally?: Tally): Outcomes {
    const outcomes = new Int8Array(starts.count);
    this.playSeating([a, b], 0, starts, outcomes, tally);
    this.playSeating([b, a], 1, starts, outcomes, tally);
    return outcomes;
  }

  private playSeating(
    seated: readonly [Duellist, Duellist],
    seatOfA: number,
    { count, poses, seeds }: DuelStarts,
    outcomes: Outcomes,
    tally: Tally | undefined,
  ): void {
    const first = new Tank(0, seated[0].level);
    const second = new Tank(1, seated[1].level);
    const arena = new Arena(this.terrain, this.settings, [first, second]);
    const drivers = [seated[0].program, seated[1].program];
    const start = [0, 0];
    for (let battle = (seatOfA * count) / 2; battle < ((seatOfA + 1) * count) / 2; battle++) {
      start[0] = poses[2 * battle] as number;
      start[1] = poses[2 * battle + 1] as number;
      arena.reset(start);
      if (seeds) for (const tank of arena.tanks) tank.luck = luckOf(seeds[battle] as number, tank.seat + 1);
      tally?.begin(seatOfA);
      fight(arena, drivers, tally);
      outcomes[battle] = Math.sign(seatOfA === 0 ? lead(first, second) : lead(second, first));
    }
  }
}
