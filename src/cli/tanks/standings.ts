import { stringify } from "csv-stringify/sync";
import { pointsOf, shareOf } from "../../tanks/duel/duel.ts";
import type { Standing } from "../../tanks/duel/league.ts";
import { type Output, printable } from "../output.ts";
import { printTable } from "../table.ts";

export function standingsAsCsv(standings: readonly Standing[]): string {
  const columns = ["name", "wins", "draws", "losses"];
  const rows = standings.map((standing) => ({ ...standing, name: printable(standing.name) }));
  return stringify(rows, { header: true, columns, escape_formulas: true });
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
