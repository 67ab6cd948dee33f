import type { Event, Soaking } from "./events.ts";
import { MAX_TANKS, type Settings } from "./settings.ts";
import type { Tank } from "./tank.ts";
import type { Terrain } from "./terrain.ts";
import { poseOf, wayUp } from "./terrain.ts";
import { NEVER } from "./tide.ts";

// All that is known of a square is one number, so that a new battle clears the field in one sweep.
// Bits 0 to 7 say which seats have been there; the other two parts hold a seat plus one, or 0 for none.
const BOMB_SHIFT = 8;
const BOMB = 0xf << BOMB_SHIFT;
const OCCUPANT_SHIFT = 12;
const OCCUPANT = 0xf << OCCUPANT_SHIFT;

// A change is told by its kind and a detail, which between them say all that it does to a duel.
const [FEELS_HIT, SPENDS_SHOT, HITS, LAYS_BOMB, SETS_OFF_BOMB, DRAWS, RISES, SOAKS] = [0, 1, 2, 3, 4, 5, 6, 7];
const KINDS_OF_CHANGE = 8;
/** More than one turn of a duel can have. */
const RECENT_CHANGES = 16;

const DROVE = { kind: "drove" } as const;
const BLOCKED = { kind: "blocked" } as const;
const DROPPED = { kind: "dropped" } as const;
const WASTED = { kind: "wasted" } as const;

/** The state of a battle, and what can happen in it. One arena plays any number of battles, one after another. */
export class Arena {
  readonly settings: Settings;
  /** In seat order. */
  readonly tanks: readonly Tank[];
  readonly terrain: Terrain;
  readonly width: number;
  turn = 0;
  alive = 0;
  /** Counts all that cannot be undone or foreseen, over all its battles. Between two equal counts, only poses, modes and ground have changed. */
  changes = 0;
  /** The least depth that is water, and the turn in which that next changes. */
  waterLine = NEVER;
  nextRise = NEVER;
  /** Hears what comes of each action and of the tide, if anybody is watching. */
  report: ((event: Event<Tank> | Soaking<Tank>) => void) | undefined = undefined;
  private readonly firstRise: number;
  private readonly ahead: Int16Array;
  private readonly marks: Uint16Array;
  private readonly recentChanges = new Int32Array(RECENT_CHANGES);

  constructor(terrain: Terrain, settings: Settings, tanks: readonly Tank[]) {
    this.settings = settings;
    this.tanks = tanks;
    this.terrain = terrain;
    this.firstRise = terrain.flood.turnOf(terrain.flood.deepest);
    this.width = terrain.width;
    this.ahead = terrain.ahead;
    this.marks = new Uint16Array(terrain.squares);
  }

  /** Begins a battle, from one pose for each seat. */
  reset(poses: ArrayLike<number>): void {
    const { tanks, marks } = this;
    marks.fill(0);
    this.turn = 0;
    this.changes++;
    this.alive = tanks.length;
    this.waterLine = NEVER;
    this.nextRise = this.firstRise;
    for (let seat = 0; seat < tanks.length; seat++) {
      const tank = tanks[seat] as Tank;
      tank.square = (poses[seat] as number) >> 2;
      tank.heading = (poses[seat] as number) & 3;
      tank.life = tank.fullLife;
      tank.lifeAtChoice = tank.fullLife;
      tank.bombs = this.settings.bombs;
      tank.shots = this.settings.shots ?? -1;
      tank.ground = 1;
      tank.mode = 0;
      tank.enemy = tanks[seat === 0 ? 1 : 0] as Tank;
      marks[tank.square] = (1 << seat) | ((seat + 1) << OCCUPANT_SHIFT);
    }
  }

  /** One of the latest changes, by its count. Duels that have had the same ones differ only in poses, modes and ground. */
  changeAt(count: number): number {
    return this.recentChanges[count & (RECENT_CHANGES - 1)] as number;
  }

