import type { HeadToHead, Tournament, TournamentEntrant } from "../../api/tournaments.ts";
import type { Language } from "../../base/language.ts";
import { type Cell, printSheet } from "../../shared/csv.ts";
import { pointsOf, type Score, shareOf } from "../../tanks/duel/duel.ts";

export interface Placing extends Score, TournamentEntrant {
  /** In the tournament's `entrants`. */
  readonly index: number;
  /** In the standings, from 0. */
  readonly position: number;
  /** From 1; tanks on equal points share one. */
  readonly rank: number;
}

export type Results = Pick<Tournament, "status" | "entrants" | "standings">;

export const battlesIn = ({ wins, draws, losses }: Score): number => wins + draws + losses;

/** Until the end, points would favour those whose duels came first, so it is the share of those that they could have. */
export function meritOf(score: Score, status: Tournament["status"]): number {
  if (status === "finished") return pointsOf(score);
  return battlesIn(score) > 0 ? shareOf(score) : -1;
}

/** Best first. Equals go by their tanks' names, since the order of entry is often the register's. */
export function placingsOf({ status, entrants, standings }: Results): Placing[] {
  const byName = new Map(entrants.map((entrant, index) => [entrant.name, { ...entrant, index }]));
  const lead = (one: Score, other: Score): number => meritOf(one, status) - meritOf(other, status);
  const ordered = [...standings].sort((one, other) => lead(other, one) || one.name.localeCompare(other.name, "en"));
  const placings: Placing[] = [];
  for (const standing of ordered) {
    const entrant = byName.get(standing.name);
    if (!entrant) continue;
    const [above, position] = [placings.at(-1), placings.length];
    const rank = above && lead(above, standing) === 0 ? above.rank : position + 1;
    placings.push({ ...entrant, ...standing, position, rank });
  }
  return placings;
}

/** The tanks that share each place, best first. */
export function placesIn(placings: readonly Placing[]): Placing[][] {
  const ranks = [...new Set(placings.map(({ rank }) => rank))];
  return ranks.map((rank) => placings.filter((placing) => placing.rank === rank));
}

/** From `a`'s side; undefined until the two have played. */
export function scoreBetween(table: HeadToHead, a: number, b: number): Score | undefined {
  const read = (triangle: number[][]): number => triangle[Math.min(a, b)]?.[Math.abs(a - b) - 1] ?? 0;
  const [wins, losses] = a < b ? [table.wins, table.losses] : [table.losses, table.wins];
  const score = { wins: read(wins), draws: read(table.draws), losses: read(losses) };
  return battlesIn(score) > 0 ? score : undefined;
}

/** In English, the headings are those of `standings.csv`. */
const COLUMNS: readonly { readonly en: string; readonly it: string; readonly of: (placing: Placing) => Cell }[] = [
  { en: "place", it: "Posto", of: ({ rank }) => rank },
  { en: "name", it: "Carro", of: ({ name }) => name },
  { en: "real_name", it: "Nome vero", of: ({ realName }) => realName },
  { en: "wins", it: "Vinte", of: ({ wins }) => wins },
  { en: "draws", it: "Pari", of: ({ draws }) => draws },
  { en: "losses", it: "Perse", of: ({ losses }) => losses },
  { en: "points", it: "Punti", of: pointsOf },
  { en: "class", it: "Classe", of: ({ className }) => className },
];

export function standingsSheet(placings: readonly Placing[], language: Language): string {
  const columns = COLUMNS.filter(({ of }) => placings.some((placing) => of(placing) !== undefined));
  const rows = placings.map((placing) => columns.map(({ of }) => of(placing)));
  return printSheet([columns.map((column) => column[language]), ...rows], language);
}
