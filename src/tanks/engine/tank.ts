import { figuresAt } from "../figures.ts";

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
  shotsFired = 0;
  /** In all its battles. */
  drawCount = 0;
  ground = 0;
  /** How many tanks were alive as it fell, itself included: its final place. 0 while it lives. */
  fellAs = 0;
  /** Its pose at the loop's last checkpoint. */
  checkpoint = 0;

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

function noLuck(): never {
  throw new Error("a tank drew a chance, but was given no stream of draws");
}
