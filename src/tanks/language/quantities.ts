import { MAX_SIDE } from "../field/field.ts";
import { figuresAt, MAX_LEVEL } from "../field/figures.ts";
import { Register } from "../field/registers.ts";
import { MAX_TANKS, type Settings } from "../field/settings.ts";
import type { Word } from "./word.ts";

export interface Quantity extends Word {
  /** A number compared with it may carry `%`. */
  readonly isPercent?: boolean;
  /** A typical comparison, for the palette and the reference. */
  readonly example: readonly [Operator, number];
  readonly most: (settings: Settings) => number;
  readonly register: number;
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
    most: () => 100,
    register: Register.life,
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
    most: () => 100,
    register: Register.enemyLife,
  },
  distance: {
    spelling: { en: "enemy distance", it: "distanza dal nemico" },
    also: ["[la] distanza [del|dal] nemico"],
    help: {
      en: "Squares to the enemy, across plus down.",
      it: "Le caselle fino al nemico, in orizzontale più in verticale.",
    },
    example: ["<=", 4],
    most: () => 2 * (MAX_SIDE - 1),
    register: Register.distance,
  },
  "my-bombs": {
    spelling: { en: "my bombs", it: "mie bombe" },
    also: ["le mie bombe"],
    help: { en: "Bombs left.", it: "Le bombe rimaste." },
    example: [">", 5],
    most: (settings) => settings.bombs,
    register: Register.bombs,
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
    most: () => MAX_SIDE * MAX_SIDE,
    register: Register.ground,
  },
  "enemy-ground": {
    since: 2,
    spelling: { en: "enemy ground", it: "terreno del nemico" },
    also: ["[il] terreno [del] nemico"],
    help: { en: "The squares that the enemy has covered.", it: "Le caselle coperte dal nemico." },
    example: [">", 5],
    most: () => MAX_SIDE * MAX_SIDE,
    register: Register.enemyGround,
  },
  "my-level": {
    since: 3,
    spelling: { en: "my level", it: "mio livello" },
    also: ["il mio livello"],
    help: { en: "This tank's level.", it: "Il livello di questo carro." },
    example: [">=", 9],
    most: () => MAX_LEVEL,
    register: Register.level,
  },
  "my-range": {
    since: 3,
    spelling: { en: "my range", it: "mia gittata" },
    also: ["la mia gittata"],
    help: {
      en: "How many squares this tank's shots reach: 3 at first, and one more every four levels.",
      it: "Quante caselle percorrono i colpi di questo carro: 3 all'inizio, e una in più ogni quattro livelli.",
    },
    example: [">=", 4],
    most: () => figuresAt(MAX_LEVEL).range,
    register: Register.range,
  },
  enemies: {
    spelling: { en: "enemies", it: "nemici" },
    also: ["i nemici"],
    help: { en: "Other tanks alive.", it: "Gli altri carri ancora in vita." },
    example: [">", 1],
    most: () => MAX_TANKS - 1,
    register: Register.enemies,
  },
  turn: {
    spelling: { en: "turn", it: "turno" },
    also: ["il turno"],
    help: { en: "The turn, from 1.", it: "Il turno, a partire da 1." },
    example: ["<", 10],
    most: (settings) => settings.turns,
    register: Register.turn,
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
