import { pointsOf, sumScores } from "../../tanks/duel/duel.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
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
  if (output.wantsJson) return output.json({ exact, standings, ...sampleKeys(result, seed) });

  const { showStandings, standingsAsCsv } = await import("./standings.ts");
  const method = describeMethod(result, pointsOf(sumScores(standings)), output, seed);
  if (flags.csv) {
    process.stdout.write(standingsAsCsv(standings));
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
