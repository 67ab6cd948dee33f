import { at } from "../../base/errors.ts";

/** A set of situations: a node of a `Diagrams`. Equal sets are the same number. */
export type Diagram = number;
export const NEVER: Diagram = 0;
export const ALWAYS: Diagram = 1;

export class OutOfBudget extends Error {}

interface Node {
  readonly variable: number;
  /** One for each value of the variable. */
  readonly children: readonly Diagram[];
}

const LEAF: Node = { variable: Number.POSITIVE_INFINITY, children: [] };
/** More nodes than any budget can make, so that two of them fit in one key. */
const KEY_BASE = 2 ** 26;

/**
 * Reduced, ordered decision diagrams over variables with a few values each. They hold huge sets of situations in
 * little room, and make "is this set empty?" a comparison with `NEVER`.
 */
export class Diagrams {
  private readonly sizes: readonly number[];
  private readonly nodes: Node[] = [LEAF, LEAF];
  private readonly byShape = new Map<string, Diagram>();
  private readonly intersections = new Map<number, Diagram>();
  private readonly complements = new Map<Diagram, Diagram>([
    [NEVER, ALWAYS],
    [ALWAYS, NEVER],
  ]);
  private stepsLeft: number;

  /** `budget` counts steps and not time, so that every machine gives the same answer. */
  constructor(sizes: readonly number[], budget: number) {
    this.sizes = sizes;
    this.stepsLeft = budget;
  }

  renewBudget(budget: number): void {
    this.stepsLeft = budget;
  }

  /** The situations where `holds`, which is given the values of `variables` in the order listed. */
  where(variables: readonly number[], holds: (values: readonly number[]) => boolean): Diagram {
    const order = [...new Set(variables)].sort((one, other) => one - other);
    const chosen: number[] = [];
    const build = (depth: number): Diagram => {
      const variable = order[depth];
      if (variable === undefined) return holds(variables.map((each) => at(chosen, each))) ? ALWAYS : NEVER;
      return this.node(variable, (value) => {
        chosen[variable] = value;
        return build(depth + 1);
      });
    };
    return build(0);
  }

  and(one: Diagram, other: Diagram): Diagram {
    if (one === NEVER || other === ALWAYS || one === other) return one;
    if (other === NEVER || one === ALWAYS) return other;
    const key = Math.min(one, other) * KEY_BASE + Math.max(one, other);
    let result = this.intersections.get(key);
    if (result === undefined) {
      const variable = Math.min(at(this.nodes, one).variable, at(this.nodes, other).variable);
      result = this.node(variable, (value) =>
        this.and(this.child(one, variable, value), this.child(other, variable, value)),
      );
      this.intersections.set(key, result);
    }
    return result;
  }

  not(diagram: Diagram): Diagram {
    let result = this.complements.get(diagram);
    if (result === undefined) {
      const { variable, children } = at(this.nodes, diagram);
      result = this.node(variable, (value) => this.not(at(children, value)));
      this.complements.set(diagram, result).set(result, diagram);
    }
    return result;
  }

  all(diagrams: readonly Diagram[]): Diagram {
    return diagrams.reduce((sofar, diagram) => this.and(sofar, diagram), ALWAYS);
  }

  any(diagrams: readonly Diagram[]): Diagram {
    return this.not(this.all(diagrams.map((diagram) => this.not(diagram))));
  }

  private child(diagram: Diagram, variable: number, value: number): Diagram {
    const node = at(this.nodes, diagram);
    return node.variable === variable ? at(node.children, value) : diagram;
  }

  private node(variable: number, childFor: (value: number) => Diagram): Diagram {
    const size = at(this.sizes, variable);
    this.stepsLeft -= size + NODE_STEPS;
    if (this.stepsLeft < 0) throw new OutOfBudget();
    const children: Diagram[] = [];
    for (let value = 0; value < size; value++) children.push(childFor(value));
    if (children.every((child) => child === children[0])) return at(children, 0);
    const shape = `${variable}:${children}`;
    const diagram = this.byShape.get(shape) ?? this.nodes.push({ variable, children }) - 1;
    this.byShape.set(shape, diagram);
    return diagram;
  }
}

/** What a node costs besides its children. */
const NODE_STEPS = 8;
