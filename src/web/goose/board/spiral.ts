import { at } from "../../../base/errors.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Cell extends Point {
  readonly outline: string;
  /** 0 where the track runs level or upright, 1 where it runs diagonally. */
  readonly slant: number;
}

export interface Spiral {
  readonly width: number;
  readonly height: number;
  /** By square, from the start to the one before the finish. */
  readonly cells: readonly Cell[];
  /** The finish: the clearing that the track winds around. */
  readonly clearing: Point & { readonly width: number; readonly height: number };
  /** The line along the middle of the track, and the path from its end into the clearing. */
  readonly spine: string;
  readonly lastStretch: string;
  /** The radius of the outer bends, which tells how much room the board's corners have. */
  readonly outerRadius: number;
}

/** The distance from one lap to the next, in the drawing's units. Everything below counts in laps. */
export const LANE = 100;
export const TRACK_WIDTH = 88;
export const MARGIN = 24;
const START_LENGTH = 2.1;
const SMALLEST_CLEARING = 2.1;
const TIGHTEST_BEND = 0.95;
const MOST_SIDES = 26;

/** Right along the bottom, up, left and down: against the clock, as on the printed boards. */
const HEADINGS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];

interface Plan {
  readonly sides: number;
  readonly width: number;
  readonly height: number;
}

/** How many lanes run along one edge: 0 is the bottom, and the rest follow the track. */
const lanesOn = (edge: number, sides: number): number => Math.floor((sides + 3 - edge) / 4);

/** Each lap's bends are one lane tighter than the last, so they share their centres. */
function radiusAfter(side: number, sides: number): number {
  return TIGHTEST_BEND + Math.max(0, Math.floor((sides - 2) / 4) - Math.floor(side / 4));
}

/** The straight part of each side. */
function straightsOf({ sides, width, height }: Plan): number[] {
  const straights: number[] = [];
  for (let side = 0; side < sides; side++) {
    const span = side === 0 ? width - 0.5 : (side % 2 ? height : width) - 1 - Math.floor((side - 1) / 2);
    const after = side === sides - 1 ? Math.max(1.1, radiusAfter(side, sides)) : radiusAfter(side, sides);
    straights.push(span - (side === 0 ? 0 : radiusAfter(side - 1, sides)) - after);
  }
  return straights;
}

function lengthOf(plan: Plan): number {
  return straightsOf(plan).reduce(
    (sum, straight, side) => sum + straight + (side === 0 ? 0 : (radiusAfter(side - 1, plan.sides) * Math.PI) / 2),
    0,
  );
}

/** The spiral whose squares come out largest in a space of the given proportions. */
function bestPlan(squares: number, aspect: number): Plan {
  const needed = START_LENGTH + squares - 1;
  let best: Plan = { sides: 4, width: needed, height: needed };
  const size = (plan: Plan): number => Math.max(plan.width / aspect, plan.height);
  for (let sides = 4; sides <= MOST_SIDES; sides++) {
    const leastWidth = lanesOn(1, sides) + lanesOn(3, sides) + SMALLEST_CLEARING;
    const leastHeight = lanesOn(0, sides) + lanesOn(2, sides) + SMALLEST_CLEARING;
    for (let height = leastHeight; height < size(best); height += 0.05) {
      const missing = needed - lengthOf({ sides, width: leastWidth, height });
      const width = Math.max(leastWidth + Math.max(0, missing) / Math.ceil(sides / 2), height * aspect * 0.9);
      const plan = { sides, width, height };
      if (size(plan) < size(best) && straightsOf(plan).every((straight) => straight >= 0)) best = plan;
    }
  }
  return best;
}

/** The point `distance` along the track, and `aside` to the right of its middle. */
function pointOn(plan: Plan, straights: readonly number[], distance: number, aside = 0): Point {
  let corner: Point = { x: 0, y: plan.height - 0.5 };
  let left = distance;
  for (let side = 0; ; side++) {
    const ahead = at(HEADINGS, side % 4);
    const straight = at(straights, side);
    if (left <= straight || side === plan.sides - 1) return scaled(moved(corner, ahead, left, -aside));
    const radius = radiusAfter(side, plan.sides);
    const angle = (left - straight) / radius;
    const reach = radius + aside;
    if (angle <= Math.PI / 2)
      return scaled(moved(corner, ahead, straight + reach * Math.sin(angle), radius - reach * Math.cos(angle)));
    left -= straight + (radius * Math.PI) / 2;
    corner = moved(corner, ahead, straight + radius, radius);
  }
}

/** The track winds to the left, so that is where inwards is. */
const moved = ({ x, y }: Point, ahead: Point, forward: number, inwards: number): Point => ({
  x: x + ahead.x * forward + ahead.y * inwards,
  y: y + ahead.y * forward - ahead.x * inwards,
});
const scaled = ({ x, y }: Point): Point => ({ x: x * LANE + MARGIN, y: y * LANE + MARGIN });
export const pathPoint = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function spiralOf(squares: number, aspect: number): Spiral {
  const plan = bestPlan(squares, aspect);
  const { sides, width, height } = plan;
  const straights = straightsOf(plan);
  const length = lengthOf(plan);
  const edgeOf = (square: number): number =>
    square === 0 ? 0.06 : START_LENGTH + ((square - 1) * (length - START_LENGTH)) / (squares - 1);
  const line = (from: number, to: number, aside: number): string[] => {
    const steps = Math.ceil(Math.abs(to - from) * 8);
    const along = (step: number): number => from + ((to - from) * step) / steps;
    return Array.from({ length: steps + 1 }, (_, step) => pathPoint(pointOn(plan, straights, along(step), aside)));
  };
  const half = TRACK_WIDTH / LANE / 2;
  const cells = Array.from({ length: squares }, (_, square): Cell => {
    const [from, to] = [edgeOf(square), edgeOf(square + 1)];
    const outline = `M${[...line(from, to, half), ...line(to, from, -half)].join("L")}Z`;
    const [entry, exit] = [pointOn(plan, straights, from), pointOn(plan, straights, to)];
    const slant = Math.abs(Math.sin(2 * Math.atan2(exit.y - entry.y, exit.x - entry.x)));
    return { ...pointOn(plan, straights, (from + to) / 2), outline, slant };
  });
  const [bottom = 0, right = 0, top = 0, left = 0] = [0, 1, 2, 3].map((edge) => lanesOn(edge, sides));
  const centre = scaled({ x: (left + width - right) / 2, y: (top + height - bottom) / 2 });
  const beyond = (distance: number, inwards = 0): string =>
    pathPoint(pointOn(plan, straights, length + distance, -inwards));
  return {
    width: width * LANE + 2 * MARGIN,
    height: height * LANE + 2 * MARGIN,
    cells,
    clearing: { ...centre, width: (width - left - right) * LANE, height: (height - top - bottom) * LANE },
    spine: `M${line(edgeOf(0), length, 0).join("L")}`,
    lastStretch: `M${beyond(-0.1)}Q${beyond(0.65)} ${beyond(0.65, 0.7)}Q${beyond(0.65, 1.45)} ${pathPoint(centre)}`,
    outerRadius: (radiusAfter(0, sides) + 0.5) * LANE,
  };
}

export function centreOf(spiral: Spiral, square: number): Point {
  return spiral.cells[square] ?? spiral.clearing;
}

export function pondScale({ clearing }: Spiral): number {
  return Math.min(1.5, Math.min(clearing.width, clearing.height) / 210);
}
