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
  /** The node before it with the same hash, or `NEVER`. */
  readonly namesake: Diagram;
  /** With the nodes that came before it. */
  intersections: Map<Diagram, Diagram> | undefined;
}

/** Not Infinity, which would make V8 keep every node's variable as a float. */
const AFTER_EVERY_VARIABLE = 2 ** 29;

const LEAF: Node = { variable: AFTER_EVERY_VARIABLE, children: [], namesake: NEVER, intersections: undefined };

/**
 * Reduced, ordered decision diagrams over variables with a few values each. They hold huge sets of situations in
 * little room, and make "is this set empty?" a comparison with `NEVER`.
 */
export class Diagrams {
  private readonly sizes: readonly number[];
  private readonly nodes: Node[] = [LEAF, LEAF];
  private readonly byHash = new Map<number, Diagram>();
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
    if (one < other) return this.and(other, one);
    const [later, earlier] = [this.nodes[one] as Node, this.nodes[other] as Node];
    let result = later.intersections?.get(other);
    if (result === undefined) {
      const variable = Math.min(later.variable, earlier.variable);
      result = this.node(variable, (value) =>
        this.and(
          later.variable === variable ? (later.children[value] as Diagram) : one,
          earlier.variable === variable ? (earlier.children[value] as Diagram) : other,
        ),
      );
      later.intersections ??= new Map();
      later.intersections.set(other, result);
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

  private node(variable: number, childFor: (value: number) => Diagram): Diagram {
    const size = at(this.sizes, variable);
    this.stepsLeft -= size + NODE_STEPS;
    if (this.stepsLeft < 0) throw new OutOfBudget();
    const children = new Array<Diagram>(size);
    let hash = variable;
    for (let value = 0; value < size; value++) {
      const child = childFor(value);
      children[value] = child;
      // Small enough to need no memory of its own as a key.
      hash = (Math.imul(hash, 0x9e3779b1) + child) & 0x3fffffff;
    }
    if (children.every((child) => child === children[0])) return at(children, 0);
    const namesake = this.byHash.get(hash) ?? NEVER;
    for (let known = namesake; known !== NEVER; ) {
      const node = this.nodes[known] as Node;
      if (node.variable === variable && node.children.every((child, value) => child === children[value])) return known;
      known = node.namesake;
    }
    this.byHash.set(hash, this.nodes.length);
    return this.nodes.push({ variable, children, namesake, intersections: undefined }) - 1;
  }
}

/** What a node costs besides its children. */
const NODE_STEPS = 8;
