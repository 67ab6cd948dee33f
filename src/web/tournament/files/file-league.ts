import type { ExampleQuery, HeadToHead, TournamentDuel } from "../../../api/tournaments.ts";
import { at } from "../../../base/errors.ts";
import { playExample } from "../../../shared/tournament/example.ts";
import { finalAmong, OUTCOMES } from "../../../shared/tournament/final.ts";
import type { ByOutcome, Progress, Slice } from "../../../shared/tournament/slice.ts";
import { distinctNames } from "../../../tanks/battle/narrate.ts";
import { Batches } from "../../../tanks/duel/batches.ts";
import { type Score, sumScores } from "../../../tanks/duel/duel.ts";
import { type LeagueResult, leagueResult, setUpLeague } from "../../../tanks/duel/league.ts";
import { isMixed } from "../../../tanks/duel/starts.ts";
import { type Field, printField } from "../../../tanks/field/field.ts";
import { usesChance } from "../../../tanks/language/strategy.ts";
import type { Entrant } from "./entrants.ts";

/** How long a worker plays between two reports. */
const SLICE_MS = 200;

/** One tank's duels with all those after it, on one field. */
export interface Batch extends Slice {
  readonly index: number;
}

/** How far each batch has got. */
export type Played = readonly Progress[];

const scoreOf = ([wins, draws, losses]: ByOutcome<number>): Score => ({ wins, draws, losses });

/** A league cut into batches, as a server cuts a tournament, and the results that can be read from them. */
export class FileLeague {
  /** With no two names the same. */
  readonly tanks: readonly Entrant[];
  readonly fields: readonly Field[];
  readonly level: number;
  readonly batches: readonly Batch[];
  readonly #batches: Batches;
  readonly #order: readonly number[];

  /** With no fields, it is played on the default one. */
  constructor(entries: readonly Entrant[], fields: readonly Field[], level: number) {
    const names = distinctNames(entries.map(({ name }) => name));
    this.tanks = entries.map(({ source }, index) => ({ name: at(names, index), source }));
    const setup = setUpLeague(this.#entrants(), { level, fields: fields.length > 0 ? fields : undefined });
    const { order } = setup;
    [this.fields, this.level, this.#batches, this.#order] = [setup.fields, level, new Batches(setup), order];
    const terms = { level, isMixed: isMixed(setup.strategies.map(usesChance)), milliseconds: SLICE_MS };
    const sources = entries.map(({ source }) => source);
    this.batches = setup.fields.map(printField).flatMap((field, position) =>
      sources.slice(0, -1).map((entrant, a) => ({
        ...terms,
        index: this.#batchOf(position, a),
        field,
        entrant,
        rivals: sources.slice(a + 1),
        reversed: order.slice(a + 1).map((rival) => rival < at(order, a)),
        progress: { scores: [], examples: [], duels: 0, played: 0 },
      })),
    );
  }

  unfinished(played: Played): Batch[] {
    return this.batches
      .map((batch) => ({ ...batch, progress: at(played, batch.index) }))
      .filter(({ progress, rivals }) => progress.duels < rivals.length);
  }

  progress(played: Played): { done: number; total: number } {
    return { done: played.reduce((sum, progress) => sum + progress.played, 0), total: this.#batches.battles };
  }

  /** Of the duels that are over. */
  result(played: Played): LeagueResult {
    const scores = this.tanks.map((_, a) => sumScores(this.tanks.map((_, b) => this.#score(played, a, b))));
    return leagueResult(this.#entrants(), this.#batches, [scores]);
  }

  headToHead(played: Played, field?: number): HeadToHead {
    const rows = this.tanks.map((_, a) =>
      this.tanks.slice(a + 1).map((_, after) => this.#score(played, a, a + 1 + after, field)),
    );
    const triangle = (count: keyof Score): number[][] => rows.map((row) => row.map((score) => score[count]));
    return { wins: triangle("wins"), draws: triangle("draws"), losses: triangle("losses") };
  }

  duel(played: Played, a: number, b: number): TournamentDuel {
    return { fields: this.#byField(played, "scores", a, b).map((score) => (score ? scoreOf(score) : null)) };
  }

  /** A replay file with `a` first, and both strategies: whoever watches has the files. */
  replay(played: Played, a: number, b: number, { field, outcome, example }: Required<ExampleQuery>): string {
    const examples = at(this.#byField(played, "examples", a, b), field) ?? [];
    const { field: source, level, isMixed } = at(this.batches, this.#batchOf(field, 0));
    const reversed = at(this.#order, b) < at(this.#order, a);
    const tanks = (reversed ? [b, a] : [a, b]).map((index) => ({ ...at(this.tanks, index), shown: true }));
    const battle = at(at(examples, OUTCOMES.indexOf(outcome)), example);
    return playExample({ field: source, level, isMixed, tanks, battle, reversed });
  }

  final(played: Played, champion: number, second: number): string {
    return this.replay(played, champion, second, finalAmong(this.#byField(played, "scores", champion, second)));
  }

  #entrants(): { name: string; strategy: string }[] {
    return this.tanks.map(({ name, source }) => ({ name, strategy: source }));
  }

  #batchOf(field: number, entrant: number): number {
    return field * (this.tanks.length - 1) + entrant;
  }

  #score(played: Played, a: number, b: number, only?: number): Score {
    const scores = a === b ? [] : this.#byField(played, "scores", a, b);
    return sumScores(scores.flatMap((score, field) => (score && (only ?? field) === field ? scoreOf(score) : [])));
  }

  /** From a's side; undefined where the duel is not over. */
  #byField<Key extends "scores" | "examples">(
    played: Played,
    key: Key,
    a: number,
    b: number,
  ): (Progress[Key][number] | undefined)[] {
    const rival = Math.abs(a - b) - 1;
    return this.fields.map((_, field) => {
      const progress = at(played, this.#batchOf(field, Math.min(a, b)));
      const found = rival < progress.duels ? progress[key][rival] : undefined;
      return found && a > b ? ([...found].reverse() as typeof found) : found;
    });
  }
}
