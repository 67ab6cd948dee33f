import { at } from "../../base/errors.ts";
import { type Direction, resolve } from "../field/directions.ts";
import { COMPARE } from "../language/quantities.ts";
import { type Condition, isTest, modesOf, type Strategy, slotsOf, type Test, testsOf } from "../language/strategy.ts";
import { ALWAYS, type Diagram, Diagrams, NEVER } from "./diagram.ts";
import { cutsOf, groundsIn, isTooWide, MEANINGS } from "./meanings.ts";
import { isSet, type Span, spansFor, VARIABLES, type Variable } from "./variables.ts";

/**
 * What a tank's sensors can read together in a duel, on any field at any level, with the default settings.
 */
export class Situations {
  readonly sets: Diagrams;
  readonly modes: readonly string[];
  private readonly spans: Record<Variable, Span[]>;
  private readonly known = new Map<string, Diagram>();

  constructor(strategy: Strategy, budget: number) {
    this.modes = modesOf(strategy);
    const spans = spansFor(testsOf(strategy).map(cutsOf));
    this.spans = { ...spans, mode: spans.mode.slice(0, this.modes.length) };
    this.sets = new Diagrams(
      VARIABLES.map((variable) => this.spans[variable].length),
      budget,
    );
  }

  bombsAtLeast(least: number): Diagram {
    return this.where(["my-bombs"], (bombs) => bombs.least >= least);
  }

  withBombs(count: number, isOnBomb: boolean): Diagram {
    return this.where(["my-bombs", "on-bomb"], (bombs, onBomb) => bombs.least === count && isSet(onBomb) === isOnBomb);
  }

  /** Where a condition can come out as `truth`. With `chance`, both answers can be had in one situation. */
  canBe(truth: boolean, condition: Condition | null): Diagram {
    if (condition === null) return truth ? ALWAYS : NEVER;
    if (condition.kind === "sensor") {
      const { cases, canBe } = MEANINGS[condition.sensor];
      if (!cases) return canBe?.(truth, slotsOf(condition, this.modes).amount) === false ? NEVER : ALWAYS;
    }
    if (condition.kind === "comparison" && isTooWide(condition)) return ALWAYS;
    if (isTest(condition)) return truth ? this.test(condition) : this.sets.not(this.test(condition));
    if (condition.kind === "not") return this.canBe(!truth, condition.of);
    const parts = condition.parts.map((part) => this.canBe(truth, part));
    return (condition.kind === "and") === truth ? this.sets.all(parts) : this.sets.any(parts);
  }

  blocked(direction: Direction): Diagram {
    return this.test({ kind: "sensor", sensor: "obstacle", direction });
  }

  private test(test: Test): Diagram {
    const key = JSON.stringify(test);
    const diagram = this.known.get(key) ?? this.build(test);
    this.known.set(key, diagram);
    return diagram;
  }

  private build(test: Test): Diagram {
    if (test.kind === "sensor") {
      const { direction, amount } = slotsOf(test, this.modes);
      const way = (heading: Span): number => resolve(direction, heading.least);
      const cases = MEANINGS[test.sensor].cases?.({ way, amount }) ?? [];
      return this.sets.any(cases.map(([variables, holds]) => this.where(variables, holds)));
    }
    const { left, right } = test;
    const compare = COMPARE[test.operator];
    if (typeof right === "number") return this.where([left], (value) => compare(value.least, right));
    if (groundsIn(test) === 2) {
      const groundOf = (side: string, lead: Span): number => (side === "my-ground" ? lead.least : 1);
      return this.where(["ground-lead"], (lead) => compare(groundOf(left, lead), groundOf(right, lead)));
    }
    return this.where([left, right], (one, other) => compare(one.least, other.least));
  }

  where(variables: readonly Variable[], holds: (...spans: Span[]) => boolean): Diagram {
    return this.sets.where(
      variables.map((variable) => VARIABLES.indexOf(variable)),
      (values) => holds(...variables.map((variable, index) => at(this.spans[variable], at(values, index)))),
    );
  }
}
