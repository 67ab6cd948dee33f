import type { HeadToHead, Tournament, TournamentEntrant } from "../../../api/tournaments.ts";
import type { Language } from "../../../base/language.ts";
import { pointsOf, type Score, shareOf } from "../../../tanks/duel/duel.ts";
import { formatNumber, formatPercent } from "../../ui/strings.ts";

export interface Placing extends Score, TournamentEntrant {
  /** In the tournament's `entrants`. */
  readonly index: number;
  /** In the standings, from 0. */
  readonly position: number;
  /** From 1; tanks on equal points share one. */
  readonly rank: number;
}

export function placingsOf({ entrants, standings }: Pick<Tournament, "entrants" | "standings">): Placing[] {
  const byName = new Map(entrants.map((entrant, index) => [entrant.name, { ...entrant, index }]));
  const placings: Placing[] = [];
  for (const standing of standings) {
    const entrant = byName.get(standing.name);
    if (!entrant) continue;
    const [above, position] = [placings.at(-1), placings.length];
    const rank = above && pointsOf(above) === pointsOf(standing) ? above.rank : position + 1;
    placings.push({ ...entrant, ...standing, position, rank });
  }
  return placings;
}

export const battlesIn = ({ wins, draws, losses }: Score): number => wins + draws + losses;

/** As a share, unless some have fought more battles than others: then only the points themselves explain the order. */
export function pointsWriter(placings: readonly Placing[], language: Language): (score: Score) => string {
  if (new Set(placings.map(battlesIn)).size === 1) return (score) => formatPercent(shareOf(score), language);
  return (score) => formatNumber(pointsOf(score), language, 1);
}

/** From `a`'s side; undefined until the two have played. */
export function scoreBetween(table: HeadToHead, a: number, b: number): Score | undefined {
  const read = (triangle: number[][]): number => triangle[Math.min(a, b)]?.[Math.abs(a - b) - 1] ?? 0;
  const [wins, losses] = a < b ? [table.wins, table.losses] : [table.losses, table.wins];
  const score = { wins: read(wins), draws: read(table.draws), losses: read(losses) };
  return battlesIn(score) > 0 ? score : undefined;
}

/** Out of 100, which only a clean sweep reaches, as only a whitewash is 0. */
export function wholePercent(share: number): number {
  return share <= 0 || share >= 1 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)));
}
