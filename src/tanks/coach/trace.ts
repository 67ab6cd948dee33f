import type { Observer } from "../engine/fight.ts";
import { calling, type Decision, type Driver, Node, nodeFor, Program } from "../engine/program.ts";
import { holds } from "../engine/senses.ts";
import type { Tank } from "../engine/tank.ts";
import { printCondition, printOutcome } from "../language/print.ts";
import {
  type BareRule,
  type Condition,
  isTest,
  type Strategy,
  type Test,
  testsOf,
  WAIT,
} from "../language/strategy.ts";
import type { Schedule } from "./schedule.ts";

/** One bit for each choice that the tank made, 32 to a word. Every battle begins a new word. */
type Column = Int32Array;

/** A rule as the trace sees it: the choices at which it holds, and those that were made as it would make them. */
interface TracedRule {
  readonly holding: (word: number) => number;
  readonly agreeing: Column;
}

/** An edit, as the rules that it puts in the place of the old ones `from` one index up `to` another. */
export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly rules: readonly TracedRule[];
}

/** In all columns together, and in the saved states: 16 MB each. */
const MOST_WORDS = 4_000_000;
/** Hardly any edit leaves a longer battle alone, so the rest of it is not traced. */
const WORDS_OF_A_BATTLE = 4;
const MOST_CHOICES = 32 * WORDS_OF_A_BATTLE;
const CHOICES_BETWEEN_SAVES = 2;

export const UNALTERED = -1;

const YES = new Node();
const NO = new Node();

/** A word of its answers, for a test that always has the same. */
function constantOf(test: Test): number | undefined {
  const node = test.kind === "comparison" ? nodeFor(test, [], YES, NO) : undefined;
  return node === YES ? -1 : node === NO ? 0 : undefined;
}

/**
 * Plays a strategy's battles, and notes at each choice which rule fired and what many other tests would have said.
 * From that it tells, without playing, where an edit would first choose otherwise, and it keeps the states to go on from.
 */
export class Trace implements Observer {
  private readonly schedule: Schedule;
  private readonly driver: Driver;
  /** The strategy's, and last the one that stands for "no rule held". */
  private readonly rules: readonly TracedRule[];
  private readonly original: Strategy;
  private readonly tests: readonly { readonly node: Node; readonly answers: Column }[];
  /** By the text of a test, or of an action. */
  private readonly columns = new Map<string, Column>();
  private readonly columnsOfTests = new WeakMap<Test, Column>();
  /** By rule: the choices at which none above it fired. */
  private readonly reached: readonly Column[];
  private readonly capacity: number;
  private readonly saved: Int32Array;
  /** By battle traced: its first word, its choices, and where its saved states begin. The last two lists are one ahead. */
  private readonly choices: number[] = [];
  private readonly firstWords = [0];
  private readonly firstSaved = [0];
  private choice = 0;
  private savedEnd = 0;

  /** An edit may use the strategy's own tests and `otherTests`. */
  constructor(strategy: Strategy, program: Program, otherTests: readonly Test[], schedule: Schedule) {
    // An edit can shift a tank's draws, so with `chance` any battle may be altered, and none is traced.
    const all = [...testsOf(strategy), ...otherTests];
    const varying = all.filter((test) => constantOf(test) === undefined);
    const tests = new Map(varying.map((test) => [printCondition(test, "en"), test]));
    const room = Math.floor(MOST_WORDS / (tests.size + 2 * strategy.rules.length + 2));
    this.capacity = program.readsLuck ? 0 : Math.min(room, schedule.count * WORDS_OF_A_BATTLE);
    this.schedule = schedule;
    this.original = strategy;
    this.saved = new Int32Array(this.capacity && MOST_WORDS);
    this.tests = Array.from(tests, ([text, test]) => ({
      node: nodeFor(test, program.modes, YES, NO),
      answers: this.column(text),
    }));
    this.rules = [...strategy.rules, { condition: null, action: WAIT }].map((rule) => this.traced(rule));
    this.reached = Array.from(this.rules, () => new Int32Array(this.capacity));
    // No turn may be passed over in which any of the tests could have another answer.
    const asker = new Program({ rules: [...tests.values()].map((condition) => ({ condition, action: WAIT })) });
    this.driver = {
      entry: calling(() => {
        this.note();
        return program.entry;
      }),
      readsGround: true,
      steadyUntil: (turn, settings) => asker.steadyUntil(turn, settings),
    };
  }

