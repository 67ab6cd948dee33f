import { DIRECTIONS } from "../field/directions.ts";
import { ANY, between, type RangeTest, Register } from "../field/registers.ts";
import { MAX_SETTING, type Settings } from "../field/settings.ts";
import { VERBS, type Verb } from "../language/actions.ts";
import { indexOfMode } from "../language/modes.ts";
import { type Operator, QUANTITIES, type Quantity } from "../language/quantities.ts";
import { SENSORS } from "../language/sensors.ts";
import {
  type Action,
  type BareRule,
  type Condition,
  isTest,
  modesOf,
  slotsOf,
  type Test,
  WAIT,
} from "../language/strategy.ts";

/** An action, ready to be carried out, and the rule that chose it. */
export interface Decision {
  /** From 1; 0 when no rule held, and null when the rules are not known. */
  readonly rule: number | null;
  readonly action: Action;
  /** The new heading is `((heading & keepHeading) + turn) & 3`, and the new mode `(mode & keepMode) + mode`. */
  readonly keepHeading: number;
  readonly turn: number;
  readonly keepMode: number;
  readonly mode: number;
  readonly advance: number;
  readonly deed: NonNullable<Verb["deed"]> | "none";
}

/** `mode` is the one that it switches to, or −1. */
export function decisionFor(action: Action, rule: number | null, mode = -1): Decision {
  const { codes, advance = 0, deed = "none" } = VERBS[action.verb];
  const direction = codes.length > 1 ? DIRECTIONS.indexOf(action.direction ?? "ahead") : 0;
  const [keepHeading, keepMode] = [direction < 4 ? -1 : 0, mode < 0 ? -1 : 0];
  return { rule, action, keepHeading, turn: direction, keepMode, mode: Math.max(0, mode), advance, deed };
}

/** Gives the next node. It may first ask where other nodes lead, as things stand. */
type Call = (decide: Decide) => Node;
export type Decide = (from: Node) => Decision;

/**
 * A strategy compiles to a graph of these. Most are tests, which lead on to `yes` or `no`. The rest have no `span`:
 * they are decisions, or have other work to do first. All have one shape, which keeps the walk through them fast.
 */
export class Node {
  readonly register: number;
  readonly mask: number;
  readonly less: number;
  readonly least: number;
  /** `most` less `least`, so that one unsigned comparison checks both ends. −1 if it is no test. */
  readonly span: number;
  readonly yes: Node;
  readonly no: Node;
  decision: Decision | undefined = undefined;
  /** With neither this nor a decision, the tank makes a draw and goes on to `yes`. */
  call: Call | undefined = undefined;

  constructor({ register, mask, less, least, most }: RangeTest = NO_TEST, yes?: Node, no?: Node) {
    this.register = register;
    this.mask = mask;
    this.less = less;
    this.least = least;
    this.span = most - least;
    this.yes = yes ?? this;
    this.no = no ?? this;
  }
}

const NO_TEST = between(Register.zero, 0, -1);

export function deciding(decision: Decision): Node {
  const node = new Node();
  node.decision = decision;
  return node;
}

export function calling(call: Call): Node {
  const node = new Node();
  node.call = call;
  return node;
}

/** Whatever chooses a tank's actions: a strategy, or a replay's script. */
export interface Driver {
  readonly entry: Node;
  /** Whether the ground covered can change a decision. */
  readonly readsGround: boolean;
  /** The last turn, from this one on, up to which the passing of time changes none of its decisions. */
  steadyUntil(turn: number, settings: Settings): number;
}

/** A driver that is asked at every turn, so that none is passed over. */
export function scripted(next: Call): Driver {
  return { entry: calling(next), readsGround: true, steadyUntil: (turn) => turn };
}

/** By operator: the range of the left side less the right. For `!=` it is where the comparison fails. */
const DIFFERENCES: Readonly<Record<Operator, readonly [number, number]>> = {
  "<": [-ANY, -1],
  "<=": [-ANY, 0],
  "=": [0, 0],
  "!=": [0, 0],
  ">=": [0, ANY],
  ">": [1, ANY],
};