  x(tank: Tank): number {
    return tank.square % this.width;
  }

  y(tank: Tank): number {
    return (tank.square / this.width) | 0;
  }

  distance(one: Tank, other: Tank): number {
    return Math.abs(this.x(one) - this.x(other)) + Math.abs(this.y(one) - this.y(other));
  }

  /** The nearest living tank; of equals, the first to act after this one. */
  nearestEnemy(tank: Tank): Tank {
    const { tanks } = this;
    let nearest = tank;
    let least = Number.POSITIVE_INFINITY;
    for (let offset = 1; offset < tanks.length; offset++) {
      const other = tanks[(tank.seat + offset) % tanks.length] as Tank;
      const distance = this.distance(tank, other);
      if (other.life > 0 && distance < least) {
        nearest = other;
        least = distance;
      }
    }
    return nearest;
  }

  /** How far off the first edge, wall or tank is: 1 when it is adjacent. */
  gap(tank: Tank, heading: number): number {
    let gap = 1;
    let square = this.ahead[tank.square * 4 + heading] as number;
    for (; square >= 0 && ((this.marks[square] as number) & OCCUPANT) === 0; gap++) {
      square = this.ahead[square * 4 + heading] as number;
    }
    return gap;
  }

  /** The first tank that way within `reach`, unless a wall comes first. */
  tankInLine(tank: Tank, heading: number, reach: number): Tank | undefined {
    let square = tank.square;
    for (let left = reach; left > 0; left--) {
      square = this.ahead[square * 4 + heading] as number;
      if (square < 0) return undefined;
      const occupant = (this.marks[square] as number) >> OCCUPANT_SHIFT;
      if (occupant !== 0) return this.tanks[occupant - 1];
    }
    return undefined;
  }

  /** The tank that a shot now would hit. */
  target(tank: Tank): Tank | undefined {
    return this.tankInLine(tank, tank.heading, tank.range);
  }

  /** A bomb under a living tank is its own: any other went off as it arrived. */
  isOnBomb(tank: Tank): boolean {
    return ((this.marks[tank.square] as number) & BOMB) !== 0;
  }

  depthOf(tank: Tank): number {
    return this.terrain.flood.depths[tank.square] as number;
  }

  isWaterAhead(tank: Tank, heading: number): boolean {
    const square = this.ahead[poseOf(tank.square, heading)] as number;
    return square >= 0 && (this.terrain.flood.depths[square] as number) >= this.waterLine;
  }

  isWet(tank: Tank): boolean {
    return this.depthOf(tank) >= this.waterLine;
  }

  /** At the start of the turn `nextRise`. */
  rise(): void {
    const { flood } = this.terrain;
    this.change(RISES, 0);
    this.waterLine = flood.lineAt(this.turn);
    this.nextRise = flood.turnOf(this.waterLine - 1);
  }

  /** At the end of a turn, every tank in water loses a third of its full life, all at once. */
  soak(): void {
    let wet = 0;
    for (const tank of this.tanks) if (tank.life > 0 && this.isWet(tank)) wet |= 1 << tank.seat;
    if (wet === 0) return;
    this.change(SOAKS, wet);
    for (const tank of this.tanks) {
      if ((wet & (1 << tank.seat)) === 0) continue;
      const damage = this.hurt(tank, tank.fullLife / 3);
      this.report?.({ kind: "soaked", tank, damage });
    }
  }

  /** The tank has chosen an action, and so is done with any hit that it took. */
  chosen(tank: Tank): void {
    if (tank.lifeAtChoice === tank.life) return;
    tank.lifeAtChoice = tank.life;
    this.change(FEELS_HIT, tank.seat);
  }

