import { at } from "../../base/errors.ts";
import { marginOfSample, seededRandom } from "../../base/random.ts";
import { type Matchup, type MatchupBattle, mean, seriesOf } from "../duel/matchup.ts";
import type { Outcomes, Series } from "../duel/series.ts";
import { battleStart, SAMPLE_SIZE } from "../duel/starts.ts";
import type { Observer } from "../engine/fight.ts";
import type { Driver, Program } from "../engine/program.ts";

/** A stream of the seed that no duel uses. */
const SHUFFLING = 100;

/** All of a strategy's battles in a matchup, in a shuffled order, so that any first few are a fair sample. */
export class Schedule {
  /** Field by field, and lineup by lineup. */
  readonly series: readonly Series[];
  readonly count: number;
  /** Of a share; 0 if every duel is exact. */
  readonly margin: number;
  /** By battle: what winning it, rather than losing it, adds to the score. */
  readonly weights: Float64Array;
  readonly battlesBetweenPauses: number;
  readonly byField: readonly (readonly Series[])[];
  /** By battle: its series, and its number there. */
  private readonly seriesIndexes: Int32Array;
  private readonly numbers: Int32Array;

  constructor(program: Program, matchup: Matchup) {
    this.byField = seriesOf(matchup, program);
    this.series = this.byField.flat();
    this.margin = this.series.every(({ starts }) => starts.exact) ? 0 : marginOfSample(SAMPLE_SIZE);
    this.count = this.series.reduce((sum, { starts }) => sum + starts.count, 0);
    this.battlesBetweenPauses = this.series.reduce(
      (least, each) => Math.min(least, each.battlesBetweenPauses),
      this.count,
    );
    const [indexes, numbers] = [new Int32Array(this.count), new Int32Array(this.count)];
    const random = seededRandom(matchup.seed, SHUFFLING);
    let placed = 0;
    for (const [index, { starts }] of this.series.entries()) {
      for (let number = 0; number < starts.count; number++, placed++) {
        const place = random.below(placed + 1);
        indexes[placed] = indexes[place] as number;
        numbers[placed] = numbers[place] as number;
        indexes[place] = index;
        numbers[place] = number;
      }
    }
    const weights = this.byField.flatMap((onField) =>
      onField.map(({ starts }) => 1 / (this.byField.length * onField.length * starts.count)),
    );
    this.weights = new Float64Array(this.count).map((_, battle) => weights[indexes[battle] as number] as number);
    this.seriesIndexes = indexes;
    this.numbers = numbers;
  }

  seriesOf(battle: number): Series {
    return this.series[this.seriesIndexes[battle] as number] as Series;
  }

  /** The driver may draw a `chance` only if the program that the schedule was made for does. */
  play(battle: number, driver: Driver, observer?: Observer): number {
    const series = this.seriesOf(battle);
    series.own.driver = driver;
    return series.play(this.numbers[battle] as number, observer);
  }

  playFrom(battle: number, driver: Driver, saved: Int32Array, from: number): number {
    const series = this.seriesOf(battle);
    series.own.driver = driver;
    return series.playFrom(this.numbers[battle] as number, saved, from);
  }

  /** Of each series, the first battle whose outcome rises: from a loss to a win if any does, and those first. */
  turnedBy(changes: Int8Array): MatchupBattle[] {
    const found = new Map<Series, number>();
    for (const rise of [2, 1]) {
      for (let battle = changes.indexOf(rise); battle >= 0; battle = changes.indexOf(rise, battle + 1)) {
        if (!found.has(this.seriesOf(battle))) found.set(this.seriesOf(battle), battle);
      }
    }
    return [...found.values()].map((battle) => this.battleAt(battle));
  }

  private battleAt(battle: number): MatchupBattle {
    const series = this.seriesOf(battle);
    const field = this.byField.findIndex((onField) => onField.includes(series));
    const lineup = at(this.byField, field).indexOf(series);
    return { field, lineup, ...battleStart(series.state.terrain, series.starts, at(this.numbers, battle)) };
  }

  /** Puts the outcomes of each series in the shuffled order. */
  shuffle(bySeries: readonly Outcomes[]): Outcomes {
    const { seriesIndexes, numbers } = this;
    return new Int8Array(this.count).map(
      (_, battle) => (bySeries[seriesIndexes[battle] as number] as Outcomes)[numbers[battle] as number] as number,
    );
  }

  /** Each field's score, to the last digit as its duels would give it. */
  fieldScores(outcomes: Outcomes): number[] {
    const points = new Float64Array(this.series.length);
    for (let battle = 0; battle < this.count; battle++) {
      (points[this.seriesIndexes[battle] as number] as number) += ((outcomes[battle] as number) + 1) / 2;
    }
    let index = 0;
    return this.byField.map((onField) => mean(onField.map(({ starts }) => at(points, index++) / starts.count)));
  }
}
