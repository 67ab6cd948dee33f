import type { Observer } from "../engine/fight.ts";
import { type Decision, Program } from "../engine/program.ts";
import type { Tank } from "../engine/tank.ts";
import type { Strategy } from "../language/strategy.ts";
import { type DuelResult, playingAll, shareOf } from "./duel.ts";
import type { Job } from "./jobs.ts";
import { type Matchup, type MatchupBattle, mean, seriesOf } from "./matchup.ts";
import { battleStart } from "./starts.ts";

export type Outcome = "win" | "draw" | "loss";
const OUTCOME_VALUES = { win: 1, draw: 0, loss: -1 } as const;

/** How many battles of each outcome are kept to be watched. */
const EXAMPLES = 12;

export interface LineupScore extends DuelResult {
  /** Battles to watch, spread over all the starts with that outcome. */
  readonly examples: Readonly<Record<Outcome, readonly MatchupBattle[]>>;
}

/** By field, and by lineup. */
export type Scorecard = readonly (readonly LineupScore[])[];

export function fieldShares(card: Scorecard): number[] {
  return card.map((scores) => mean(scores.map(shareOf)));
}

export function meanShare(card: Scorecard): number {
  return mean(fieldShares(card));
}

export function* scoring(strategy: Strategy, matchup: Matchup): Job<Scorecard> {
  const card: LineupScore[][] = [];
  for (const [field, onField] of seriesOf(matchup, new Program(strategy)).entries()) {
    const scores: LineupScore[] = [];
    card.push(scores);
    for (const [lineup, series] of onField.entries()) {
      const { outcomes, result } = yield* playingAll(series);
      const examplesOf = (outcome: Outcome): MatchupBattle[] =>
        spread(indexesOf(outcomes, OUTCOME_VALUES[outcome])).map((battle) => {
          return { field, lineup, ...battleStart(series.state.terrain, series.starts, battle) };
        });
      scores.push({
        ...result,
        examples: { win: examplesOf("win"), draw: examplesOf("draw"), loss: examplesOf("loss") },
      });
    }
  }
  return card;
}

/**
 * How often each rule fires in those battles, from 1; index 0 counts the turns on which none held.
 * Battles that are counted must each be played, so the score does not wait for this.
 */
export function* countingFirings(strategy: Strategy, matchup: Matchup): Job<number[]> {
  const tally = new Tally(strategy.rules.length, matchup.settings.turns);
  for (const series of seriesOf(matchup, new Program(strategy)).flat()) {
    for (let battle = 0; battle < series.starts.count; battle++) {
      tally.played = 0;
      series.play(battle, tally);
      if (battle % series.battlesBetweenPauses === 0) yield 0;
    }
  }
  return [...tally.firings];
}

/** Counts the first tank's rules, turns passed over included. */
class Tally implements Observer {
  readonly firings: Float64Array;
  /** Turns of the battle under way. */
  played = 0;
  /** The rule of each of them. */
  private readonly recent: Uint8Array;

  constructor(rules: number, turns: number) {
    this.firings = new Float64Array(rules + 1);
    this.recent = new Uint8Array(turns);
  }

  acted(tank: Tank, decision: Decision): void {
    if (tank.index !== 0) return;
    const rule = decision.rule ?? 0;
    this.recent[this.played++] = rule;
    (this.firings[rule] as number)++;
  }

  skipped(period: number, turns: number): void {
    for (let offset = 0; offset < period; offset++) {
      const rule = this.recent[this.played - period + offset] as number;
      (this.firings[rule] as number) += Math.ceil((turns - offset) / period);
    }
  }
}

function indexesOf(outcomes: Int8Array, value: number): number[] {
  const indexes: number[] = [];
  for (let index = outcomes.indexOf(value); index >= 0; index = outcomes.indexOf(value, index + 1)) indexes.push(index);
  return indexes;
}

/** From the middle of each stretch: the very first start is always a tank in a corner, facing the edge. */
function spread(battles: readonly number[]): number[] {
  const count = Math.min(EXAMPLES, battles.length);
  return Array.from(
    { length: count },
    (_, index) => battles[Math.floor(((index + 0.5) * battles.length) / count)] ?? 0,
  );
}