  /** Takes a tank straight to a pose and a mode, on a way that is known to be clear. */
  glide(tank: Tank, pose: number, mode: number): void {
    const { marks, width } = this;
    const goal = pose >> 2;
    let { square } = tank;
    tank.heading = pose & 3;
    tank.mode = mode;
    if (square === goal) return;
    const step = (goal < square ? -1 : 1) * (Math.abs(goal - square) < width ? 1 : width);
    (marks[square] as number) &= ~OCCUPANT;
    do {
      square += step;
      tank.ground += ~((marks[square] as number) >> tank.seat) & 1;
      (marks[square] as number) |= 1 << tank.seat;
    } while (square !== goal);
    (marks[goal] as number) |= (tank.seat + 1) << OCCUPANT_SHIFT;
    tank.square = goal;
  }

  climb(tank: Tank): void {
    const heading = wayUp(this.terrain, tank.pose);
    if (heading === undefined) return;
    tank.heading = heading;
    this.drive(tank, heading, 1);
  }

  drive(tank: Tank, heading: number, squares: number): void {
    const { marks } = this;
    const visited = 1 << tank.seat;
    let left = squares;
    for (; left > 0; left--) {
      const square = this.ahead[tank.square * 4 + heading] as number;
      if (square < 0) break;
      const mark = marks[square] as number;
      if ((mark & OCCUPANT) !== 0) break;
      if ((mark & visited) === 0) tank.ground++;
      marks[tank.square] = (marks[tank.square] as number) & ~OCCUPANT;
      marks[square] = mark | visited | ((tank.seat + 1) << OCCUPANT_SHIFT);
      tank.square = square;
      const owner = ((mark & BOMB) >> BOMB_SHIFT) - 1;
      if (owner >= 0 && owner !== tank.seat) {
        this.explode(tank, this.tanks[owner] as Tank);
        return;
      }
    }
    this.report?.(left === squares ? BLOCKED : DROVE);
  }

  shoot(tank: Tank): void {
    if (tank.shots === 0) {
      this.report?.(WASTED);
      return;
    }
    if (tank.shots > 0) {
      tank.shots--;
      this.change(SPENDS_SHOT, tank.seat);
    }
    const target = this.target(tank);
    if (target) {
      this.change(HITS, tank.seat);
      const damage = this.hurt(target, tank.damage);
      this.report?.({ kind: "hit", squares: this.distance(tank, target), target, damage });
    } else {
      this.report?.({ kind: "missed", squares: Math.min(tank.range, this.gap(tank, tank.heading) - 1) });
    }
  }

  dropBomb(tank: Tank): void {
    if (tank.bombs === 0 || this.isOnBomb(tank)) {
      this.report?.(WASTED);
      return;
    }
    tank.bombs--;
    this.change(LAYS_BOMB, tank.square * MAX_TANKS + tank.seat);
    this.marks[tank.square] = (this.marks[tank.square] as number) | ((tank.seat + 1) << BOMB_SHIFT);
    this.report?.(DROPPED);
  }

  /** The tank's next draw, in hundredths of a percent. */
  draw(tank: Tank): number {
    this.change(DRAWS, tank.seat);
    tank.drawCount++;
    return tank.luck();
  }

  private change(kind: number, detail: number): void {
    this.recentChanges[++this.changes & (RECENT_CHANGES - 1)] = detail * KINDS_OF_CHANGE + kind;
  }

  private explode(tank: Tank, owner: Tank): void {
    this.marks[tank.square] = (this.marks[tank.square] as number) & ~BOMB;
    this.change(SETS_OFF_BOMB, tank.square * MAX_TANKS + tank.seat);
    const damage = this.hurt(tank, owner.damage);
    this.report?.({ kind: "blast", owner, damage });
  }

  /** Returns the life lost. The caller counts the change first: tanks that fall within one fall together. */
  private hurt(tank: Tank, damage: number): number {
    if (tank.life > damage) {
      tank.life -= damage;
      return damage;
    }
    tank.lastLife = tank.life;
    tank.life = 0;
    tank.fellAt = this.changes;
    this.alive--;
    this.marks[tank.square] = (this.marks[tank.square] as number) & ~OCCUPANT;
    return tank.lastLife;
  }
}
