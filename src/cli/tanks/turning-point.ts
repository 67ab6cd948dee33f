import { at } from "../../base/errors.ts";
import { playBattle } from "../../tanks/battle/battle.ts";
import { outcomeOf } from "../../tanks/battle/timeline.ts";
import { turningPoint as find } from "../../tanks/coach/turning-point.ts";
import type { Pose } from "../../tanks/field/start.ts";
import { parseStrategy } from "../../tanks/language/parse.ts";
import { printAction, printOutcome } from "../../tanks/language/print.ts";
import { Output, printable } from "../output.ts";
import { levelsFor, loadField, loadStrategy, type PlayOptions, settingsIn } from "./inputs.ts";

interface TurningFlags extends PlayOptions {
  readonly field?: string;
  readonly levels?: number[];
  readonly start: Pose[];
}

export function turningPoint(names: readonly string[], flags: TurningFlags): void {
  const output = new Output(flags);
  const levels = levelsFor(2, flags.levels);
  const entrants = names.map((name, index) => ({ ...loadStrategy(name), level: at(levels, index) }));
  const options = { field: loadField(flags.field), seed: flags.seed, starts: flags.start, ...settingsIn(flags) };
  const { turn, actions } = find(entrants, options);
  if (output.wantsJson) {
    output.json({ turn, actions });
    return;
  }
  const battle = playBattle(entrants, options);
  const who = output.player(0, printable(at(entrants, 0).name));
  const step = battle.steps.find((each) => each.turn === turn && each.tank === 0);
  if (!step) {
    output.line(
      battle.winner === 0
        ? { en: `${who} wins already.`, it: `${who} vince già.` }
        : {
            en: `No one different action would have won for ${who}.`,
            it: `Nessuna singola azione diversa avrebbe fatto vincere ${who}.`,
          },
    );
    return;
  }
  const chosen = printOutcome(outcomeOf(battle, step), output.language);
  const [best, ...others] = actions.map((action) =>
    printAction(at(parseStrategy(`otherwise ${action}`).rules, 0).action, output.language),
  );
  output.line({
    en: `On turn ${turn}, ${who} chose "${chosen}" (${step.rule ? `rule ${step.rule}` : "no rule held"}). It would have won with "${best}".`,
    it: `Al turno ${turn}, ${who} ha scelto "${chosen}" (${step.rule ? `regola ${step.rule}` : "nessuna regola valeva"}). Avrebbe vinto con "${best}".`,
  });
  if (others.length > 0)
    output.line({ en: `Also with: ${others.join(", ")}.`, it: `Anche con: ${others.join(", ")}.` });
}
