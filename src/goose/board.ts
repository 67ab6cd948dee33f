export const MIN_SQUARES = 12;
export const MAX_SQUARES = 200;
export const MAX_PICKUP = 999;
export const MAX_INN_TURNS = 99;
/** For `goldPerStep`, `overload` and medals: more than all the gold that a board can hold. */
export const MAX_FIGURE = 999_999;
export const MAX_BOARD_NAME = 80;

export const PICTURES = ["bridge", "inn", "well", "maze", "prison", "death"] as const;
export type Picture = (typeof PICTURES)[number];
export const OVERSHOOTS = ["bounce", "stay", "win"] as const;
export const OCCUPANCIES = ["share", "block", "swap"] as const;

export type BySquare<Value = number> = Readonly<Record<number, Value>>;

/** A board for the levels `base`, `strength`, `gold` and `strength-gold`, with every key filled in. */
export interface PickupBoard {
  readonly name: string;
  readonly squares: number;
  readonly strength: BySquare;
  readonly gold: BySquare;
  readonly goldPerStep: number;
  readonly overload: number;
  readonly medals: readonly number[];
}

/** A board for the level `classic`, with every key filled in. */
export interface ClassicBoard {
  readonly name: string;
  readonly squares: number;
  readonly dice: number;
  readonly geese: readonly number[];
  readonly jumps: BySquare;
  readonly inns: BySquare;
  readonly traps: readonly number[];
  /** By throw, the lower die first: `"3+6"`, or `"6"` on a board with one die. */
  readonly opening: Readonly<Record<string, number>>;
  readonly overshoot: (typeof OVERSHOOTS)[number];
  readonly occupied: (typeof OCCUPANCIES)[number];
  readonly pictures: BySquare<Picture>;
}

export type FullBoard = PickupBoard | ClassicBoard;

/** A board as its file has it: any key may be left out. With only a name and a length, it fits every level. */
export type Board = Partial<PickupBoard> | Partial<ClassicBoard>;

export const BOARD_KINDS = ["pickups", "classic"] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

export const PICKUP_KEYS = ["strength", "gold", "goldPerStep", "overload", "medals"] as const;
export const CLASSIC_KEYS = [
  "dice",
  "geese",
  "jumps",
  "inns",
  "traps",
  "opening",
  "overshoot",
  "occupied",
  "pictures",
] as const;

export const PICKUP_DEFAULTS: PickupBoard = {
  name: "",
  squares: 63,
  strength: {},
  gold: {},
  goldPerStep: 5,
  overload: 20,
  medals: [10, 6, 3, 1],
};

export const CLASSIC_DEFAULTS: ClassicBoard = {
  name: "",
  squares: 63,
  dice: 2,
  geese: [],
  jumps: {},
  inns: {},
  traps: [],
  opening: {},
  overshoot: "bounce",
  occupied: "share",
  pictures: {},
};

/** Undefined for a board that fits both kinds. */
export function kindOf(board: Board): BoardKind | undefined {
  if (CLASSIC_KEYS.some((key) => key in board)) return "classic";
  return PICKUP_KEYS.some((key) => key in board) ? "pickups" : undefined;
}

export function isClassic(board: FullBoard): board is ClassicBoard {
  return "dice" in board;
}

export function withDefaults(board: Board, kind: BoardKind): FullBoard {
  return kind === "classic" ? { ...CLASSIC_DEFAULTS, ...board } : { ...PICKUP_DEFAULTS, ...board };
}

/** A table's entries, by rising square. */
export function entriesOf<Value>(table: BySquare<Value>): [square: number, value: Value][] {
  return Object.entries(table).map(([square, value]) => [Number(square), value]);
}

export function openingKey(dice: readonly number[]): string {
  return dice.toSorted((a, b) => a - b).join("+");
}

export type Look = Picture | "goose" | "ladder" | "snake";

/** How a square is drawn and named; undefined for a plain one. */
export function lookOf(board: ClassicBoard, square: number): Look | undefined {
  const picture = board.pictures[square];
  if (picture) return picture;
  if (board.geese.includes(square)) return "goose";
  if (board.traps.includes(square)) return "well";
  if (board.inns[square]) return "inn";
  const target = board.jumps[square];
  if (target === undefined) return undefined;
  return target > square ? "ladder" : "snake";
}