  /** An edit keeps the very objects of the rules that it leaves alone. */
  spliceFor({ rules }: Strategy): Splice {
    const old = this.original.rules;
    const shorter = Math.min(old.length, rules.length);
    let from = 0;
    let kept = 0;
    while (from < shorter && old[from] === rules[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === rules.at(-1 - kept)) kept++;
    return {
      from,
      to: old.length - kept,
      rules: rules.slice(from, rules.length - kept).map((rule) => this.traced(rule)),
    };
  }

  /** The first of a battle's choices that the edit may alter, or `UNALTERED`. */
  firstAltered({ from, to, rules }: Splice, battle: number): number {
    while (battle >= this.choices.length) if (!this.traceNext()) return 0;
    const first = this.firstWords[battle] as number;
    for (let word = first; word < (this.firstWords[battle + 1] as number); word++) {
      let open = (this.reached[from] as Column)[word] as number;
      let altered = 0;
      for (let index = 0; open !== 0; index++) {
        // The rest are the old rules, so whatever came this far before ends as it did.
        if (index === rules.length) open &= ~((this.reached[to] as Column)[word] as number);
        const rule = (index < rules.length ? rules[index] : this.rules[to + index - rules.length]) as TracedRule;
        const taken = open & rule.holding(word);
        altered |= taken & ~(rule.agreeing[word] as number);
        open ^= taken;
      }
      if (altered !== 0) return 32 * (word - first) + 31 - Math.clz32(altered & -altered);
    }
    return (this.choices[battle] as number) > MOST_CHOICES ? MOST_CHOICES - 1 : UNALTERED;
  }

  /** Plays a battle from the last state that was saved at or before that choice. */
  playAltered(battle: number, choice: number, driver: Driver): number {
    const { schedule, firstSaved } = this;
    if (choice < CHOICES_BETWEEN_SAVES) return schedule.play(battle, driver);
    const { savedLength } = schedule.seriesOf(battle).state;
    const wanted = (firstSaved[battle] as number) + (((choice / CHOICES_BETWEEN_SAVES) | 0) - 1) * savedLength;
    const from = Math.min(wanted, (firstSaved[battle + 1] as number) - savedLength);
    return from < (firstSaved[battle] as number)
      ? schedule.play(battle, driver)
      : schedule.playFrom(battle, driver, this.saved, from);
  }

  acted(tank: Tank, { rule }: Decision): void {
    if (tank.index !== 0 || this.choice++ >= MOST_CHOICES) return;
    const index = (rule || this.rules.length) - 1;
    const word = (this.firstWords[this.choices.length] as number) + ((this.choice - 1) >> 5);
    ((this.reached[index] as Column)[word] as number) |= 1 << (this.choice - 1);
    ((this.rules[index] as TracedRule).agreeing[word] as number) |= 1 << (this.choice - 1);
  }

  skipped(): void {}

  /** False if there is no room for another battle. */
  private traceNext(): boolean {
    const { reached } = this;
    const battle = this.choices.length;
    const first = this.firstWords[battle] as number;
    if (first + WORDS_OF_A_BATTLE > this.capacity) return false;
    this.choice = 0;
    this.schedule.play(battle, this.driver, this);
    const end = first + Math.min(WORDS_OF_A_BATTLE, (this.choice + 31) >> 5);
    for (let rule = reached.length - 1; rule > 0; rule--) {
      const [above, below] = [reached[rule - 1] as Column, reached[rule] as Column];
      for (let word = first; word < end; word++) (above[word] as number) |= below[word] as number;
    }
    this.choices.push(this.choice);
    this.firstWords.push(end);
    this.firstSaved.push(this.savedEnd);
    return true;
  }

  /** As the tank is about to choose. */
  private note(): void {
    const { choice, tests } = this;
    if (choice >= MOST_CHOICES) return;
    const battle = this.choices.length;
    const word = (this.firstWords[battle] as number) + (choice >> 5);
    for (let index = 0; index < tests.length; index++) {
      const { node, answers } = tests[index] as (typeof tests)[number];
      (answers[word] as number) |= Number(holds(node) === (node.yes === YES)) << choice;
    }
    const { state, hasChance } = this.schedule.seriesOf(battle);
    const isDue = choice > 0 && choice % CHOICES_BETWEEN_SAVES === 0 && !hasChance;
    if (!isDue || this.savedEnd + state.savedLength > this.saved.length) return;
    state.save(this.saved, this.savedEnd);
    this.savedEnd += state.savedLength;
  }

  private column(text: string): Column {
    const column = this.columns.get(text) ?? new Int32Array(this.capacity);
    this.columns.set(text, column);
    return column;
  }

  private traced(rule: BareRule): TracedRule {
    return { holding: this.holding(rule.condition), agreeing: this.column(`then ${printOutcome(rule, "en")}`) };
  }

  private holding(condition: Condition | null): TracedRule["holding"] {
    if (condition === null) return () => -1;
    if (isTest(condition)) {
      const constant = constantOf(condition);
      if (constant !== undefined) return () => constant;
      const column = this.columnsOfTests.get(condition) ?? this.columns.get(printCondition(condition, "en"));
      if (!column) throw new Error(`"${printCondition(condition, "en")}" was not traced`);
      this.columnsOfTests.set(condition, column);
      return (word) => column[word] as number;
    }
    if (condition.kind === "not") {
      const denied = this.holding(condition.of);
      return (word) => ~denied(word);
    }
    return condition.parts
      .map((part) => this.holding(part))
      .reduce((one, other) =>
        condition.kind === "and" ? (word) => one(word) & other(word) : (word) => one(word) | other(word),
      );
  }
}
