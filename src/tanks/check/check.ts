import { at, START_OF_FILE } from "../../base/errors.ts";
import type { Field } from "../field/field.ts";
import { DEFAULT_SETTINGS, MAX_TANKS } from "../field/settings.ts";
import { VERBS } from "../language/actions.ts";
import { indexOfMode, START, withModes } from "../language/modes.ts";
import { asStrategy } from "../language/parse.ts";
import { COMPARE } from "../language/quantities.ts";
import { type Condition, isTest, type Rule, type Strategy } from "../language/strategy.ts";
import { ALWAYS, type Diagram, NEVER, OutOfBudget } from "./diagram.ts";
import { drownsBy } from "./drowning.ts";
import { ANY_STOCK, bombStockOf, possibleFor } from "./facts.ts";
import * as problems from "./problems.ts";
import { Situations } from "./situations.ts";
import { isSet } from "./variables.ts";

export interface Problem extends problems.Diagnosis {
  /** From 1; null for a problem of the whole strategy. */
  readonly rule: number | null;
  readonly line: number;
  readonly column: number;
  /** The English text. */
  readonly message: string;
}

/** Steps of reasoning. They are counted, not timed, so that every machine gives the same warnings. */
const BUDGET = 16_000_000;

export interface CheckOptions {
  /** With a field, it also finds a strategy that can only drown there. */
  readonly field?: Field | undefined;
  /** The same for several, in the place of `field`. */
  readonly fields?: readonly Field[] | undefined;
  /** The tank's level there; 1 by default. */
  readonly level?: number | undefined;
}

/** Finds rules that can never fire in a duel, on any field at any level, and other likely mistakes. */
export function checkStrategy(strategy: Strategy | string, options: CheckOptions = {}): Problem[] {
  return checkWithin(asStrategy(strategy), BUDGET, options);
}

export function checkWithin(strategy: Strategy, budget: number, options: CheckOptions = {}): Problem[] {
  const { field, fields = field ? [field] : [], level = 1 } = options;
  const { rules } = strategy;
  const found: Problem[] = [];
  const report = (diagnosis: problems.Diagnosis, rule: number | null): void => {
    const { line, column } = rules[(rule ?? 1) - 1]?.place ?? START_OF_FILE;
    found.push({ ...diagnosis, rule, line, column, message: diagnosis.text.en });
  };

  const checker = new RuleChecker(strategy, budget);
  let checked = 0;
  withinBudget(() => {
    for (const rule of checker.reached) {
      const diagnosis = checker.diagnose(rule, checked);
      checked++;
      if (diagnosis) report(diagnosis, checked);
    }
  });
  if (checked < rules.length) report(problems.OUT_OF_BUDGET, checked + 1);
  const isDead = (index: number): boolean =>
    found.some(({ rule, code }) => rule === index + 1 && code === "never-fires");
  if (!rules.some(({ action }, index) => action.verb === "shoot" && !isDead(index)))
    report(problems.NEVER_SHOOTS, null);
  const alive = rules.filter((_, index) => !isDead(index));
  const drowning = Math.min(...fields.map((each) => drownsBy(alive, each, level) ?? Number.POSITIVE_INFINITY));
  if (drowning <= DEFAULT_SETTINGS.turns) report(problems.onlyDrowns(drowning, fields.length), null);
  return found.sort((one, other) => one.line - other.line);
}

function withinBudget(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
}

interface ReachedRule extends Rule {
  /** Where it holds and no rule above it must. */
  readonly fires: Diagram;
  /** Where it can fail. */
  readonly passes: Diagram;
}

/** Works out where each rule fires, on half the budget; the other half is for saying why one does not. */
class RuleChecker {
  /** The rules that the budget was enough for. */
  readonly reached: ReachedRule[] = [];
  private readonly situations: Situations;
  private possible = ALWAYS;
  private stock = ANY_STOCK;
  /** The modes that the rules can lead to. */
  private entered: readonly string[];

  constructor(strategy: Strategy, budget: number) {
    const situations = new Situations(strategy, budget / 2);
    const { sets } = situations;
    this.situations = situations;
    this.entered = situations.modes;
    withinBudget(() => {
      this.possible = possibleFor(strategy, situations);
      let remaining = this.possible;
      for (const rule of strategy.rules) {
        const passes = situations.canBe(false, rule.condition);
        this.reached.push({ ...rule, passes, fires: sets.and(remaining, situations.canBe(true, rule.condition)) });
        remaining = sets.and(remaining, passes);
      }
      this.stock = bombStockOf(situations, this.reached);
      this.entered = this.modesEntered();
    });
    sets.renewBudget(budget / 2);
  }

