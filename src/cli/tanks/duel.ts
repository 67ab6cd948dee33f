import { at } from "../../base/errors.ts";
import { duel as playDuel } from "../../tanks/duel/duel.ts";
import { hasTide } from "../../tanks/field/tide.ts";
import { fieldTitle } from "../../tanks/house/fields.ts";
import { Output, printable } from "../output.ts";
import { withProgress } from "../progress.ts";
import { printTable } from "../table.ts";
import { levelsFor, loadField, loadStrategy, type PlayOptions, settingsIn } from "./inputs.ts";
import { describeMethod, sampleKeys } from "./method.ts";

interface DuelFlags extends PlayOptions {
  readonly field?: string;
  readonly levels?: number[];
}

const BAR_WIDTH = 30;

export function duel(first: string, second: string, flags: DuelFlags): void {
  const output = new Output(flags);
  const [a, b] = [loadStrategy(first), loadStrategy(second)];
  const field = loadField(flags.field);
  const given = levelsFor(2, flags.levels);
  const levels = [at(given, 0), at(given, 1)] as const;
  const result = withProgress((onProgress) =>
    playDuel(a.strategy, b.strategy, { field, levels, seed: flags.seed, onProgress, ...settingsIn(flags) }),
  );
  if (output.wantsJson) {
    output.json({ ...result, ...sampleKeys(result, flags.seed) });
    return;
  }
  const [one, other] = [output.player(0, printable(a.name)), output.player(1, printable(b.name))];
  const title = printable(fieldTitle(field, output.language));
  output.line({
    en: `${one} (level ${levels[0]}) against ${other} (level ${levels[1]}), on ${title}\n`,
    it: `${one} (livello ${levels[0]}) contro ${other} (livello ${levels[1]}), su ${title}\n`,
  });
  const row = (label: string, count: number, paint: (bar: string) => string): string[] => {
    const share = count / result.battles;
    return [label, output.number(count), output.percent(share), paint("█".repeat(Math.round(share * BAR_WIDTH)))];
  };
  printTable(
    output,
    [
      { title: { en: "Outcome", it: "Esito" } },
      { title: { en: "Battles", it: "Battaglie" }, align: "right" },
      { title: { en: "Share", it: "Quota" }, align: "right" },
      { title: "" },
    ],
    [
      row(output.pick({ en: `${one} wins`, it: `Vince ${one}` }), result.wins, (bar) => output.player(0, bar)),
      row(output.pick({ en: "Draw", it: "Pareggio" }), result.draws, output.paint.dim),
      row(output.pick({ en: `${other} wins`, it: `Vince ${other}` }), result.losses, (bar) => output.player(1, bar)),
    ],
  );
  const [fire, water, limit] = [result.endings.fire, result.endings.water, result.endings.limit].map((count) =>
    output.number(count),
  );
  output.line();
  output.line({
    en: `Ended by a shot or a bomb: ${fire}. ${hasTide(field) ? `By the tide: ${water}. ` : ""}By the turn limit: ${limit}.`,
    it: `Finite per un colpo o una bomba: ${fire}. ${hasTide(field) ? `Per la marea: ${water}. ` : ""}Per il limite di turni: ${limit}.`,
  });
  output.line(describeMethod(result, result.battles, output, flags.seed));
}
