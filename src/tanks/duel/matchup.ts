import { at, InputError } from "../../base/errors.ts";
import { requireSeed, seededRandom } from "../../base/random.ts";
import { DEFAULT_SEED } from "../battle/battle.ts";
import type { Program } from "../engine/program.ts";
import type { Field } from "../field/field.ts";
import { requireTankCount, type Settings, settingsFrom } from "../field/settings.ts";
import { requireSeats } from "../field/start.ts";
import { defaultField } from "../house/fields.ts";
import { builtInStrategy, rivalsOn } from "../house/strategies.ts";
import type { Strategy } from "../language/strategy.ts";
import { DUEL_KEYS, type DuelOptions, levelsIn } from "./duel.ts";
import { Duels, fighterOf } from "./duels.ts";
import type { Fighter, Series } from "./series.ts";
import { type BattleStart, meleeStarts, SAMPLE_SIZE } from "./starts.ts";

export interface Opponent {
  readonly name: string;
  readonly strategy: Strategy;
  /** In the place of the matchup's. */
  readonly level?: number;
}

/** Those who meet a strategy at once: one in a duel, and several in a melee. */
export type Lineup = readonly Opponent[];

/**
 * Where a strategy is measured, and against whom, as plain data that can go to another thread. A score is the mean
 * over each field's lineups, and then over the fields.
 */
export interface Matchup {
  readonly fields: readonly { readonly field: Field; readonly lineups: readonly Lineup[] }[];
  /** The strategy's, and its opponents'. */
  readonly levels: readonly [number, number];
  readonly seed: number;
  readonly settings: Settings;
}

/** One battle of a matchup, to be watched. Its field and its lineup are given by their places there. */
export interface MatchupBattle extends BattleStart {
  readonly field: number;
  readonly lineup: number;
}

export interface MatchupOptions extends DuelOptions {
  /** Several, in the place of `field`. Each weighs the same. */
  readonly fields?: readonly Field[];
  /** In each battle; 2 by default. With more, the result is a seeded sample of melees. */
  readonly tanks?: number;
}

export const MATCHUP_KEYS = [...DUEL_KEYS, "fields", "tanks"];

const house = new Map<string, Opponent>();

/** The house tanks that matter on a field. */
export function houseOpponents(field: Field): Opponent[] {
  return rivalsOn(field).map((name) => {
    const opponent = house.get(name) ?? { name, strategy: builtInStrategy(name) };
    house.set(name, opponent);
    return opponent;
  });
}

/** In melees each opponent heads one lineup, and those after it in the list fill the other seats. */
export function matchupOf(
  options: MatchupOptions,
  opponents: readonly Opponent[] | ((field: Field) => readonly Opponent[]) = houseOpponents,
): Matchup {
  const { tanks = 2, seed = DEFAULT_SEED } = options;
  requireTankCount(tanks);
  if ((options.field && options.fields) || options.fields?.length === 0) {
    throw new InputError("field-count", {
      en: 'give either "field", or "fields" with at least one',
      it: 'indica "field", oppure "fields" con almeno un campo',
    });
  }
  const fields = (options.fields ?? [options.field ?? defaultField(tanks)]).map((field) => {
    requireSeats(field, tanks);
    const all = typeof opponents === "function" ? opponents(field) : opponents;
    if (all.length === 0) {
      throw new InputError("no-opponents", { en: "give at least one opponent", it: "serve almeno un avversario" });
    }
    const headedBy = (head: number): Lineup =>
      Array.from({ length: tanks - 1 }, (_, place) => at(all, (head + place) % all.length));
    return { field, lineups: all.map((_, head) => headedBy(head)) };
  });
  return { fields, levels: levelsIn(options), seed: requireSeed(seed), settings: settingsFrom(options) };
}

/** Streams of the seed that no duel uses, one for each lineup. */
const MELEE_STREAMS = 1000;

/** A program's battles, by field and by lineup. With `hasChance` they are a sample, even if it draws none itself. */
export function seriesOf(matchup: Matchup, program: Program, hasChance = program.readsLuck): Series[][] {
  const { fields, levels, seed, settings } = matchup;
  const fighters = new Map<Opponent, Fighter>();
  const fighterFor = (opponent: Opponent): Fighter => {
    const fighter = fighters.get(opponent) ?? fighterOf(opponent.strategy, opponent.level ?? levels[1]);
    fighters.set(opponent, fighter);
    return fighter;
  };
  return fields.map(({ field, lineups }) => {
    const duels = new Duels(field, settings, seed);
    return lineups.map((lineup, index) => {
      const all = [{ program, level: levels[0] }, ...lineup.map(fighterFor)];
      if (lineup.length === 1) return duels.series(all, hasChance ? duels.starts(true) : undefined);
      const random = seededRandom(seed, MELEE_STREAMS + index);
      return duels.series(all, meleeStarts(field, all.length, Math.ceil(SAMPLE_SIZE / lineups.length), random));
    });
  });
}

export const isMelee = ({ fields }: Matchup): boolean =>
  fields.some(({ lineups }) => lineups.some(({ length }) => length > 1));

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
