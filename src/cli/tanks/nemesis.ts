import { at } from "../../base/errors.ts";
import { listOf } from "../../base/language.ts";
import { nemesis as breed } from "../../tanks/coach/nemesis.ts";
import { shareOf } from "../../tanks/duel/duel.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
import { loadStrategy, type MatchupFlags, matchupOptionsIn } from "./inputs.ts";
import { sampleKeys } from "./method.ts";

/** Prints a strategy file, with the result as its comment. */
export function nemesis(argument: string, flags: MatchupFlags): void {
  const output = new Output(flags);
  const { name, strategy } = loadStrategy(argument);
  const options = matchupOptionsIn(flags);
  const found = withProgress((onProgress) => breed(strategy, { ...options, onProgress }));
  if (output.wantsJson) {
    output.json({ ...found, ...sampleKeys(found, flags.seed) });
    return;
  }
  const titles = options.fields.map((field, index) => {
    const title = fieldTitle(field, output.language);
    return options.fields.length > 1 ? `${title} (${output.percent(at(found.fields, index))})` : title;
  });
  const [prey, where] = [printable(name), printable(listOf(titles, "and", output.language))];
  const [wins, draws, losses] = [found.wins, found.draws, found.losses].map((count) => output.number(count));
  const score = output.percent(shareOf(found)) + (found.margin ? ` ±${output.percent(found.margin)}` : "");
  output.line({
    en: `# Scores ${score} against ${prey} on ${where}: ${wins} won, ${draws} drawn, ${losses} lost.`,
    it: `# Contro ${prey} su ${where}: ${score}, con ${wins} vinte, ${draws} pari, ${losses} perse.`,
  });
  output.line(found.source.trimEnd());
}
