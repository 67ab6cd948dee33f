import { stringify } from "csv-stringify/sync";
import { pointsOf, shareOf, sumScores } from "../../tanks/duel.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import type { Standing } from "../../tanks/league.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { loadField, loadStrategy, type PlayOptions, settingsIn } from "./inputs.ts";
import { playOnThreads } from "./league-threads.ts";
import { describeMethod, sampleKeys } from "./method.ts";

interface LeagueFlags extends PlayOptions {
  readonly field?: string[];
  readonly level: number;
  readonly csv?: boolean;
  readonly threads?: number;
}

export async function league(names: readonly string[], flags: LeagueFlags): Promise<void> {
  const output = new Output(flags);
  const entrants = names.map(loadStrategy);
  const fields = (flags.field ?? [undefined]).map((field) => loadField(field));
  const { level, seed } = flags;
  const result = await withProgress((onProgress) =>
    playOnThreads(entrants, { fields, level, seed, onProgress, ...settingsIn(flags) }, flags.threads),
  );
  const { exact, standings } = result;
  const { wins, draws } = sumScores(standings);
  const method = describeMethod(result, wins + draws / 2, output, seed);
  if (output.wantsJson) {
    output.json({ exact, standings, ...sampleKeys(result, seed) });
  } else if (flags.csv) {
    const columns = ["name", "wins", "draws", "losses"];
    process.stdout.write(stringify([...standings], { header: true, columns, escape_formulas: true }));
    if (!exact) console.error(output.pick(method));
  } else {
    const titles = printable(fields.map((field) => fieldTitle(field, output.language)).join(", "));
    output.line({
      en: `League at level ${level}, on ${titles}\n`,
      it: `Campionato al livello ${level}, su ${titles}\n`,
    });
    showStandings(standings, output);
    output.line();
    output.line(method);
  }
}

function showStandings(standings: readonly Standing[], output: Output): void {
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
