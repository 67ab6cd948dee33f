import { requireSeed } from "../../base/random.ts";
import type { Field } from "../arena/field.ts";
import type { Settings } from "../arena/settings.ts";
import { type Terrain, terrainOf } from "../arena/terrain.ts";
import type { Cause } from "../engine/fight.ts";
import { Junctions } from "../engine/junctions.ts";
import { Program } from "../engine/program.ts";
import type { Tally } from "../engine/tally.ts";
import { type Strategy, usesChance } from "../language/strategy.ts";
import { Court } from "./court.ts";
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

export const BATTLES_BETWEEN_PAUSES = 256;

export interface Part {
  /** The battles to play, by their number in the duel; all by default. `to` is left out. */
  readonly from?: number;
  readonly to?: number;
  /** Counts A's rules. */
  readonly tally?: Tally;
  /** Is added to. */
  readonly endings?: Endings;
}

/** A field and its settings, made ready for many duels. */
export class DuelGround {
  readonly field: Field;
  readonly settings: Settings;
  private readonly seed: number;
  private readonly inMixedLeague: boolean;
  private readonly terrain: Terrain;
  private readonly startsByChance = new Map<boolean, DuelStarts>();
  /** They are large, so each duel hands its own on to the next. */
  private readonly spare: Junctions[] = [];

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
    const outcomes = new Int8Array(end - first);
    const junctions = this.spare.pop() ?? new Junctions();
    const court = this.court(starts, [a.level, b.level], junctions).host(a.program, b.program);
    // Not in the generator itself, which is compiled less well.
    const playStretch = (from: number, to: number): void => {
      for (let battle = from; battle < to; battle++) {
        tally?.begin(court.seatIn(battle));
        outcomes[battle - first] = court.play(battle, tally);
        if (court.cause === "fire") endings.fire++;
        else if (court.cause === "limit") endings.limit++;
        else endings.water++;
      }
    };
    for (let from = first; from < end; from += BATTLES_BETWEEN_PAUSES) {
      const to = Math.min(from + BATTLES_BETWEEN_PAUSES, end);
      playStretch(from, to);
      yield to - from;
    }
    this.spare.push(junctions);
    return outcomes;
  }

  court(starts: DuelStarts, levels: readonly [number, number], junctions = new Junctions()): Court {
    return new Court(this.terrain, this.settings, starts, levels, junctions);
  }
}
