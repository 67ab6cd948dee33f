import { GAP_SQUARES, GAP_TANK, GAP_WIDTH } from "../field/registers.ts";
import type { Settings } from "../field/settings.ts";
import type { Terrain } from "../field/terrain.ts";
import { NEVER } from "../field/tide.ts";
import type { Tank } from "./tank.ts";

/** What came of an action. Tanks are named by their `index`. */
export type Effect =
  | { readonly kind: "drove" | "blocked" | "turned" | "waited" | "dropped" | "wasted" }
  | { readonly kind: "missed"; readonly squares: number }
  | { readonly kind: "hit"; readonly squares: number; readonly target: number; readonly damage: number }
  | { readonly kind: "blast"; readonly owner: number; readonly damage: number };

/** What the water did to one tank at the end of a turn. */
export interface Soaking {
  readonly kind: "soaked";
  readonly tank: number;
  readonly damage: number;
}

/** The state of a battle, and what can happen in it. It plays any number of battles, one after another. */
export class BattleState {
  readonly terrain: Terrain;
  readonly settings: Settings;
  /** By `index`. */
  readonly tanks: readonly Tank[];
  /** The tank in seat 1. */
  first: Tank;
  /** If there is one, the battle stops when it is destroyed, since its place is then known. */
  watched: Tank | undefined = undefined;
  isOver = false;
  turn = 0;
  alive = 0;
  /** Counts all that cannot be undone. Between two equal counts, only stances and ground have changed. */
  changes = 0;
  /** The least depth that is water, and the turn in which that next changes. */
  waterLine = NEVER;
  nextRise = NEVER;
  /** Of the tank that is acting: its `Register.compassGaps`, and in a melee the flags of who can shoot whom. */
  gaps = 0;
  flags = 0;
  /** Hears what comes of each action and of the tide, if anybody is watching. */
  report: ((event: Effect | Soaking) => void) | undefined = undefined;
  /** Sets of squares, 32 to a word. For each word in turn: all bombs, then each tank's ground and its bombs. */
  private readonly marks: Int32Array;
  private readonly sets: number;
  /** By heading: what a step adds to a square. */
  private readonly steps: readonly number[];
  private readonly places: Int32Array;
  private readonly firstRise: number;

  constructor(terrain: Terrain, settings: Settings, tanks: readonly Tank[]) {
    this.terrain = terrain;
    this.settings = settings;
    this.tanks = tanks;
    this.first = tanks[0] as Tank;
    this.sets = 1 + 2 * tanks.length;
    this.marks = new Int32Array(Math.ceil(terrain.squares / 32) * this.sets);
    this.steps = [-terrain.width, 1, terrain.width, -1];
    this.places = terrain.places;
    this.firstRise = terrain.flood.turnOf(terrain.flood.deepest);
  }

  /** `order` has the tanks' indexes, seat by seat, starting at `from`. */
  seat(order: ArrayLike<number>, from = 0): void {
    const { tanks } = this;
    let previous = tanks[order[from + tanks.length - 1] as number] as Tank;
    for (let seat = 0; seat < tanks.length; seat++) {
      previous.next = tanks[order[from + seat] as number] as Tank;
      previous = previous.next;
    }
    this.first = previous.next;
  }

  /** Begins a battle. `poses` has one for each seat, starting at `from`. */
  reset(poses: ArrayLike<number>, from = 0): void {
    const { marks, settings } = this;
    for (let word = 0; word < marks.length; word++) marks[word] = 0;
    this.turn = 0;
    this.isOver = false;
    this.alive = this.tanks.length;
    this.waterLine = NEVER;
    this.nextRise = this.firstRise;
    for (let seat = 0, tank = this.first; seat < this.alive; seat++, tank = tank.next) {
      const square = (poses[from + seat] as number) >> 2;
      this.place(tank, square);
      tank.heading = (poses[from + seat] as number) & 3;
      tank.life = tank.fullLife;
      tank.lifePercent = 100;
      tank.bombs = settings.bombs;
      tank.shots = settings.shots ?? -1;
      tank.ground = 1;
      tank.mode = tank.wasHit = tank.onBomb = tank.outlived = tank.lastLife = 0;
      marks[(square >> 5) * this.sets + 1 + 2 * tank.index] = 1 << square;
    }
  }

  /** How many numbers `save` writes. */
  get savedLength(): number {
    return 1 + 3 * this.tanks.length + this.marks.length;
  }

  /** Writes down all but the seating and the streams of luck. No figure of a tank takes more than 15 bits. */
  save(into: Int32Array, from: number): void {
    const { tanks, marks } = this;
    let at = from;
    into[at++] = (this.turn << 4) | this.alive;
    for (let index = 0; index < tanks.length; index++) {
      const tank = tanks[index] as Tank;
      into[at++] = (tank.ground << 20) | (tank.outlived << 17) | (tank.onBomb << 16) | tank.stance;
      into[at++] = (tank.life << 16) | tank.lastLife;
      into[at++] = (tank.shots << 16) | tank.bombs;
    }
    for (let word = 0; word < marks.length; word++) into[at++] = marks[word] as number;
  }

