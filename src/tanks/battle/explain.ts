import { at } from "../../base/errors.ts";
import { type Decide, deciding, decisionFor, nodeFor, scripted } from "../engine/program.ts";
import { readRegister } from "../engine/senses.ts";
import { DRAW_STEPS, Register } from "../field/registers.ts";
import { QUANTITIES } from "../language/quantities.ts";
import { type Condition, isTest, modesOf, type Rule, type Test, WAIT } from "../language/strategy.ts";
import { scriptedParticipant, scriptsOf } from "./playback.ts";
import type { Battle } from "./record.ts";
import { playOut, stateFor } from "./simulation.ts";

/** One test that settled a rule. */
export interface Finding {
  /** The test as the rule wanted it: with "not" before it if it had to be false. */
  readonly wanted: Condition;
  /** What was compared, left and right, or the draw of a `chance`. */
  readonly readings: readonly number[];
  /** The tank's mode, if the test asked about it. */
  readonly mode?: string | undefined;
}

export interface RuleVerdict {
  readonly held: boolean;
  /** If the rule failed, the tests that were not as it wanted; if it held, those that were. */
  readonly findings: readonly Finding[];
}

/**
 * Why a step's action was chosen: a verdict for each rule, down to the one that fired.
 * Undefined if the rules are secret, or if the action is a changed one.
 */
export function explainStep(battle: Battle, stepIndex: number): RuleVerdict[] | undefined {
  const step = at(battle.steps, stepIndex);
  const { strategy } = at(battle.tanks, step.tank);
  if (!strategy || step.rule === null) return undefined;
  const verdicts: RuleVerdict[] = [];
  const participants = scriptsOf(battle).map((script, index) => {
    if (index !== step.tank) return scriptedParticipant({ ...script, strategy: undefined });
    const participant = scriptedParticipant(script);
    const driver = scripted((decide) => {
      if (readRegister(Register.turn) < step.turn) return participant.driver.entry;
      verdicts.push(...judgeRules(strategy.rules, { decide, modes: modesOf(strategy) }));
      return deciding(decisionFor(step.action, step.rule));
    });
    return { ...participant, driver };
  });
  playOut(stateFor(battle.field, { ...battle.settings, turns: step.turn }, participants));
  return verdicts;
}

interface Moment {
  readonly decide: Decide;
  readonly modes: readonly string[];
}

function judgeRules(rules: readonly Rule[], moment: Moment): RuleVerdict[] {
  const verdicts: RuleVerdict[] = [];
  for (const { condition } of rules) {
    verdicts.push(condition ? judge(condition, true, moment) : { held: true, findings: [] });
    if (verdicts.at(-1)?.held) break;
  }
  return verdicts;
}

/** Whether the condition has the `wanted` truth. It reads tests in the engine's order, so draws stay in step. */
function judge(condition: Condition, wanted: boolean, moment: Moment): RuleVerdict {
  if (isTest(condition)) {
    const { truth, readings } = read(condition, moment);
    const mode = condition.kind === "sensor" && condition.mode ? moment.modes[readRegister(Register.mode)] : undefined;
    return {
      held: truth === wanted,
      findings: [{ wanted: wanted ? condition : { kind: "not", of: condition }, readings, mode }],
    };
  }
  if (condition.kind === "not") return judge(condition.of, !wanted, moment);
  const needsAll = (condition.kind === "and") === wanted;
  const findings: Finding[] = [];
  for (const part of condition.parts) {
    const verdict = judge(part, wanted, moment);
    if (verdict.held !== needsAll) return verdict;
    findings.push(...verdict.findings);
  }
  return { held: needsAll, findings };
}

const [HELD, FAILED] = [deciding(decisionFor(WAIT, 1)), deciding(decisionFor(WAIT, 0))];

function read(test: Test, { decide, modes }: Moment): { truth: boolean; readings: number[] } {
  const truth = decide(nodeFor(test, modes, HELD, FAILED)) === HELD.decision;
  if (test.kind === "sensor") {
    return { truth, readings: test.sensor === "chance" ? [(100 * readRegister(Register.luck)) / DRAW_STEPS] : [] };
  }
  const sides = [test.left, test.right];
  return {
    truth,
    readings: sides.map((side) => (typeof side === "number" ? side : readRegister(QUANTITIES[side].register))),
  };
}
