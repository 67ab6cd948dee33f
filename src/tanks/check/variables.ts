import { HEADINGS } from "../field/directions.ts";
import { MAX_SIDE } from "../field/field.ts";
import { figuresAt } from "../field/figures.ts";
import { DEFAULT_SETTINGS } from "../field/settings.ts";
import { MOST_MODES } from "../language/modes.ts";
import { QUANTITIES, type QuantityName } from "../language/quantities.ts";

/** Whole numbers that no test of the strategy can tell apart. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

/** The eight ways that the enemy can lie, as signs of dx and dy. The first four are the headings. */
export const BEARINGS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

export const GAPS = HEADINGS.map((heading) => `gap-${heading}` as const);
export const UPHILLS = HEADINGS.map((heading) => `uphill-${heading}` as const);
export const WATERS = HEADINGS.map((heading) => `water-${heading}` as const);
export const LEAST_RANGE = figuresAt(1).range;

const range = (least: number, most: number): Span => ({ least, most });
const mostOf = (quantity: QuantityName): number => QUANTITIES[quantity].most(DEFAULT_SETTINGS);
const FLAG = range(0, 1);

/** All that a tank can sense in a duel. Related ones are neighbours, which keeps the diagrams small. */
const RANGES = {
  mode: range(0, MOST_MODES - 1),
  heading: range(0, 3),
  bearing: range(0, BEARINGS.length - 1),
  /** The enemy is in this tank's row or column, with no wall between. */
  "in-sight": FLAG,
  distance: range(1, mostOf("distance")),
  "in-my-range": FLAG,
  "my-range": range(LEAST_RANGE, mostOf("my-range")),
  "my-level": range(1, mostOf("my-level")),
  "enemy-heading": range(0, 3),
  "in-enemy-range": FLAG,
  tide: FLAG,
  wet: FLAG,
  high: FLAG,
  "enemy-wet": FLAG,
  "enemy-high": FLAG,
  /** How far off the first edge, wall or tank is. */
  "gap-north": range(1, MAX_SIDE),
  "uphill-north": FLAG,
  "water-north": FLAG,
  "gap-south": range(1, MAX_SIDE),
  "uphill-south": FLAG,
  "water-south": FLAG,
  "gap-east": range(1, MAX_SIDE),
  "uphill-east": FLAG,
  "water-east": FLAG,
  "gap-west": range(1, MAX_SIDE),
  "uphill-west": FLAG,
  "water-west": FLAG,
  enemies: range(1, 1),
  turn: range(1, mostOf("turn")),
  "my-bombs": range(0, mostOf("my-bombs")),
  "on-bomb": FLAG,
  "was-hit": FLAG,
  "my-life": range(0, mostOf("my-life")),
  "enemy-life": range(0, mostOf("enemy-life")),
  /** The sign of its ground less the enemy's, plus one. */
  "ground-lead": range(0, 2),
  "my-ground": range(1, mostOf("my-ground")),
  "enemy-ground": range(1, mostOf("enemy-ground")),
} satisfies Record<QuantityName, Span> & Record<string, Span>;

export type Variable = keyof typeof RANGES;
export const VARIABLES = Object.keys(RANGES) as Variable[];

export function rangeOf(variable: Variable): Span {
  return RANGES[variable];
}

export const isSet = (flag: Span): boolean => flag.least === 1;
export const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, value) => value);

/** By variable, the values after which its range is cut. */
export type Cuts = Readonly<Partial<Record<Variable, readonly number[]>>>;

/** The long ranges, as the facts that link variables need them cut. Any other is cut after every value. */
const CUTS_OF_FACTS: Cuts = {
  distance: [1, LEAST_RANGE, MAX_SIDE - 1],
  turn: upTo(2 * DEFAULT_SETTINGS.bombs),
  "my-level": [],
  "my-range": [],
  "my-life": [99],
  "enemy-life": [99],
  "my-ground": [1],
  "enemy-ground": [1],
  ...Object.fromEntries(GAPS.map((gap) => [gap, [1]])),
};

/** Splits each variable's range just finely enough. */
export function spansFor(wanted: readonly Cuts[]): Record<Variable, Span[]> {
  const entries = VARIABLES.map((variable) => {
    const { least, most } = RANGES[variable];
    const all = [...(CUTS_OF_FACTS[variable] ?? upTo(most)), ...wanted.flatMap((cuts) => cuts[variable] ?? [])];
    const ends = [...new Set([...all.filter((cut) => cut >= least && cut < most), most])];
    ends.sort((one, other) => one - other);
    return [variable, ends.map((end, index) => range((ends[index - 1] ?? least - 1) + 1, end))];
  });
  return Object.fromEntries(entries);
}
