import { nemesis as breed } from "../../tanks/coach/nemesis.ts";
import { shareOf } from "../../tanks/duel/duel.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
import { loadField, loadStrategy, type PlayOptions, settingsIn } from "./inputs.ts";
import { sampleKeys } from "./method.ts";

interface NemesisFlags extends PlayOptions {
  readonly field?: string;
  readonly level: number;
}

/** Prints a strategy file, with the result as its comment. */
export function nemesis(argument: string, flags: NemesisFlags): void {
  const output = new Output(flags);
  const { name, strategy } = loadStrategy(argument);
  const { level, seed } = flags;
  const field = loadField(flags.field);
  const found = withProgress((onProgress) =>
    breed(strategy, { field, levels: [level, level], seed, onProgress, ...settingsIn(flags) }),
  );
  if (output.wantsJson) {
    output.json({ ...found, ...sampleKeys(found, seed) });
    return;
  }
  const [prey, where] = [printable(name), printable(fieldTitle(field, output.language))];
  const [wins, draws, losses] = [found.wins, found.draws, found.losses].map((count) => output.number(count));
  const score = output.percent(shareOf(found)) + (found.margin ? ` ±${output.percent(found.margin)}` : "");
  output.line({
    en: `# Scores ${score} against ${prey} on ${where}: ${wins} won, ${draws} drawn, ${losses} lost.`,
    it: `# Contro ${prey} su ${where}: ${score}, con ${wins} vinte, ${draws} pari, ${losses} perse.`,
  });
  output.line(found.source.trimEnd());
}
