import { coach as advise } from "../../tanks/coach/coach.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
import { expandWildcards } from "../wildcards.ts";
import { loadField, loadStrategy, type PlayOptions, settingsIn } from "./inputs.ts";
import { describeMethod, sampleKeys } from "./method.ts";

interface CoachFlags extends PlayOptions {
  readonly field?: string;
  readonly level: number;
  readonly against?: string[];
}

export async function coach(argument: string, flags: CoachFlags): Promise<void> {
  const output = new Output(flags);
  const { name, strategy } = loadStrategy(argument);
  const { level, seed } = flags;
  const field = loadField(flags.field);
  const options = {
    field,
    levels: [level, level] as const,
    seed,
    opponents:
      flags.against && (await expandWildcards(flags.against)).map((opponent) => loadStrategy(opponent).strategy),
    language: output.language,
    ...settingsIn(flags),
  };
  const advice = withProgress((onProgress) => advise(strategy, { ...options, onProgress }));
  if (output.wantsJson) {
    output.json({ ...advice, ...sampleKeys(advice, seed) });
    return;
  }
  const [who, where] = [output.player(0, printable(name)), printable(fieldTitle(field, output.language))];
  const [score, tried] = [output.percent(advice.score), output.number(advice.candidates)];
  output.line({ en: `${who} scores ${score} on ${where}.\n`, it: `Punteggio di ${who} su ${where}: ${score}.\n` });
  if (advice.suggestions.length === 0) {
    output.line({ en: `None of ${tried} single edits helps.`, it: `Nessuna di ${tried} singole modifiche aiuta.` });
  } else {
    output.line({ en: `The best of ${tried} single edits:`, it: `Le migliori di ${tried} singole modifiche:` });
  }
  for (const { score: better, change } of advice.suggestions) {
    output.line(`  ${output.paint.green(output.percent(better).padStart(6))}  ${printable(change)}`);
  }
  output.line();
  output.line(describeMethod(advice, advice.battles, output, seed));
}
