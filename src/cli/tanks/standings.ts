import { printCsv } from "../../shared/csv.ts";
import { pointsOf, shareOf } from "../../tanks/duel/duel.ts";
import type { Standing } from "../../tanks/duel/league.ts";
import { type Output, printable } from "../output.ts";
import { printTable } from "../table.ts";

export function standingsAsCsv(standings: readonly Standing[]): string {
  const rows = standings.map(({ name, wins, draws, losses }) => [printable(name), wins, draws, losses]);
  return printCsv([["name", "wins", "draws", "losses"], ...rows]);
}

export function showStandings(standings: readonly Standing[], output: Output): void {
  const rows = standings.map((standing) => [
    `${1 + standings.findIndex((other) => pointsOf(other) === pointsOf(standing))}`,
    printable(standing.name),
    ...[standing.wins, standing.draws, standing.losses].map((count) => output.number(count)),
    output.percent(shareOf(standing)),
  ]);
  printTable(
    output,
    [
      { title: "#", align: "right" },
      { title: { en: "Strategy", it: "Strategia" } },
      { title: { en: "Wins", it: "Vinte" }, align: "right" },
      { title: { en: "Draws", it: "Pari" }, align: "right" },
      { title: { en: "Losses", it: "Perse" }, align: "right" },
      { title: { en: "Score", it: "Punteggio" }, align: "right" },
    ],
    rows,
  );
}
