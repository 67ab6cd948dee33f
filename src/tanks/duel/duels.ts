import { requireSeed } from "../../base/random.ts";
import { Program } from "../engine/program.ts";
import type { Field } from "../field/field.ts";
import type { Settings } from "../field/settings.ts";
import { terrainOf } from "../field/terrain.ts";
import type { Strategy } from "../language/strategy.ts";
import { type Fighter, Series } from "./series.ts";
import { duelStarts, type Starts } from "./starts.ts";

export const fighterOf = (strategy: Strategy, level: number): Fighter => ({ program: new Program(strategy), level });

/** A field and its settings, made ready for many duels. */
export class Duels {
  private readonly field: Field;
  private readonly settings: Settings;
  private readonly seed: number;
  private readonly inMixedLeague: boolean;
  private readonly startsByChance = new Map<boolean, Starts>();

  constructor(field: Field, settings: Settings, seed: number, inMixedLeague = false) {
    this.inMixedLeague = inMixedLeague;
    this.field = field;
    this.settings = settings;
    this.seed = requireSeed(seed);
  }

  /** Every start, unless one of these fighters needs a sample. */
  startsFor(...fighters: readonly Fighter[]): Starts {
    return this.starts(fighters.some(({ program }) => program.readsLuck));
  }

  starts(hasChance: boolean): Starts {
    const starts =
      this.startsByChance.get(hasChance) ?? duelStarts(this.field, hasChance, this.seed, this.inMixedLeague);
    this.startsByChance.set(hasChance, starts);
    return starts;
  }

  series(fighters: readonly Fighter[], starts = this.startsFor(...fighters)): Series {
    return new Series(terrainOf(this.field), this.settings, starts, fighters);
  }
}
