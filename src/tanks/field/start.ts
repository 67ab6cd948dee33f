import { at, InputError } from "../../base/errors.ts";
import { type Random, seededRandom, shuffled } from "../../base/random.ts";
import { unknownWord } from "../../base/suggest.ts";
import { HEADINGS, type Heading } from "./directions.ts";
import { type Field, isOpen, type Square } from "./field.ts";
import { DRAW_STEPS } from "./registers.ts";

export interface Pose extends Square {
  readonly heading: Heading;
}

/** Where one tank begins. Seats count from 1, and tanks act in seat order. */
export interface Start extends Pose {
  readonly seat: number;
}

/** Gives a tank's next draw, below `DRAW_STEPS`. */
export type Luck = () => number;

/** Stream 0 of a seed draws the start; each seat's luck is the stream of its own number. */
export function luckOf(seed: number, seat: number): Luck {
  let random: Random | undefined;
  return () => {
    random ??= seededRandom(seed, seat);
    return random.below(DRAW_STEPS);
  };
}

export function requireSeats(field: Field, tanks: number): void {
  if (tanks <= field.zones.length) return;
  throw new InputError("too-few-seats", {
    en: `this field has seats for ${field.zones.length} tanks, not ${tanks}`,
    it: `questo campo ha posti per ${field.zones.length} carri, non ${tanks}`,
  });
}

export function drawStarts(field: Field, tanks: number, seed: number): Start[] {
  requireSeats(field, tanks);
  const random = seededRandom(seed);
  const seats = Array.from({ length: tanks }, (_, index) => index + 1);
  return shuffled(seats, random).map((seat) => {
    const zone = at(field.zones, seat - 1);
    return { seat, ...at(zone, random.below(zone.length)), heading: at(HEADINGS, random.below(4)) };
  });
}

/** Checks starts that were given, not drawn. Any open square will do; seats default to the order given. */
export function checkStarts(field: Field, tanks: number, given: readonly (Pose & { seat?: number })[]): Start[] {
  if (given.length !== tanks) {
    throw new InputError("bad-start", {
      en: `give one start for each tank: ${tanks} are needed, not ${given.length}`,
      it: `serve una partenza per ogni carro: ne servono ${tanks}, non ${given.length}`,
    });
  }
  const starts = given.map(({ x, y, heading, seat }, index) => ({ seat: seat ?? index + 1, x, y, heading }));
  for (const [index, { x, y, heading }] of starts.entries()) {
    const refuse = (en: string, it: string): InputError =>
      new InputError("bad-start", { en: `the start ${x},${y} ${en}`, it: `la partenza ${x},${y} ${it}` });
    const size = `${field.width} × ${field.height}`;
    if (!HEADINGS.includes(heading)) {
      throw unknownWord("bad-start", { en: "unknown heading", it: "direzione sconosciuta" }, String(heading), HEADINGS);
    }
    if (!Number.isInteger(x) || !Number.isInteger(y) || field.rows[y]?.[x] === undefined) {
      throw refuse(
        `is off the field, which is ${size} and counts from 0`,
        `è fuori dal campo, che è ${size} e conta da 0`,
      );
    }
    if (!isOpen(field.rows, x, y)) throw refuse("is a wall", "è un muro");
    if (starts.slice(0, index).some((other) => other.x === x && other.y === y)) {
      throw refuse("is given to two tanks", "è assegnata a due carri");
    }
  }
  if (starts.every((_, index) => starts.some(({ seat }) => seat === index + 1))) return starts;
  throw new InputError("bad-start", {
    en: `the seats must be 1 to ${tanks}, one each`,
    it: `i posti devono andare da 1 a ${tanks}, uno a testa`,
  });
}
