import { at } from "../../../base/errors.ts";
import { type DuelResult, shareOf, sumResults } from "../../../tanks/duel/duel.ts";
import type { Matchup, MatchupBattle } from "../../../tanks/duel/matchup.ts";
import type { LineupScore, Outcome, Scorecard } from "../../../tanks/duel/score.ts";
import type { Rival } from "./use-matchup.ts";

/** A line of the score: one rival over all the fields, or the whole of a melee. */
export interface Row extends Pick<Rival, "name" | "title" | "summary"> {
  /** Where it is in the matchup. */
  readonly places: readonly Pick<MatchupBattle, "field" | "lineup">[];
}

export function rowsOf(heads: readonly Omit<Row, "places">[], matchup: Matchup): Row[] {
  return heads.map((head) => ({ ...head, places: placesOf(head.name, matchup) }));
}

function placesOf(name: string, { fields }: Matchup): Row["places"] {
  return fields.flatMap(({ lineups }, field) =>
    lineups.flatMap(([head], lineup) => (head?.name === name ? { field, lineup } : [])),
  );
}

export const isInRow = ({ field, lineup }: MatchupBattle, { places }: Row): boolean =>
  places.some((place) => place.field === field && place.lineup === lineup);

const scoresIn = ({ places }: Row, card: Scorecard): LineupScore[] =>
  places.map(({ field, lineup }) => at(at(card, field), lineup));

export const resultIn = (row: Row, card: Scorecard | undefined): DuelResult | undefined =>
  card && sumResults(scoresIn(row, card));

export const isBeaten = (result: DuelResult | undefined): boolean =>
  result !== undefined && result.wins > result.losses;

export const worstOutcome = ({ losses, draws }: DuelResult): Outcome =>
  losses > 0 ? "loss" : draws > 0 ? "draw" : "win";

/** Battles with the row's worst outcome, from the field where it scores least of those that have one. */
export function worstBattles(row: Row, card: Scorecard): readonly MatchupBattle[] {
  const scores = scoresIn(row, card).sort((one, other) => shareOf(one) - shareOf(other));
  const outcome = worstOutcome(sumResults(scores));
  return scores.map(({ examples }) => examples[outcome]).find(({ length }) => length > 0) ?? [];
}
