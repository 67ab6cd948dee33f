import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";
import type { Decision, Driver } from "../engine/driver.ts";
import { type Probe, probeFor } from "../engine/probe.ts";
import { Program } from "../engine/program.ts";
import { printCondition, printOutcome } from "../language/print.ts";
import {
  type BareRule,
  type Condition,
  isTest,
  type Strategy,
  type Test,
  testsOf,
  usesChance,
  WAIT,
} from "../language/strategy.ts";
import type { Splice } from "./variant.ts";

/** One bit for each choice that the tank made. Every battle begins a new word. */
type Column = Int32Array;

/** In all columns together: 24 MB. */
const MOST_WORDS = 6_000_000;
/** A battle longer than this many words is not worth following: hardly any edit leaves it alone. */
const WORDS_OF_A_BATTLE = 4;

const IDLE: BareRule = { condition: null, action: WAIT };

/**
 * Drives a tank by a strategy, and notes at each choice which rule fired and what some other tests would have said.
 * From that it can tell which battles an edit leaves exactly as they were, without playing them.
 */
export class Trace implements Driver {
  /** So that every battle is played to its end. */
  readonly readsGround = true;
  readonly readsLuck = true;
  private readonly rules: readonly BareRule[];
  private readonly program: Program;
  /** Knows when time could change any of the tests, so that no turn is passed over in which an edit might matter. */
  private readonly watcher: Program;
  private readonly probes: readonly Probe[];
  private readonly answers: readonly Column[];
  /** By rule, and last for "no rule held". */
  private readonly fired: readonly Column[];
  private readonly byText = new Map<string, Column>();
  private readonly known = new WeakMap<object, Column>();
  private readonly reached: Column[] = [];
  private readonly capacity: number;
  /** For each battle that was followed, the word after its last. */
  private readonly ends: number[] = [];
  private readonly tooLong: boolean[] = [];
  private words = 0;
  private choices = 0;

  constructor(strategy: Strategy, program: Program, otherTests: readonly Test[], battles: number) {
    // An edit can shift a tank's draws, so with `chance` no battle is safe and none is followed.
    const hasChance = usesChance(strategy);
    const all = hasChance ? [] : [...testsOf(strategy), ...otherTests];
    const tests = new Map(all.map((test) => [printCondition(test, "en"), test]));
    const columns = tests.size + 4 * (strategy.rules.length + 1);
    this.capacity = hasChance ? 0 : Math.min(Math.floor(MOST_WORDS / columns), (battles + 1) * WORDS_OF_A_BATTLE);
    this.rules = [...strategy.rules, IDLE];
    this.program = program;
    this.watcher = new Program({ rules: all.map((condition) => ({ condition, action: WAIT })) }, program.modes);
    this.probes = [...tests.values()].map((test) => probeFor(test, program.modes));
    for (const text of tests.keys()) this.byText.set(text, new Int32Array(this.capacity));
    this.answers = [...this.byText.values()];
    this.fired = this.rules.map(() => new Int32Array(this.capacity));
  }

  get hasRoom(): boolean {
    return this.words + WORDS_OF_A_BATTLE <= this.capacity;
  }

  decide(arena: Arena, tank: Tank): Decision {
    const decision = this.program.decide(arena, tank);
    const choice = this.choices++;
    if (choice >= 32 * WORDS_OF_A_BATTLE) return decision;
    const { probes, answers, fired } = this;
    const word = this.words + (choice >> 5);
    const bit = 1 << choice;
    for (let index = 0; index < probes.length; index++) {
      const { holds, direction, amount } = probes[index] as Probe;
      if (holds(arena, tank, direction, amount)) ((answers[index] as Column)[word] as number) |= bit;
    }
    ((fired[(decision.rule || fired.length) - 1] as Column)[word] as number) |= bit;
    return decision;
  }

  steadyUntil(arena: Arena): number {
    return this.watcher.steadyUntil(arena);
  }

