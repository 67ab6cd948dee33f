import { parseField } from "../../tanks/arena/field.ts";
import { DEFAULT_SETTINGS } from "../../tanks/arena/settings.ts";
import { DEFAULT_SEED } from "../../tanks/battle/battle.ts";
import { DuelGround, type Duellist } from "../../tanks/duel/ground.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { testsOf } from "../../tanks/language/strategy.ts";

/** Two batches' worth, at a quarter of a megabyte each. */
const MOST_ENLISTED = 128;

export interface Enlisted extends Duellist {
  readonly tests: number;
}

/** Strategies made ready for one field and level. They play faster for the positions that they have already met. */
export class Roster {
  readonly ground: DuelGround;
  readonly field: string;
  readonly level: number;
  readonly isMixed: boolean;
  /** By source, least recently used first. */
  readonly #enlisted = new Map<string, Enlisted>();

  constructor(field: string, level: number, isMixed: boolean) {
    this.ground = new DuelGround(parseField(field), DEFAULT_SETTINGS, DEFAULT_SEED, isMixed);
    this.isMixed = isMixed;
    this.field = field;
    this.level = level;
  }

  enlist(source: string): Enlisted {
    const enlisted = this.#enlisted.get(source) ?? this.#compile(source);
    this.#enlisted.delete(source);
    this.#enlisted.set(source, enlisted);
    const [oldest = source] = this.#enlisted.keys();
    if (this.#enlisted.size > MOST_ENLISTED) this.#enlisted.delete(oldest);
    return enlisted;
  }

  #compile(source: string): Enlisted {
    const strategy = parseStrategy(source);
    return { ...this.ground.enlist(strategy, this.level), tests: testsOf(strategy).length };
  }
}

let latest: Roster | undefined;

/** A thread keeps its roster from one slice to the next, for as long as it fits. */
export function rosterFor(field: string, level: number, isMixed: boolean): Roster {
  if (latest?.field !== field || latest.level !== level || latest.isMixed !== isMixed) {
    latest = new Roster(field, level, isMixed);
  }
  return latest;
}