  diagnose({ condition, action, switchTo, fires }: ReachedRule, index: number): problems.Diagnosis | undefined {
    const { situations, stock } = this;
    const { sets } = situations;
    const firesInSomeMode = sets.and(fires, stock.possible);
    const reallyFires = sets.and(firesInSomeMode, this.inModes(this.entered));
    if (reallyFires === NEVER) {
      const wanted = enemiesWanted(condition, true);
      if (wanted.length > 0) return Math.min(...wanted) < MAX_TANKS ? problems.MELEE_ONLY : problems.TOO_MANY_ENEMIES;
      if (fires === NEVER) return this.causeOfDeath(condition, index, this.possible);
      if (firesInSomeMode !== NEVER) return this.modesMissed(firesInSomeMode);
      return problems.givenStock(this.causeOfDeath(condition, index, sets.and(this.possible, stock.possible)), stock);
    }
    const isAlways = (state: Diagram): boolean => sets.and(reallyFires, sets.not(state)) === NEVER;
    // A rule that switches mode has a use even if its action has none.
    if (switchTo !== undefined || !VERBS[action.verb].drives) return undefined;
    if (action.verb === "climb")
      return isAlways(situations.where(["high"], isSet)) ? problems.ALREADY_AT_TOP : undefined;
    return isAlways(situations.blocked(action.direction ?? "behind")) ? problems.alwaysBlocked(action) : undefined;
  }

  private inModes(names: readonly string[]): Diagram {
    const { situations } = this;
    return situations.sets.any(names.map((mode) => situations.canBe(true, { kind: "sensor", sensor: "mode", mode })));
  }

  private modesEntered(known: readonly string[] = [START]): readonly string[] {
    const allowed = this.situations.sets.and(this.inModes(known), this.stock.possible);
    const switches = this.reached.flatMap(({ switchTo, fires }) =>
      switchTo !== undefined && this.situations.sets.and(fires, allowed) !== NEVER ? switchTo : [],
    );
    const more = withModes(known, switches);
    return more.length > known.length ? this.modesEntered(more) : known;
  }

  /** For a rule that could fire only in modes that the tank is never in. */
  private modesMissed(fires: Diagram): problems.Diagnosis {
    const { sets, modes } = this.situations;
    const needed = modes.filter((mode) => sets.and(fires, this.inModes([mode])) !== NEVER);
    const targets = this.reached.flatMap(({ switchTo }) => switchTo ?? []);
    return problems.neverInMode(
      needed,
      needed.some((mode) => indexOfMode(targets, mode) >= 0),
    );
  }

  private causeOfDeath(condition: Condition | null, index: number, possible: Diagram): problems.Diagnosis {
    const holds = this.situations.sets.and(possible, this.situations.canBe(true, condition));
    const above = this.reached.slice(0, index).map(({ passes }) => passes);
    if (holds !== NEVER) return problems.covered(this.culprits(holds, above).map((rule) => rule + 1));
    const parts = conjuncts(condition);
    const truths = parts.map((part) => this.situations.canBe(true, part));
    return problems.impossible(this.culprits(possible, truths).map((part) => at(parts, part)));
  }

  /** A few of `limits` that together leave nothing of `start`, and of which none can be spared. */
  private culprits(start: Diagram, limits: readonly Diagram[]): number[] {
    const { sets } = this.situations;
    const alone = limits.findIndex((limit) => sets.and(start, limit) === NEVER);
    if (alone >= 0) return [alone];
    // The limit that finishes off the set is needed. Put it first, and look again.
    const needed: number[] = [];
    for (let core = start; core !== NEVER; ) {
      let rest = core;
      const last = limits.findIndex((limit) => {
        rest = sets.and(rest, limit);
        return rest === NEVER;
      });
      needed.unshift(last);
      core = sets.and(core, at(limits, last));
    }
    return needed;
  }
}

function conjuncts(condition: Condition | null): Condition[] {
  if (condition === null) return [];
  return condition.kind === "and" ? condition.parts.flatMap(conjuncts) : [condition];
}

/** For each test that fails with one enemy and wants more, the fewest that satisfy it (`MAX_TANKS` if too many). */
function enemiesWanted(condition: Condition | null, truth: boolean): number[] {
  if (condition === null || condition.kind === "sensor") return [];
  if (condition.kind === "not") return enemiesWanted(condition.of, !truth);
  if (!isTest(condition)) return condition.parts.flatMap((part) => enemiesWanted(part, truth));
  const { left, operator, right } = condition;
  if (left === right || (left !== "enemies" && right !== "enemies")) return [];
  const suits = (enemies: number, other: number): boolean =>
    (left === "enemies" ? COMPARE[operator](enemies, other) : COMPARE[operator](other, enemies)) === truth;
  // Against another quantity, more enemies help if they turn the comparison at an equal value or just above it.
  if (typeof right !== "number") return [1, 2].some((other) => !suits(1, other) && suits(2, other)) ? [2] : [];
  const fewest = [2, right, right + 1].find((enemies) => enemies > 1 && suits(enemies, right));
  return suits(1, right) || fewest === undefined ? [] : [Math.min(fewest, MAX_TANKS)];
}