const WIDEST_SETTINGS: Settings = { turns: MAX_SETTING, bombs: MAX_SETTING, shots: null };

/** Leads to `yes` where a test holds, and to `no` elsewhere. */
export function nodeFor(test: Test, modes: readonly string[], yes: Node, no: Node): Node {
  if (test.kind === "sensor") {
    const { direction, amount } = slotsOf(test, modes);
    const node = new Node(SENSORS[test.sensor].test(direction, amount), yes, no);
    return node.register === Register.luck ? new Node(NO_TEST, node) : node;
  }
  const { left, operator, right } = test;
  const [least, most] = DIFFERENCES[operator];
  const number = typeof right === "number" ? right : 0;
  const less = typeof right === "number" ? Register.zero : QUANTITIES[right].register;
  const range = between(QUANTITIES[left].register, number + least, number + most, less);
  const [inside, outside] = operator === "!=" ? [no, yes] : [yes, no];
  // A number that the quantity never reaches settles the test.
  if (number > QUANTITIES[left].most(WIDEST_SETTINGS)) return least < 0 ? inside : outside;
  return new Node(range, inside, outside);
}

/** Drives a tank by a strategy. It holds nothing of any battle, so it can play any number, on any field. */
export class Program implements Driver {
  readonly modes: readonly string[];
  readonly entry: Node;
  readsGround = false;
  readsLuck = false;
  tests = 0;
  /** The turns after which a comparison of `turn` with a number may change its answer. */
  private readonly lastTurns = new Set<number>();
  /** What else `turn` is compared with. */
  private readonly rivalsOfTurn = new Set<Quantity>();

  constructor(strategy: { readonly rules: readonly BareRule[] }, modes = modesOf(strategy)) {
    this.modes = modes;
    this.entry = strategy.rules.reduceRight(
      (later: Node, { condition, action, switchTo }, index) => {
        const chosen = deciding(decisionFor(action, index + 1, indexOfMode(modes, switchTo)));
        return condition ? this.compile(condition, chosen, later) : chosen;
      },
      deciding(decisionFor(WAIT, 0)),
    );
  }

  steadyUntil(turn: number, settings: Settings): number {
    let until = settings.turns;
    // Once the turn is past all that a quantity can be, it no longer matters by how much.
    if (this.rivalsOfTurn.size > 0) for (const { most } of this.rivalsOfTurn) if (turn <= most(settings)) return turn;
    if (this.lastTurns.size > 0) for (const last of this.lastTurns) if (last >= turn && last < until) until = last;
    return until;
  }

  /** Adds the tests that settle a condition, left to right, and returns the first. */
  private compile(condition: Condition, yes: Node, no: Node): Node {
    if (isTest(condition)) {
      const node = nodeFor(condition, this.modes, yes, no);
      if (node === yes || node === no) return node;
      this.tests++;
      this.readsLuck ||= node.yes.register === Register.luck;
      if (condition.kind === "comparison") this.noteComparison(condition, node);
      return node;
    }
    if (condition.kind === "not") return this.compile(condition.of, no, yes);
    return condition.kind === "and"
      ? condition.parts.reduceRight((rest, part) => this.compile(part, rest, no), yes)
      : condition.parts.reduceRight((rest, part) => this.compile(part, yes, rest), no);
  }

  private noteComparison({ left, right }: Test & { kind: "comparison" }, { register, less, least, span }: Node): void {
    this.readsGround ||= [register, less].some((each) => each === Register.ground || each === Register.enemyGround);
    if (register !== Register.turn && less !== Register.turn) return;
    if (typeof right === "number") this.lastTurns.add(least - 1).add(least + span);
    else this.rivalsOfTurn.add(QUANTITIES[register === Register.turn ? right : left]);
  }
}
