import { eastward, HEADINGS, southward } from "./directions.ts";

/** The lowest ground floods after `after` turns, and the water then gains a step `every` so many. */
export interface Tide {
  readonly after: number;
  readonly every: number;
}

export const HIGH_GROUND = "^";
export const DEFAULT_TIDE: Tide = Object.freeze({ after: 15, every: 5 });
export const TIDE_LIMITS = { after: { least: 0, most: 9999 }, every: { least: 1, most: 999 } } as const;

/** The depth of a wall, and of a square that no path joins to high ground. It never floods. */
export const NO_DEPTH = -1;
/** Later than any turn, and deeper than any square. */
export const NEVER = 2 ** 30 - 1;

/** How the water rises on one field. On a dry one it never does. */
export class Flood {
  /** By square, `y * width + x`: the steps to the nearest high ground. */
  readonly depths: Int16Array;
  /** `NO_DEPTH` on a dry field. */
  readonly deepest: number;
  private readonly tide: Tide;

  constructor({ rows, tide = DEFAULT_TIDE }: { readonly rows: readonly string[]; readonly tide?: Tide | undefined }) {
    const marks = rows.join("");
    const width = marks.length / rows.length;
    const depths = new Int16Array(marks.length).fill(NO_DEPTH);
    const queue: number[] = [];
    for (let hill = marks.indexOf(HIGH_GROUND); hill >= 0; hill = marks.indexOf(HIGH_GROUND, hill + 1)) {
      depths[hill] = 0;
      queue.push(hill);
    }
    this.deepest = NO_DEPTH;
    for (const square of queue) {
      this.deepest = depths[square] as number;
      for (const heading of HEADINGS.keys()) {
        const [x, y] = [(square % width) + eastward(heading), Math.floor(square / width) + southward(heading)];
        if ((rows[y]?.[x] ?? "#") === "#" || depths[y * width + x] !== NO_DEPTH) continue;
        depths[y * width + x] = this.deepest + 1;
        queue.push(y * width + x);
      }
    }
    this.depths = depths;
    this.tide = tide;
  }

  /** The first turn in which squares of this depth are water. */
  turnOf(depth: number): number {
    return depth < 0 ? NEVER : this.tide.after + 1 + (this.deepest - depth) * this.tide.every;
  }

  /** The least depth that is water in this turn. */
  lineAt(turn: number): number {
    if (turn < this.turnOf(this.deepest)) return NEVER;
    return Math.max(0, this.deepest - Math.floor((turn - this.tide.after - 1) / this.tide.every));
  }

  /** The depth that floods next after this turn, or `NO_DEPTH`. */
  nextAfter(turn: number): number {
    return Math.min(this.lineAt(turn) - 1, this.deepest);
  }
}

export function hasTide({ rows }: { readonly rows: readonly string[] }): boolean {
  return rows.some((row) => row.includes(HIGH_GROUND));
}
