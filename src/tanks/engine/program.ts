import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";
import { indexOfMode } from "../language/modes.ts";
import {
  type BareRule,
  type Condition,
  inputsOf,
  isTest,
  modesOf,
  type Test,
  testsOf,
  WAIT,
} from "../language/strategy.ts";
import type { Input } from "../language/word.ts";
import { type Decision, type Driver, decisionFor } from "./driver.ts";
import { type Probe, probeFor } from "./probe.ts";
import { steadyTurns } from "./steadiness.ts";

/**
 * A strategy compiles to a graph of questions. A node below `decisions.length` is that rule's decision;
 * any other is a question, which names the node to go to for each answer.
 */
interface Question extends Probe {
  readonly keeping: Keeping;
  readonly ifTrue: number;
  readonly ifFalse: number;
  /** Where it and the `WHILE_QUIET` questions after it last led, and for whom, and when. */
  leadsTo: number;
  tank: Tank | undefined;
  changes: number;
  mode: number;
  until: number;
}

/** How long an answer keeps in a duel: for ever in that position, until something happens, or not at all. */
const [BY_POSITION, WHILE_QUIET, NOT_KEPT] = [0, 1, 2];
type Keeping = number;

function keepingOf(inputs: readonly Input[]): Keeping {
  if (inputs.every((input) => input === "position")) return BY_POSITION;
  return inputs.every((input) => input === "state" || input === "time") ? WHILE_QUIET : NOT_KEPT;
}

// A position is both poses, whether the tank has bombs, and whether it stands on one. A shortcut says where the
// positional questions lead from one node in one position. It is stored as its answer and a tag; the tag holds all
// that the slot does not, so a hit is never wrong. Waiting for this table is the largest cost of a league, so its
// slots are of 16 bits where that is enough.
const SLOT_BITS = 16;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
const TAG_SPREAD = 40_503;
type Shortcuts = Uint16Array | Int32Array;

/** Drives a tank by a strategy, in any number of battles on one field and with the same settings. */
export class Program implements Driver {
  readonly modes: readonly string[];
  private readonly decisions: readonly Decision[];
  private readonly questions: Question[] = [];
  /** By rule: the node at which asking begins. */
  readonly entries = [0];
  private readonly entry: number;
  /** The same if its question is positional, and otherwise no node. */
  private readonly positionalEntry: number;
  readonly readsGround: boolean;
  readonly readsLuck: boolean;
  private readonly timeTests: readonly Test[];
  private steady: Int16Array | undefined;
  private shortcuts: Shortcuts | undefined;
  private nodeBits = 0;
  private poses = 0;
  private tagsPerNode = 0;

  constructor(strategy: { readonly rules: readonly BareRule[] }, modes = modesOf(strategy)) {
    this.modes = modes;
    this.decisions = [
      decisionFor(WAIT, 0),
      ...strategy.rules.map(({ action, switchTo }, index) =>
        decisionFor(action, index + 1, indexOfMode(this.modes, switchTo)),
      ),
    ];
    for (const [index, { condition }] of [...strategy.rules.entries()].reverse()) {
      this.entries.unshift(condition ? this.compile(condition, index + 1, this.entries[0] as number) : index + 1);
    }
    this.entry = this.entries[0] as number;
    this.positionalEntry =
      this.questions[this.entry - this.decisions.length]?.keeping === BY_POSITION ? this.entry : -1;
    const tests = testsOf(strategy);
    const inputs = tests.flatMap(inputsOf);
    this.readsGround = inputs.includes("ground");
    this.readsLuck = inputs.includes("luck");
    this.timeTests = tests.filter((test) => inputsOf(test).includes("time"));
  }

  /**
   * Speeds up bulk play. From now on it may only drive in duels on one field, at one pair of levels.
   * It takes over the memory of a `retired` program, which would otherwise wait long to be collected.
   */
  rememberPositions(squares: number, retired?: Program): this {
    this.poses = squares * 4;
    this.tagsPerNode = ((4 * this.poses * this.poses - 1) >> SLOT_BITS) + 1;
    // Only the very longest strategies on the very largest fields run out of tags, and go without.
    const nodes = this.decisions.length + this.questions.length;
    this.nodeBits = Math.ceil(Math.log2(nodes));
    const values = nodes * this.tagsPerNode * 2 ** this.nodeBits;
    if (values > 2 ** 32) return this;
    const Table = values > 2 ** 16 ? Int32Array : Uint16Array;
    this.shortcuts = retired?.shortcuts instanceof Table ? retired.shortcuts.fill(0) : new Table(1 << SLOT_BITS);
    if (retired) retired.shortcuts = undefined;
    return this;
  }

