import type { Arena } from "../arena/arena.ts";
import { MAX_SIDE } from "../arena/field.ts";
import { MAX_TANKS, type Settings } from "../arena/settings.ts";
import type { Tank } from "../arena/tank.ts";
import type { Sense } from "./word.ts";

export interface Quantity extends Sense {
  /** A number compared with it may carry `%`. */
  readonly isPercent?: boolean;
  /** A typical comparison, for the palette and the reference. */
  readonly example: readonly [Operator, number];
  readonly most: (settings: Settings) => number;
  readonly read: (arena: Arena, tank: Tank) => number;
}

const TABLE = {
  "my-life": {
    spelling: { en: "my life", it: "mia vita" },
    also: ["la mia vita"],
    help: {
      en: "This tank's life, from 0 to 100%, rounded down.",
      it: "La vita di questo carro, da 0 a 100%, arrotondata per difetto.",
    },
    isPercent: true,
    example: ["<", 50],
    reads: ["state"],
    most: () => 100,
    read: (_, tank) => tank.lifePercent,
  },
  "enemy-life": {
    spelling: { en: "enemy life", it: "vita del nemico" },
    also: ["[la] vita [del] nemico", "[la] vita nemica"],
    help: {
      en: "The enemy's life, from 0 to 100%, rounded down.",
      it: "La vita del nemico, da 0 a 100%, arrotondata per difetto.",
    },
    isPercent: true,
    example: ["<", 50],
    reads: ["state"],
    most: () => 100,
    read: (_, tank) => tank.enemy.lifePercent,
  },
  distance: {
    spelling: { en: "enemy distance", it: "distanza dal nemico" },
    also: ["[la] distanza [del|dal] nemico"],
    help: {
      en: "Squares to the enemy, across plus down.",
      it: "Le caselle fino al nemico, in orizzontale più in verticale.",
    },
    example: ["<=", 4],
    reads: ["position"],
    most: () => 2 * (MAX_SIDE - 1),
    read: (arena, tank) => arena.distance(tank, tank.enemy),
  },
  "my-bombs": {
    spelling: { en: "my bombs", it: "mie bombe" },
    also: ["le mie bombe"],
    help: { en: "Bombs left.", it: "Le bombe rimaste." },
    example: [">", 5],
    reads: ["state"],
    most: (settings) => settings.bombs,
    read: (_, tank) => tank.bombs,
  },
  "my-ground": {
    since: 2,
    spelling: { en: "my ground", it: "mio terreno" },
    also: ["il mio terreno"],
    help: {
      en: "The squares that this tank has covered, its first included. With equal life, more ground wins.",
      it: "Le caselle coperte da questo carro, compresa la prima. A parità di vita, vince chi ne ha di più.",
    },
    example: ["<", 5],
    reads: ["ground"],
    most: () => MAX_SIDE * MAX_SIDE,
    read: (_, tank) => tank.ground,
  },
  "enemy-ground": {
    since: 2,
    spelling: { en: "enemy ground", it: "terreno del nemico" },
    also: ["[il] terreno [del] nemico"],
    help: { en: "The squares that the enemy has covered.", it: "Le caselle coperte dal nemico." },
    example: [">", 5],
    reads: ["ground"],
    most: () => MAX_SIDE * MAX_SIDE,
    read: (_, tank) => tank.enemy.ground,
  },
  enemies: {
    spelling: { en: "enemies", it: "nemici" },
    also: ["i nemici"],
    help: { en: "Other tanks alive.", it: "Gli altri carri ancora in vita." },
    example: [">", 1],
    reads: ["position"],
    most: () => MAX_TANKS - 1,
    read: (arena) => arena.alive - 1,
  },
  turn: {
    spelling: { en: "turn", it: "turno" },
    also: ["il turno"],
    help: { en: "The turn, from 1.", it: "Il turno, a partire da 1." },
    example: ["<", 10],
    reads: ["time"],
    most: (settings) => settings.turns,
    read: (arena) => arena.turn,
  },
} satisfies Record<string, Quantity>;

export type QuantityName = keyof typeof TABLE;
export const QUANTITIES: Readonly<Record<QuantityName, Quantity>> = TABLE;
export const QUANTITY_NAMES = Object.keys(TABLE) as QuantityName[];

export const OPERATORS = ["<", "<=", "=", "!=", ">=", ">"] as const;
export type Operator = (typeof OPERATORS)[number];

export const COMPARE: Readonly<Record<Operator, (left: number, right: number) => boolean>> = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  "=": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  ">=": (left, right) => left >= right,
  ">": (left, right) => left > right,
};
