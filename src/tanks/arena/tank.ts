import { figuresAt } from "./figures.ts";

/** Draws are whole hundredths of a percent. */
export const DRAW_STEPS = 10_000;
export type Luck = () => number;

export class Tank {
  /** Its place in the order of play, from 0. */
  readonly seat: number;
  readonly fullLife: number;
  readonly damage: number;
  readonly range: number;
  readonly stride: number;
  luck: Luck = noLuck;
  enemy: Tank = this;
  square = 0;
  heading = 0;
  life = 0;
  /** Its life when it last chose an action. */
  lifeAtChoice = 0;
  bombs = 0;
  /** −1 for no limit. */
  shots = 0;
  /** In all its battles. */
  drawCount = 0;
  ground = 0;
  /** Its place among its strategy's modes. */
  mode = 0;
  /** When it fell, by `Arena.changes`: the same for tanks that fell together. */
  fellAt = 0;
  /** Its life just before it fell. */
  lastLife = 0;
  /** Its pose, mode and ground at the loop's last checkpoint. */
  checkpoint = 0;
  checkpointMode = 0;
  checkpointGround = 0;

  constructor(seat: number, level: number) {
    const { life, damage, range, stride } = figuresAt(level);
    this.seat = seat;
    this.fullLife = life;
    this.damage = damage;
    this.range = range;
    this.stride = stride;
  }

  get pose(): number {
    return this.square * 4 + this.heading;
  }

  get lifePercent(): number {
    return Math.floor((100 * this.life) / this.fullLife);
  }
}

/** Positive when `one` is placed above `other` at the end of a battle. */
export function lead(one: Tank, other: Tank): number {
  return leadInLife(one, other) || one.ground - other.ground;
}

export function leadInLife(one: Tank, other: Tank): number {
  if (one.life > 0 || other.life > 0) return one.life * other.fullLife - other.life * one.fullLife;
  return one.fellAt - other.fellAt || one.lastLife * other.fullLife - other.lastLife * one.fullLife;
}

function noLuck(): never {
  throw new Error("a tank drew a chance, but was given no stream of draws");
}