  /** From one of `entries`, it goes by the later rules alone. */
  decide(arena: Arena, tank: Tank, entry = this.entry): Decision {
    const { decisions, questions, shortcuts } = this;
    // Most strategies begin with positional questions, and many have no others.
    let node = shortcuts && entry === this.positionalEntry ? this.takeShortcut(shortcuts, arena, tank, entry) : entry;
    while (node >= decisions.length) {
      const question = questions[node - decisions.length] as Question;
      if (!shortcuts || question.keeping === NOT_KEPT) node = ask(question, arena, tank);
      else if (question.keeping === BY_POSITION) node = this.takeShortcut(shortcuts, arena, tank, node);
      else node = this.recall(question, arena, tank, node);
    }
    return decisions[node] as Decision;
  }

  steadyUntil(arena: Arena): number {
    if (this.timeTests.length === 0) return arena.settings.turns;
    this.steady ??= steadyTurns(this.timeTests, arena);
    return this.steady[arena.turn] as number;
  }

  private takeShortcut(shortcuts: Shortcuts, arena: Arena, tank: Tank, from: number): number {
    const bombs = (tank.bombs > 0 ? 2 : 0) + (arena.isOnBomb(tank) ? 1 : 0);
    const position = (bombs * this.poses + tank.pose) * this.poses + tank.enemy.pose;
    const tag = from * this.tagsPerNode + (position >> SLOT_BITS);
    const slot = (position + Math.imul(tag, TAG_SPREAD)) & SLOT_MASK;
    const known = shortcuts[slot] as number;
    const { nodeBits } = this;
    if (known >>> nodeBits === tag) return known ^ (tag << nodeBits);
    const node = this.askWhile(BY_POSITION, arena, tank, from);
    shortcuts[slot] = (tag << nodeBits) | node;
    return node;
  }

  private recall(question: Question, arena: Arena, tank: Tank, from: number): number {
    const { changes, turn } = arena;
    if (
      question.changes !== changes ||
      question.tank !== tank ||
      question.mode !== tank.mode ||
      question.until < turn
    ) {
      question.leadsTo = this.askWhile(WHILE_QUIET, arena, tank, from);
      question.tank = tank;
      question.changes = changes;
      question.mode = tank.mode;
      question.until = this.steadyUntil(arena);
    }
    return question.leadsTo;
  }

  private askWhile(keeping: Keeping, arena: Arena, tank: Tank, from: number): number {
    let node = from;
    while (node >= this.decisions.length) {
      const question = this.questions[node - this.decisions.length] as Question;
      if (question.keeping !== keeping) break;
      node = ask(question, arena, tank);
    }
    return node;
  }

  /** Adds the questions that settle a condition, left to right, and returns the first. */
  private compile(condition: Condition, ifTrue: number, ifFalse: number): number {
    if (isTest(condition)) {
      const { holds, direction, amount } = probeFor(condition, this.modes);
      const keeping = keepingOf(inputsOf(condition));
      this.questions.push({
        holds,
        direction,
        amount,
        keeping,
        ifTrue,
        ifFalse,
        leadsTo: 0,
        tank: undefined,
        changes: 0,
        mode: 0,
        until: 0,
      });
      return this.decisions.length + this.questions.length - 1;
    }
    if (condition.kind === "not") return this.compile(condition.of, ifFalse, ifTrue);
    return condition.kind === "and"
      ? condition.parts.reduceRight((rest, part) => this.compile(part, rest, ifFalse), ifTrue)
      : condition.parts.reduceRight((rest, part) => this.compile(part, ifTrue, rest), ifFalse);
  }
}

function ask(question: Question, arena: Arena, tank: Tank): number {
  return question.holds(arena, tank, question.direction, question.amount) ? question.ifTrue : question.ifFalse;
}
