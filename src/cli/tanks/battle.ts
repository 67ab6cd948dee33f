import { at } from "../../base/errors.ts";
import { playBattle } from "../../tanks/battle/battle.ts";
import { printReplay } from "../../tanks/battle/replay.ts";
import { requireTankCount } from "../../tanks/field/settings.ts";
import type { Pose } from "../../tanks/field/start.ts";
import { saveFile } from "../files.ts";
import { freshSeed } from "../options.ts";
import { Output, printable } from "../output.ts";
import { battleJson, showBattle } from "./battle-report.ts";
import { levelsFor, loadField, loadStrategy, type PlayOptions, settingsIn } from "./inputs.ts";

interface BattleFlags extends PlayOptions {
  readonly field?: string;
  readonly levels?: number[];
  readonly start?: Pose[];
  readonly save?: string;
  readonly all?: boolean;
}

export function battle(names: readonly string[], flags: BattleFlags): void {
  requireTankCount(names.length);
  const output = new Output(flags);
  const levels = levelsFor(names.length, flags.levels);
  const entrants = names.map((name, index) => ({ ...loadStrategy(name), level: at(levels, index) }));
  const seed = flags.seed ?? freshSeed();
  const field = loadField(flags.field, names.length);
  const played = playBattle(entrants, { field, seed, starts: flags.start, ...settingsIn(flags) });
  if (flags.save !== undefined) saveFile(flags.save, printReplay(played, { strategies: "all" }));
  if (output.wantsJson) {
    output.json({ ...battleJson(played), seed });
    return;
  }
  showBattle(played, output, flags.all === true);
  output.line();
  output.line({
    en: `Seed ${seed}: --seed ${seed} plays this battle again.`,
    it: `Seme ${seed}: con --seed ${seed} rigiochi questa battaglia.`,
  });
  if (flags.save === undefined) return;
  output.line({ en: `Replay saved as ${printable(flags.save)}.`, it: `Replay salvato in ${printable(flags.save)}.` });
}