  restore(saved: Int32Array, from: number): void {
    const { tanks, marks } = this;
    const { flood } = this.terrain;
    let at = from;
    this.isOver = false;
    this.turn = (saved[at] as number) >> 4;
    this.alive = (saved[at++] as number) & 0xf;
    this.waterLine = flood.lineAt(this.turn);
    this.nextRise = flood.turnOf(flood.nextAfter(this.turn));
    for (let index = 0; index < tanks.length; index++) {
      const tank = tanks[index] as Tank;
      const standing = saved[at++] as number;
      const lives = saved[at++] as number;
      const stock = saved[at++] as number;
      tank.ground = standing >> 20;
      tank.outlived = (standing >> 17) & 7;
      tank.onBomb = (standing >> 16) & 1;
      this.place(tank, (standing & 0xffff) >> 6);
      tank.heading = (standing >> 4) & 3;
      tank.mode = (standing >> 1) & 7;
      tank.wasHit = standing & 1;
      tank.life = lives >> 16;
      tank.lastLife = lives & 0xffff;
      tank.lifePercent = ((100 * tank.life) / tank.fullLife) | 0;
      tank.shots = stock >> 16;
      tank.bombs = stock & 0xffff;
    }
    for (let word = 0; word < marks.length; word++) marks[word] = saved[at++] as number;
  }

  /** At the start of the turn `nextRise`. */
  rise(): void {
    const { flood } = this.terrain;
    this.changes++;
    this.waterLine = Math.min(this.waterLine - 1, flood.deepest);
    this.nextRise = flood.turnOf(this.waterLine - 1);
  }

  /** At the end of a turn, every tank in water loses a third of its full life, all at once. */
  soak(): void {
    const { first, alive } = this;
    let tank = first;
    do {
      if (tank.depth >= this.waterLine && tank.life > 0) {
        const damage = this.hurt(tank, (tank.fullLife / 3) | 0, alive);
        this.report?.({ kind: "soaked", tank: tank.index, damage });
      }
      tank = tank.next;
    } while (tank !== first);
  }

  drive(tank: Tank, heading: number, most: number): void {
    const { marks } = this;
    let left = ((this.gaps >> (GAP_WIDTH * heading)) & GAP_SQUARES) - 1;
    this.report?.({ kind: left === 0 ? "blocked" : "drove" });
    if (left === 0) return;
    if (left > most) left = most;
    const step = this.steps[heading] as number;
    let { square } = tank;
    do {
      square = (square + step) | 0;
      const bombs = Math.imul(square >> 5, this.sets);
      const own = (bombs + 1 + (tank.index << 1)) | 0;
      const ground = marks[own] as number;
      marks[own] = ground | (1 << square);
      tank.ground = (tank.ground + (~(ground >> square) & 1)) | 0;
      tank.onBomb = ((marks[bombs] as number) >> square) & 1;
      if (tank.onBomb === 1 && (((marks[own + 1] as number) >> square) & 1) === 0) {
        this.explode(tank, square);
        break;
      }
    } while (--left > 0);
    this.place(tank, square);
  }

  shoot(tank: Tank): void {
    if (tank.shots === 0) {
      this.report?.({ kind: "wasted" });
      return;
    }
    if (tank.shots > 0) {
      tank.shots--;
      this.changes++;
    }
    const { heading, range } = tank;
    const gap = this.gaps >> (GAP_WIDTH * heading);
    const squares = gap & GAP_SQUARES;
    if ((gap & GAP_TANK) === 0 || squares > range) {
      this.report?.({ kind: "missed", squares: Math.min(range, squares - 1) });
      return;
    }
    const square = tank.square + squares * (this.steps[heading] as number);
    let target = tank.next;
    while (target.square !== square || target.life === 0) target = target.next;
    const damage = this.hurt(target, tank.damage, this.alive);
    this.report?.({ kind: "hit", squares, target: target.index, damage });
  }

  dropBomb(tank: Tank): void {
    if (tank.bombs === 0 || tank.onBomb === 1) {
      this.report?.({ kind: "wasted" });
      return;
    }
    tank.bombs--;
    tank.onBomb = 1;
    this.changes++;
    this.toggleBomb(tank, tank.square);
    this.report?.({ kind: "dropped" });
  }

  private place(tank: Tank, square: number): void {
    const place = this.places[square] as number;
    tank.square = square;
    tank.x = place & 0xff;
    tank.y = (place >> 8) & 0xff;
    tank.depth = place >> 16;
  }

  private toggleBomb(owner: Tank, square: number): void {
    const bombs = (square >> 5) * this.sets;
    (this.marks[bombs] as number) ^= 1 << square;
    (this.marks[bombs + 2 + 2 * owner.index] as number) ^= 1 << square;
  }

  private explode(tank: Tank, square: number): void {
    let owner = tank.next;
    while ((((this.marks[(square >> 5) * this.sets + 2 + 2 * owner.index] as number) >> square) & 1) === 0) {
      owner = owner.next;
    }
    this.toggleBomb(owner, square);
    tank.onBomb = 0;
    const damage = this.hurt(tank, owner.damage, this.alive);
    this.report?.({ kind: "blast", owner: owner.index, damage });
  }

  /** Returns the life lost. `alive` is from before the blow, so tanks that sink together share it. */
  private hurt(tank: Tank, damage: number, alive: number): number {
    const lost = Math.min(damage, tank.life);
    this.changes++;
    tank.wasHit = 1;
    tank.life -= lost;
    tank.lifePercent = ((100 * tank.life) / tank.fullLife) | 0;
    if (tank.life > 0) return lost;
    tank.lastLife = lost;
    tank.outlived = this.tanks.length - alive;
    if (--this.alive <= 1 || tank === this.watched) this.isOver = true;
    return lost;
  }
}