  endBattle(): void {
    const words = (this.choices + 31) >> 5;
    this.words += Math.min(words, WORDS_OF_A_BATTLE);
    this.ends.push(this.words);
    this.tooLong.push(words > WORDS_OF_A_BATTLE);
    this.choices = 0;
  }

  /** Lists in `into` the battles that an edited strategy may play differently, of as many as that holds. */
  listTouched(splice: Splice, into: Int32Array): Int32Array {
    const { ends, tooLong } = this;
    const differences = this.differences(splice);
    let count = 0;
    let word = 0;
    for (let battle = 0; battle < ends.length; battle++) {
      let differs = tooLong[battle] ? 1 : 0;
      for (const end = ends[battle] as number; word < end; word++) differs |= differences[word] as number;
      if (differs !== 0) into[count++] = battle;
    }
    for (let battle = ends.length; battle < into.length; battle++) into[count++] = battle;
    return into.subarray(0, count);
  }

  private open: Column = new Int32Array();
  private different: Column = new Int32Array();

  /** The choices at which the edited rules choose otherwise. */
  private differences({ from, to, rules }: Splice): Column {
    const { words } = this;
    if (this.open.length !== words) [this.open, this.different] = [new Int32Array(words), new Int32Array(words)];
    const { open, different } = this;
    if (words === 0) return different;
    different.fill(0);
    open.set(this.reaching(from));
    for (const rule of rules) settle(open, this.holding(rule.condition), this.choosingAs(rule), different);
    if (from === to) return different;
    // The rest are the old rules, so whatever came this far before ends as it did.
    let left = settle(open, this.reaching(to), this.reaching(0), different);
    for (let index = to; index < this.rules.length && left !== 0; index++) {
      const rule = this.rules[index] as BareRule;
      left = settle(open, this.holding(rule.condition), this.choosingAs(rule), different);
    }
    return different;
  }

  /** Where no rule above this one fired. */
  private reaching(rule: number): Column {
    this.reached[rule] ??= this.anyOf(this.fired.slice(rule));
    return this.reached[rule];
  }

  private choosingAs(rule: BareRule): Column {
    const text = `then ${printOutcome(rule, "en")}`;
    const isSame = (index: number): boolean => `then ${printOutcome(this.rules[index] as BareRule, "en")}` === text;
    const column = this.byText.get(text) ?? this.anyOf(this.fired.filter((_, index) => isSame(index)));
    this.byText.set(text, column);
    return column;
  }

  private holding(condition: Condition | null): Column {
    if (condition === null) return this.reaching(0);
    const column = this.known.get(condition) ?? this.workOut(condition);
    this.known.set(condition, column);
    return column;
  }

  private workOut(condition: Condition): Column {
    if (isTest(condition)) {
      const column = this.byText.get(printCondition(condition, "en"));
      if (column) return column;
      throw new Error(`"${printCondition(condition, "en")}" was not followed`);
    }
    if (condition.kind === "not")
      return this.holding(condition.of)
        .slice(0, this.words)
        .map((bits) => ~bits);
    const parts = condition.parts.map((part) => this.holding(part));
    if (condition.kind === "or") return this.anyOf(parts);
    const all = new Int32Array(this.words).fill(-1);
    for (const part of parts)
      for (let word = 0; word < all.length; word++) (all[word] as number) &= part[word] as number;
    return all;
  }

  private anyOf(columns: readonly Column[]): Column {
    const any = new Int32Array(this.words);
    for (const part of columns)
      for (let word = 0; word < any.length; word++) (any[word] as number) |= part[word] as number;
    return any;
  }
}

/** Lets a rule take the open choices at which it holds, and marks those that were made otherwise. Nonzero if any are left. */
function settle(open: Column, holds: Column, same: Column, different: Column): number {
  let left = 0;
  for (let word = 0; word < open.length; word++) {
    const taken = (open[word] as number) & (holds[word] as number);
    (different[word] as number) |= taken & ~(same[word] as number);
    left |= (open[word] as number) ^= taken;
  }
  return left;
}
