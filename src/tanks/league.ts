import { at, InputError } from "../base/errors.ts";
import { refuseUnknownKeys } from "../base/suggest.ts";
import { DEFAULT_SEED } from "./battle.ts";
import { type DuelResult, pointsOf, resultOf, type Score, sumScores } from "./duel.ts";
import { DuelGround } from "./duel-ground.ts";
import { isMixed } from "./duel-starts.ts";
import type { Field } from "./field.ts";
import { figuresAt, SETTING_KEYS, type Settings, settingsFrom } from "./figures.ts";
import { defaultField } from "./house/fields.ts";
import { finish, type OnProgress } from "./jobs.ts";
import { asStrategy } from "./language/parse.ts";
import { type Strategy, usesChance } from "./language/strategy.ts";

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
  refuseUnknownKeys(options, ["fields", "level", "seed", "onProgress", ...SETTING_KEYS]);
  const { fields = [defaultField(2)], level = 1, seed = DEFAULT_SEED, onProgress } = options;
  if (entrants.length < 2 || fields.length === 0) {
    throw new InputError("empty-league", {
      en: "a league needs at least two strategies and one field",
      it: "un campionato richiede almeno due strategie e un campo",
    });
  }
  figuresAt(level);
  const strategies = entrants.map(({ strategy }) => asStrategy(strategy));
  const table = new LeagueTable(entrants.map(({ name }) => name));
  const chances = strategies.map(usesChance);
  const grounds = fields.map((field) => new DuelGround(field, settingsFrom(options), seed, isMixed(chances)));
  const pairs = chances.flatMap((_, a) => chances.slice(a + 1).map((_, offset) => ({ a, b: a + 1 + offset })));
  let total = 0;
  for (const ground of grounds) {
    for (const { a, b } of pairs) total += ground.startsFor({ hasChance: at(chances, a) || at(chances, b) }).count;
  }
  let done = 0;
  for (const ground of grounds) {
    const duellists = strategies.map((strategy) => ground.enlist(strategy, level));
    for (const { a, b } of pairs) {
      const [one, other] = [at(duellists, a), at(duellists, b)];
      const starts = ground.startsFor(one, other);
      const outcomes = finish(ground.playing(one, other, starts), (played) => onProgress?.(done + played, total));
      table.add(a, b, resultOf(outcomes, starts.exact));
      done += starts.count;
    }
  }
  return table.result();
}

/** Adds up duels, in any order. */
export class LeagueTable {
  private readonly standings: Standing[];
  private margin = 0;

  constructor(names: readonly string[]) {
    this.standings = names.map((name) => ({ name, wins: 0, draws: 0, losses: 0 }));
  }

  add(a: number, b: number, { margin = 0, wins, draws, losses }: DuelResult): void {
    this.margin = Math.max(this.margin, margin);
    this.credit(a, { wins, draws, losses });
    this.credit(b, { wins: losses, draws, losses: wins });
  }

  result(): LeagueResult {
    const standings = this.standings.toSorted((one, other) => pointsOf(other) - pointsOf(one));
    return this.margin === 0 ? { exact: true, standings } : { exact: false, margin: this.margin, standings };
  }

  private credit(index: number, score: Score): void {
    const standing = at(this.standings, index);
    this.standings[index] = { name: standing.name, ...sumScores([standing, score]) };
  }
}
