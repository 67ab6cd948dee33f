import { at } from "../../base/errors.ts";
import { type Direction, resolve } from "../arena/directions.ts";
import { MAX_SIDE } from "../arena/field.ts";
import { DEFAULT_SETTINGS } from "../arena/settings.ts";
import { COMPARE } from "../language/quantities.ts";
import { type Condition, isTest, type Strategy, slotsOf, type Test, testsOf } from "../language/strategy.ts";
import { ALWAYS, type Diagram, Diagrams, NEVER } from "./diagram.ts";
import { cutsOf, MEANINGS } from "./meanings.ts";
import { GAPS, isSet, LEAST_RANGE, type Span, spansFor, VARIABLES, type Variable } from "./variables.ts";

/**
 * What a tank's sensors can read together in a duel, on any field at any level, with the default settings.
 * Every fact here is true of every duel, so a set that comes out empty really cannot happen.
 */
export class Situations {
  readonly sets: Diagrams;
  private readonly spans: Record<Variable, Span[]>;
  private readonly known = new Map<string, Diagram>();

  constructor(strategy: Strategy, budget: number) {
    this.spans = spansFor(testsOf(strategy).map(cutsOf));
    this.sets = new Diagrams(
      VARIABLES.map((variable) => this.spans[variable].length),
      budget,
    );
  }

  /** All that can happen. */
  possible(): Diagram {
    return this.sets.and(this.sets.all(this.factsOfSpace()), this.sets.all(this.factsOfTime()));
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
      if (!cases) return canBe?.(truth, slotsOf(condition).amount) === false ? NEVER : ALWAYS;
    }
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
      const { direction, amount } = slotsOf(test);
      const way = (heading: Span): number => resolve(direction, heading.least);
      const cases = MEANINGS[test.sensor].cases?.({ way, amount }) ?? [];
      return this.sets.any(cases.map(([variables, holds]) => this.where(variables, holds)));
    }
    const { left, right } = test;
    const compare = COMPARE[test.operator];
    if (typeof right === "number") return this.where([left], (value) => compare(value.least, right));
    return this.where([left, right], (one, other) => compare(one.least, other.least));
  }

  private factsOfSpace(): Diagram[] {
    const isStraight = (bearing: Span): boolean => bearing.least < 4;
    const fitsField = (one: Span, other: Span): boolean => one.least + other.least <= MAX_SIDE + 1;
    return [
      this.where(["bearing", "in-sight", "distance"], (bearing, inSight, distance) =>
        isStraight(bearing) ? distance.least < MAX_SIDE : !isSet(inSight) && distance.most > 1,
      ),
      // In a straight line the enemy is the first obstacle, or else a wall is nearer.
      ...GAPS.map((name, side) =>
        this.where(["bearing", "in-sight", "distance", name], (bearing, inSight, distance, gap) => {
          if (bearing.least !== side) return true;
          return isSet(inSight) ? gap.least <= distance.most && distance.least <= gap.most : gap.least < distance.most;
        }),
      ),
      this.where(["gap-north", "gap-south"], fitsField),
      this.where(["gap-east", "gap-west"], fitsField),
      ...(["in-my-range", "in-enemy-range"] as const).map((name) =>
        this.where(["distance", name], (distance, inRange) => isSet(inRange) || distance.most > LEAST_RANGE),
      ),
      // The two tanks can always reach each other, so walls alone never box one in.
      this.sets.any([
        this.where(["distance"], (distance) => distance.least === 1),
        ...GAPS.map((name) => this.where([name], (gap) => gap.most > 1)),
      ]),
    ];
  }

  private factsOfTime(): Diagram[] {
    const stock = DEFAULT_SETTINGS.bombs;
    return [
      this.where(["was-hit", "my-life"], (wasHit, life) => !isSet(wasHit) || life.least < 100),
      this.where(["on-bomb", "my-bombs"], (onBomb, bombs) => !isSet(onBomb) || bombs.least < stock),
      // Between two bombs a tank must drive off the first.
      this.where(["turn", "my-bombs"], (turn, bombs) => stock - bombs.least <= Math.ceil((turn.most - 1) / 2)),
      // Before its first action a tank has hurt nobody, and any life that it lacks was just lost.
      this.where(
        ["turn", "was-hit", "my-life"],
        (turn, wasHit, life) => turn.most > 1 || isSet(wasHit) || life.most === 100,
      ),
      this.where(["turn", "enemy-life"], (turn, life) => turn.most > 1 || life.most === 100),
    ];
  }

  private where(variables: readonly Variable[], holds: (...spans: Span[]) => boolean): Diagram {
    return this.sets.where(
      variables.map((variable) => VARIABLES.indexOf(variable)),
      (values) => holds(...variables.map((variable, index) => at(this.spans[variable], at(values, index)))),
    );
  }
}
