import { at, InputError } from "../../base/errors.ts";
import { refuseUnknownKeys } from "../../base/suggest.ts";
import { DEFAULT_SEED } from "../battle/battle.ts";
import type { Field } from "../field/field.ts";
import { figuresAt } from "../field/figures.ts";
import { SETTING_KEYS, type Settings, settingsFrom } from "../field/settings.ts";
import { defaultField } from "../house/fields.ts";
import { asStrategy } from "../language/parse.ts";
import { bareRules } from "../language/print.ts";
import type { Strategy } from "../language/strategy.ts";
import { Batches, type LeagueSetup } from "./batches.ts";
import { pointsOf, type Score, sumScores } from "./duel.ts";
import { finish, type OnProgress } from "./jobs.ts";

export interface LeagueEntrant {
  readonly name: string;
  readonly strategy: Strategy | string;
}

export interface LeagueOptions extends Partial<Settings> {
  /** Every pair duels on each; just `open` by default. */
  readonly fields?: readonly Field[];
  /** Everybody's level; 1 by default. */
  readonly level?: number;
  /** Used only by duels that are samples; 1 by default. */
  readonly seed?: number;
  readonly onProgress?: OnProgress;
}

export interface Standing extends Score {
  readonly name: string;
}

export interface LeagueResult {
  readonly exact: boolean;
  /** If it is not exact, the widest 95% margin of any of its duels. */
  readonly margin?: number;
  /** Best first, by wins + draws / 2. Equals keep the order given. */
  readonly standings: readonly Standing[];
}

export function league(entrants: readonly LeagueEntrant[], options: LeagueOptions = {}): LeagueResult {
  const batches = new Batches(setUpLeague(entrants, options));
  const scores = finish(batches.playing(), (done) => options.onProgress?.(done, batches.battles));
  return leagueResult(entrants, batches, [scores]);
}

export function setUpLeague(entrants: readonly LeagueEntrant[], options: LeagueOptions): LeagueSetup {
  refuseUnknownKeys(options, ["fields", "level", "seed", "onProgress", ...SETTING_KEYS]);
  const { fields = [defaultField(2)], level = 1, seed = DEFAULT_SEED } = options;
  if (entrants.length < 2 || fields.length === 0) {
    throw new InputError("empty-league", {
      en: "a league needs at least two strategies and one field",
      it: "un campionato richiede almeno due strategie e un campo",
    });
  }
  figuresAt(level);
  const given = entrants.map(({ strategy }) => asStrategy(strategy));
  const order = orderOfPlay(entrants.map(({ name }, index) => orderKey(at(given, index), name)));
  const strategies = [...given];
  for (const [index, number] of order.entries()) strategies[number] = at(given, index);
  return { strategies, order, fields, level, seed, settings: settingsFrom(options) };
}

/** Adds up what each thread has played. */
export function leagueResult(
  entrants: readonly LeagueEntrant[],
  { margin }: Batches,
  byThread: readonly (readonly Score[])[],
): LeagueResult {
  const standings = entrants
    .map(({ name }, index) => ({ name, ...sumScores(byThread.map((scores) => at(scores, index))) }))
    .sort((one, other) => pointsOf(other) - pointsOf(one));
  return margin === 0 ? { exact: true, standings } : { exact: false, margin, standings };
}

/** What an entrant is sorted by: its rules, in whatever language and with whatever comments, and then its name. */
export function orderKey(strategy: Strategy, name: string): string {
  return `${bareRules(strategy)}\0${name}`;
}

/**
 * Each entrant's number in the order of play. With `chance`, A against B is another sample than B against A,
 * so in a league the lower number is always A, and the order of entry changes nothing.
 */
export function orderOfPlay(keys: readonly string[]): number[] {
  const sorted = keys
    .map((key, given) => ({ key, given }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
  const numbers = keys.map(() => 0);
  for (const [number, { given }] of sorted.entries()) numbers[given] = number;
  return numbers;
}
