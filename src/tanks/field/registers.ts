// All that a tank can sense, as a few whole numbers. The engine fills them before each choice, and a word of the
// language says only which bits of which register it asks about.

export const Register = {
  zero: 0,
  /** The `WAY_BITS`, counted from the tank's nose, and from north. */
  sides: 1,
  compass: 2,
  /** Four gaps of `GAP_WIDTH` bits, counted from the tank's nose, and from north. */
  sideGaps: 3,
  compassGaps: 4,
  /** The `FLAG_BITS`. */
  flags: 5,
  mode: 6,
  depth: 7,
  enemyDepth: 8,
  /** The least depth that is water. */
  waterLine: 9,
  life: 10,
  enemyLife: 11,
  distance: 12,
  bombs: 13,
  ground: 14,
  enemyGround: 15,
  enemies: 16,
  turn: 17,
  level: 18,
  range: 19,
  /** A fresh draw, made each time that it is asked for. */
  luck: 20,
} as const;

/**
 * Where each set of four bits begins: one for each way, clockwise. From north each set is written twice over, so that
 * shifting by a heading counts them all from the tank's nose.
 */
export const WAY_BITS = { enemy: 0, water: 8, uphill: 16 } as const;
export const TWICE_OVER = 0b10001;

/** The two headings take two bits each. */
export const FLAG_BITS = {
  aiming: 0,
  aimedAt: 1,
  faced: 2,
  onBomb: 3,
  wasHit: 4,
  heading: 5,
  enemyHeading: 7,
} as const;

/** A gap is how far off the first edge, wall or tank is, 1 when adjacent. `GAP_TANK` is added if it is a tank. */
export const GAP_WIDTH = 7;
export const GAP_TANK = 64;
export const GAP_SQUARES = GAP_TANK - 1;

/** Draws are whole hundredths of a percent. */
export const DRAW_STEPS = 10_000;

/** More than any quantity can be. */
export const ANY = 2 ** 20;

/** The one kind of test: some bits of a register, less another register, lie from `least` to `most`. */
export interface RangeTest {
  readonly register: number;
  readonly mask: number;
  readonly less: number;
  readonly least: number;
  readonly most: number;
}

export function between(register: number, least: number, most: number, less: number = Register.zero): RangeTest {
  return { register, mask: -1, less, least, most };
}

function bitsBetween(register: number, shift: number, mask: number, least: number, most: number): RangeTest {
  return { register, mask: mask << shift, less: Register.zero, least: least << shift, most: most << shift };
}

/** A bit of `Register.compass`, above its ways. */
export const TIDE_BIT = 24;
export const HAS_TIDE = bitsBetween(Register.compass, TIDE_BIT, 1, 1, 1);

export function flagIs(flag: keyof typeof FLAG_BITS, value = 1, mask = 1): RangeTest {
  return bitsBetween(Register.flags, FLAG_BITS[flag], mask, value, value);
}

/** `direction` is an index of `DIRECTIONS`: four sides, then four headings. */
export function thatWay(what: keyof typeof WAY_BITS, direction: number): RangeTest {
  return bitsBetween(direction < 4 ? Register.sides : Register.compass, WAY_BITS[what] + (direction & 3), 1, 1, 1);
}

export function gapWithin(direction: number, squares: number, onlyTank: boolean): RangeTest {
  const register = direction < 4 ? Register.sideGaps : Register.compassGaps;
  const tank = onlyTank ? GAP_TANK : 0;
  const most = tank + Math.min(squares, GAP_SQUARES);
  return bitsBetween(register, GAP_WIDTH * (direction & 3), tank + GAP_SQUARES, tank, most);
}
