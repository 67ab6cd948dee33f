// Reads canonical English only. It shares nothing with the product's parser, so that the two can check each other.

export type Heading = "north" | "east" | "south" | "west";
export type Direction = Heading | "forward" | "right" | "back" | "left";

const QUANTITIES = [
  "my life",
  "enemy life",
  "enemy distance",
  "my bombs",
  "my ground",
  "enemy ground",
  "my level",
  "my range",
  "enemies",
  "turn",
] as const;
const OPERATORS = ["<", "<=", "=", "!=", ">=", ">"] as const;
const FACTS = [
  "enemy in line of fire",
  "have bombs",
  "on own bomb",
  "enemy facing me",
  "enemy aiming at me",
  "was hit",
  "field has tide",
  "in water",
  "enemy in water",
  "on high ground",
  "enemy on high ground",
] as const;
const BARE_ACTIONS = ["reverse", "shoot", "drop bomb", "wait", "climb"] as const;
const HEADINGS: readonly Heading[] = ["north", "east", "south", "west"];

export type Quantity = (typeof QUANTITIES)[number];
export type Operator = (typeof OPERATORS)[number];

export type Condition =
  | { kind: "otherwise" | (typeof FACTS)[number] }
  | { kind: "not"; operand: Condition }
  | { kind: "and" | "or"; left: Condition; right: Condition }
  | { kind: "enemy" | "water" | "uphill"; direction: Direction }
  | { kind: "mode"; name: string }
  | { kind: "obstacle" | "enemy seen"; direction: Direction; within: number }
  | { kind: "facing" | "enemy facing"; heading: Heading }
  | { kind: "chance"; percent: number }
  | { kind: "compare"; left: Quantity; operator: Operator; right: Quantity | number };

export type Action = { kind: "move" | "step" | "turn"; direction: Direction } | { kind: (typeof BARE_ACTIONS)[number] };

export interface Rule {
  condition: Condition;
  action: Action;
  switchTo: string | undefined;
}

export function readRules(source: string): Rule[] {
  return source
    .split("\n")
    .map((line) => line.replace(/#.*/, "").trim().toLowerCase())
    .filter((line) => line !== "")
    .map((line) => new RuleReader(line).rule());
}

class RuleReader {
  private readonly line: string;
  private readonly words: string[];

  constructor(line: string) {
    this.line = line;
    this.words = line.match(/[a-z][a-z\d]*|\d+(?:\.\d+)?|[<>!]=|\S/g) ?? [];
  }

  rule(): Rule {
    let condition: Condition = { kind: "otherwise" };
    if (!this.take("otherwise")) {
      this.need(["if"]);
      condition = this.disjunction();
      this.need(["then"]);
    }
    const action = this.action();
    const switchTo = this.take("and switch to") ? this.words.shift() : undefined;
    if (this.words.length > 0) this.fail("the end of the line");
    return { condition, action, switchTo };
  }

  private action(): Action {
    const kind = this.takeOneOf(["move", "step", "turn"]);
    if (kind) return { kind, direction: this.direction() };
    if (this.take("stop")) return { kind: "wait" };
    return { kind: this.need(BARE_ACTIONS) };
  }

  private disjunction(): Condition {
    let left = this.conjunction();
    while (this.take("or")) left = { kind: "or", left, right: this.conjunction() };
    return left;
  }

  private conjunction(): Condition {
    let left = this.negation();
    while (this.take("and")) left = { kind: "and", left, right: this.negation() };
    return left;
  }

  private negation(): Condition {
    if (this.take("not")) return { kind: "not", operand: this.negation() };
    if (!this.take("(")) return this.simple();
    const inner = this.disjunction();
    this.need([")"]);
    return inner;
  }

  // Many phrases begin with "enemy", so the longer ones are tried first.
  private simple(): Condition {
    const fact = this.takeOneOf(FACTS);
    if (fact) return { kind: fact };
    const left = this.takeOneOf(QUANTITIES);
    if (left) {
      const operator = this.need(OPERATORS);
      return { kind: "compare", left, operator, right: this.takeOneOf(QUANTITIES) ?? this.number() };
    }
    const facing = this.takeOneOf(["facing", "enemy facing"]);
    if (facing) return { kind: facing, heading: this.need(HEADINGS) };
    if (this.take("obstacle")) return { kind: "obstacle", direction: this.direction(), within: this.within(1) };
    if (this.take("enemy seen")) {
      return { kind: "enemy seen", direction: this.direction(), within: this.within(Infinity) };
    }
    const sided = this.takeOneOf(["enemy", "water", "uphill"]);
    if (sided) return { kind: sided, direction: this.direction() };
    if (this.take("mode")) return { kind: "mode", name: this.words.shift() ?? this.fail("a name") };
    if (this.take("chance")) return { kind: "chance", percent: this.number() };
    return this.fail("a condition");
  }

  private direction(): Direction {
    if (this.take("ahead")) return "forward";
    if (this.take("behind")) return "back";
    return this.need(["forward", "right", "back", "left", ...HEADINGS]);
  }

  private within(ifLeftOut: number): number {
    return this.take("within") ? this.number() : ifLeftOut;
  }

  private number(): number {
    const value = Number(this.words[0]);
    if (Number.isNaN(value)) this.fail("a number");
    this.words.shift();
    this.take("%");
    return value;
  }

  private take(phrase: string): boolean {
    const wanted = phrase.split(" ");
    if (!wanted.every((word, index) => this.words[index] === word)) return false;
    this.words.splice(0, wanted.length);
    return true;
  }

  private takeOneOf<const Phrase extends string>(phrases: readonly Phrase[]): Phrase | undefined {
    return phrases.find((phrase) => this.take(phrase));
  }

  private need<const Phrase extends string>(phrases: readonly Phrase[]): Phrase {
    return this.takeOneOf(phrases) ?? this.fail(phrases.join(" or "));
  }

  private fail(expected: string): never {
    throw new Error(`Expected ${expected} at "${this.words.join(" ")}" in: ${this.line}`);
  }
}
