import { at, InputError, quote } from "../../base/errors.ts";
import { deciding, decisionFor, Program, scripted } from "../engine/program.ts";
import { readRegister } from "../engine/senses.ts";
import type { Field } from "../field/field.ts";
import { Register } from "../field/registers.ts";
import type { Settings } from "../field/settings.ts";
import { type Action, sameAction } from "../language/strategy.ts";
import type { Battle, RecordedTank } from "./record.ts";
import { Recorder } from "./recorder.ts";
import { type Participant, playOut, stateFor } from "./simulation.ts";

/** A tank, and all that it did. */
export interface Script extends RecordedTank {
  readonly actions: readonly Action[];
}

/** Rebuilds a battle from its actions. Where a strategy is known, it must choose those very actions. */
export function playBack(field: Field, settings: Settings, scripts: readonly Script[]): Battle {
  const state = stateFor(field, settings, scripts.map(scriptedParticipant));
  const recorder = new Recorder(state);
  const result = playOut(state, recorder);
  for (const [index, script] of scripts.entries()) {
    if (recorder.steps.filter((step) => step.tank === index).length < script.actions.length) {
      throw damaged(script, "has actions after the end of the battle", "ha azioni dopo la fine della battaglia");
    }
  }
  return { ...result, field, settings, tanks: scripts.map(({ actions, ...tank }) => tank), steps: recorder.steps };
}

export function scriptsOf({ tanks, steps }: Battle): Script[] {
  return tanks.map((tank, index) => ({
    ...tank,
    actions: steps.filter((step) => step.tank === index).map((step) => step.action),
  }));
}

export function scriptedParticipant(script: Script): Participant {
  const program = script.strategy && new Program(script.strategy);
  let drawn = 0;
  const driver = scripted((decide) => {
    const turn = readRegister(Register.turn);
    const action = script.actions[turn - 1];
    if (!action) throw damaged(script, `has no action for turn ${turn}`, `non ha un'azione per il turno ${turn}`);
    if (!program || turn === script.changedTurn) return deciding(decisionFor(action, null));
    const decision = decide(program.entry);
    if (sameAction(decision.action, action)) return deciding(decision);
    throw damaged(
      script,
      `does not follow its strategy in turn ${turn}`,
      `non segue la sua strategia al turno ${turn}`,
    );
  });
  const luck = (): number => {
    if (drawn < script.draws.length) return at(script.draws, drawn++);
    throw damaged(script, "has too few chance draws", "ha troppo poche estrazioni");
  };
  return { level: script.level, start: script.start, driver, luck };
}

function damaged({ name }: Script, en: string, it: string): InputError {
  return new InputError("damaged-replay", {
    en: `the replay is damaged: ${quote(name)} ${en}`,
    it: `il replay è danneggiato: ${quote(name)} ${it}`,
  });
}
