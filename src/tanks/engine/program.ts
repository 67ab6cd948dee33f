import type { Arena } from "../arena/arena.ts";
import type { Tank } from "../arena/tank.ts";
import { indexOfMode } from "../language/modes.ts";
import {
  type Condition,
  inputsOf,
  isTest,
  modesOf,
  type Strategy,
  type Test,
  testsOf,
  WAIT,
} from "../language/strategy.ts";
import { type Decision, type Driver, decisionFor } from "./driver.ts";
import { type Probe, probeFor } from "./probe.ts";
import { steadyTurns } from "./steadiness.ts";

/**
 * A strategy compiles to a graph of questions. A node below `decisions.length` is that rule's decision;
 * any other is a question, which names the node to go to for each answer.
 */
interface Question extends Probe {
  /** It reads nothing but the position, so its answer can be remembered. */
  readonly positional: boolean;
  readonly ifTrue: number;
  readonly ifFalse: number;
}

// A position is both poses, whether the tank has bombs, and whether it stands on one. A shortcut says where the
// positional questions lead from one node in one position. It is stored as its answer and a tag; the tag holds all
// that the slot does not, so a hit is never wrong.
const NODE_BITS = 12;
const NODE_MASK = (1 << NODE_BITS) - 1;
const TAGS = 1 << (32 - NODE_BITS);
const SLOT_BITS = 16;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
const TAG_SPREAD = 40_503;

/** Drives a tank by a strategy, in any number of battles on one field and with the same settings. */
export class Program implements Driver {
  private readonly modes: readonly string[];
  private readonly decisions: readonly Decision[];
  private readonly questions: Question[] = [];
  private readonly entry: number;
  readonly readsState: boolean;
  private readonly timeTests: readonly Test[];
  private steady: Int16Array | undefined;
  private shortcuts: Int32Array | undefined;
  private poses = 0;
  private tagsPerNode = 0;

  constructor(strategy: Strategy) {
    this.modes = modesOf(strategy);
    this.decisions = [
      decisionFor(WAIT, 0),
      ...strategy.rules.map(({ action, switchTo }, index) =>
        decisionFor(action, index + 1, indexOfMode(this.modes, switchTo)),
      ),
    ];
    this.entry = strategy.rules.reduceRight(
      (next, { condition }, index) => (condition ? this.compile(condition, index + 1, next) : index + 1),
      0,
    );
    const tests = testsOf(strategy);
    this.readsState = tests.some((test) => inputsOf(test).includes("state"));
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
    if (nodes * this.tagsPerNode > TAGS) return this;
    this.shortcuts = retired?.shortcuts?.fill(0) ?? new Int32Array(1 << SLOT_BITS);
    if (retired) retired.shortcuts = undefined;
    return this;
  }

  decide(arena: Arena, tank: Tank): Decision {
    const { decisions, questions } = this;
    let node = this.takeShortcut(arena, tank, this.entry);
    while (node >= decisions.length) {
      node = this.takeShortcut(arena, tank, ask(questions[node - decisions.length] as Question, arena, tank));
    }
    return decisions[node] as Decision;
  }

  steadyUntil(arena: Arena): number {
    if (this.timeTests.length === 0) return arena.settings.turns;
    this.steady ??= steadyTurns(this.timeTests, arena);
    return this.steady[arena.turn] as number;
  }

  private takeShortcut(arena: Arena, tank: Tank, from: number): number {
    const { shortcuts } = this;
    if (!shortcuts || from < this.decisions.length) return from;
    const bombs = (tank.bombs > 0 ? 2 : 0) + (arena.isOnBomb(tank) ? 1 : 0);
    const position = (bombs * this.poses + tank.pose) * this.poses + tank.enemy.pose;
    const tag = from * this.tagsPerNode + (position >> SLOT_BITS);
    const slot = (position + Math.imul(tag, TAG_SPREAD)) & SLOT_MASK;
    const known = shortcuts[slot] as number;
    if (known >>> NODE_BITS === tag) return known & NODE_MASK;
    const node = this.askWhilePositional(arena, tank, from);
    shortcuts[slot] = (tag << NODE_BITS) | node;
    return node;
  }

  private askWhilePositional(arena: Arena, tank: Tank, from: number): number {
    let node = from;
    while (node >= this.decisions.length) {
      const question = this.questions[node - this.decisions.length] as Question;
      if (!question.positional) break;
      node = ask(question, arena, tank);
    }
    return node;
  }

  /** Adds the questions that settle a condition, left to right, and returns the first. */
  private compile(condition: Condition, ifTrue: number, ifFalse: number): number {
    if (isTest(condition)) {
      const { holds, direction, amount } = probeFor(condition, this.modes);
      const positional = inputsOf(condition).every((input) => input === "position");
      return this.decisions.length + this.questions.push({ holds, direction, amount, positional, ifTrue, ifFalse }) - 1;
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
