import { figuresAt } from "../field/figures.ts";
import type { Luck } from "../field/start.ts";
import type { Driver } from "./program.ts";

export class Tank {
  /** Its place among the tanks as they were given, which need not be its seat. */
  readonly index: number;
  readonly level: number;
  readonly fullLife: number;
  readonly damage: number;
  readonly range: number;
  readonly stride: number;
  driver: Driver;
  luck: Luck = noLuck;
  /** In all its battles. */
  drawCount = 0;
  /** The tank that acts after it, alive or not. After the last comes the first. */
  next: Tank = this;

  x = 0;
  y = 0;
  square = 0;
  /** Of its square. */
  depth = 0;
  heading = 0;
  life = 0;
  lifePercent = 0;
  /** 1 or 0: whether it has lost life since it last chose an action, and whether it stands on its own bomb. */
  wasHit = 0;
  onBomb = 0;
  bombs = 0;
  /** −1 for no limit. */
  shots = 0;
  ground = 0;
  /** Its place among its strategy's modes. */
  mode = 0;
  /** Once it is destroyed: how many had been before it, not counting those that fell with it, and its last life. */
  outlived = 0;
  lastLife = 0;

  constructor(index: number, level: number, driver: Driver) {
    const { life, damage, range, stride } = figuresAt(level);
    this.index = index;
    this.level = level;
    this.fullLife = life;
    this.damage = damage;
    this.range = range;
    this.stride = stride;
    this.driver = driver;
  }

  /** Its square, heading, mode and `wasHit` in 16 bits: what can change and later be as it was. */
  get stance(): number {
    return (this.square << 6) | (this.heading << 4) | (this.mode << 1) | this.wasHit;
  }
}

/** Positive when `one` is placed above `other` at the end of a battle. */
export function lead(one: Tank, other: Tank): number {
  const inLife =
    one.life > 0 || other.life > 0
      ? one.life * other.fullLife - other.life * one.fullLife
      : one.outlived - other.outlived || one.lastLife * other.fullLife - other.lastLife * one.fullLife;
  return inLife || one.ground - other.ground;
}

function noLuck(): never {
  throw new Error("a tank drew a chance, but was given no stream of draws");
}
