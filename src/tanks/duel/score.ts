import { Tally } from "../engine/tally.ts";
import type { Strategy } from "../language/strategy.ts";
import { type DuelOptions, type DuelResult, duelling, groundFor, shareOf } from "./duel.ts";
import type { Job } from "./jobs.ts";
import { type DuelBattle, duelBattle } from "./starts.ts";

export type Outcome = "win" | "draw" | "loss";
const OUTCOME_VALUES = { win: 1, draw: 0, loss: -1 } as const;

/** How many battles of each outcome are kept to be watched. */
const EXAMPLES = 12;

export interface OpponentScore extends DuelResult {
  /** Battles to watch, spread over all the starts with that outcome. */
  readonly examples: Readonly<Record<Outcome, readonly DuelBattle[]>>;
}

/** In the opponents' order. */
export type Scorecard = readonly OpponentScore[];

export function meanShare(card: Scorecard): number {
  return card.reduce((sum, score) => sum + shareOf(score), 0) / card.length;
}

/** Duels a strategy against each opponent. */
export function* scoreAgainst(
  strategy: Strategy,
  opponents: readonly Strategy[],
  options: DuelOptions,
): Job<Scorecard> {
  const { ground, levels } = groundFor(options);
  const mine = ground.enlist(strategy, levels[0]);
  const scores: OpponentScore[] = [];
  for (const opponent of opponents) {
    const rival = ground.enlist(opponent, levels[1]);
    const starts = ground.startsFor(mine, rival);
    const { outcomes, result } = yield* duelling(ground, [mine, rival], starts);
    const examplesOf = (outcome: Outcome): DuelBattle[] =>
      spread(indexesOf(outcomes, OUTCOME_VALUES[outcome])).map((battle) => duelBattle(ground.field, starts, battle));
    const examples = { win: examplesOf("win"), draw: examplesOf("draw"), loss: examplesOf("loss") };
    scores.push({ ...result, examples });
  }
  return scores;
}

/**
 * How often each rule fires in those duels, from 1; index 0 counts the turns on which none held.
 * Battles that are counted cannot share their turns, so the score does not wait for this.
 */
export function* firingsAgainst(
  strategy: Strategy,
  opponents: readonly Strategy[],
  options: DuelOptions,
): Job<number[]> {
  const { ground, levels } = groundFor(options);
  const mine = ground.enlist(strategy, levels[0]);
  const tally = new Tally(strategy.rules.length, ground.settings.turns);
  for (const opponent of opponents) {
    const rival = ground.enlist(opponent, levels[1]);
    yield* duelling(ground, [mine, rival], ground.startsFor(mine, rival), tally);
  }
  return [...tally.firings];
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
