import { quote } from "../base/errors.ts";
import type { JsonValue } from "../base/json.ts";
import type { Localized } from "../base/language.ts";
import {
  type Board,
  type BySquare,
  CLASSIC_DEFAULTS,
  CLASSIC_KEYS,
  type ClassicBoard,
  MAX_BOARD_NAME,
  MAX_FIGURE,
  MAX_INN_TURNS,
  MAX_PICKUP,
  MAX_SQUARES,
  MIN_SQUARES,
  OCCUPANCIES,
  OVERSHOOTS,
  openingKey,
  PICKUP_DEFAULTS,
  PICKUP_KEYS,
  PICTURES,
  type PickupBoard,
} from "./board.ts";

const KEYS = ["name", "squares", ...PICKUP_KEYS, ...CLASSIC_KEYS] as const;
type Keys = Partial<Record<(typeof KEYS)[number], JsonValue>>;

/** Checks a board's keys, limits and roles, but not that it can be finished. */
export function readBoardKeys(file: JsonValue): Board {
  const keys: Keys = file.object([], KEYS);
  const pickupKey = PICKUP_KEYS.find((key) => keys[key]);
  const classicKey = CLASSIC_KEYS.find((key) => keys[key]);
  if (pickupKey && classicKey) {
    throw (keys[classicKey] ?? file).error("mixed-board", {
      en: `"${classicKey}" belongs to a classic board and "${pickupKey}" to a board for strength and gold: keep one kind`,
      it: `"${classicKey}" è di un tabellone classico e "${pickupKey}" di un tabellone per forza e oro: tieni un solo tipo`,
    });
  }
  const squares = keys.squares?.whole(MIN_SQUARES, MAX_SQUARES);
  const finish = squares ?? PICKUP_DEFAULTS.squares;
  const rest = classicKey ? readClassic(keys, finish) : readPickups(keys, finish);
  const board = { name: keys.name && readName(keys.name), squares, ...rest };
  return Object.fromEntries(Object.entries(board).filter(([, value]) => value !== undefined));
}

function readName(value: JsonValue): string {
  const name = value.string().replace(/\s+/g, " ").trim();
  if ([...name].length <= MAX_BOARD_NAME && !/\p{Cc}/u.test(name)) return name;
  throw value.error("wrong-value", {
    en: `"name" must be plain text of at most ${MAX_BOARD_NAME} characters`,
    it: `"name" deve essere un testo semplice di ${MAX_BOARD_NAME} caratteri al massimo`,
  });
}

function readPickups(keys: Keys, finish: number): Partial<PickupBoard> {
  const amount = (value: JsonValue): number => value.whole(1, MAX_PICKUP);
  return {
    strength: keys.strength && readTable(keys.strength, finish, amount),
    gold: keys.gold && readTable(keys.gold, finish, amount),
    goldPerStep: keys.goldPerStep?.whole(1, MAX_FIGURE),
    overload: keys.overload?.whole(1, MAX_FIGURE),
    medals: keys.medals?.list().map((medal) => medal.whole(0, MAX_FIGURE)),
  };
}

function readClassic(keys: Keys, finish: number): Partial<ClassicBoard> {
  const roles = new Map<number, string>();
  const claim = (square: number, role: string, where: JsonValue): number => {
    const earlier = roles.get(square);
    if (earlier === role) throw where.error("repeated-square", listedTwice(square, role));
    if (earlier) {
      throw where.error("two-roles", {
        en: `square ${square} has two roles: it is in "${earlier}" and in "${role}"`,
        it: `la casella ${square} ha due ruoli: compare in "${earlier}" e in "${role}"`,
      });
    }
    roles.set(square, role);
    return square;
  };
  const list = (role: "geese" | "traps"): number[] | undefined =>
    keys[role]
      ?.list()
      .map((item) => claim(onTrack(item.whole(0, MAX_FIGURE), role, finish, item), role, item))
      .sort((a, b) => a - b);
  const table = (role: "jumps" | "inns", read: (value: JsonValue, square: number) => number): BySquare | undefined =>
    keys[role] && readTable(keys[role], finish, (value, square) => read(value, claim(square, role, value)));
  const dice = keys.dice?.whole(1, 2);
  return {
    dice,
    geese: list("geese"),
    jumps: table("jumps", (value, square) => readJump(value, square, finish)),
    inns: table("inns", (value) => value.whole(1, MAX_INN_TURNS)),
    traps: list("traps"),
    opening: keys.opening && readOpening(keys.opening, dice ?? CLASSIC_DEFAULTS.dice, finish),
    overshoot: keys.overshoot?.oneOf(OVERSHOOTS),
    occupied: keys.occupied?.oneOf(OCCUPANCIES),
    pictures: keys.pictures && readTable(keys.pictures, finish, (value) => value.oneOf(PICTURES)),
  };
}

function readJump(value: JsonValue, square: number, finish: number): number {
  const target = value.whole(0, finish);
  if (target !== square) return target;
  throw value.error("idle-jump", {
    en: `the jump on square ${square} leads to the same square`,
    it: `il salto della casella ${square} porta alla casella stessa`,
  });
}

function readOpening(table: JsonValue, dice: number, finish: number): Record<string, number> {
  const opening: Record<string, number> = {};
  for (const [key, value] of table.entries()) {
    const faces = key.string().split("+");
    if (faces.length !== dice || !faces.every((face) => /^[1-6]$/.test(face.trim()))) {
      throw key.error("not-a-throw", {
        en: `${quote(key.string())} in "opening" is not a throw of ${dice === 1 ? 'one die, such as "6"' : 'two dice, such as "3+6"'}`,
        it: `${quote(key.string())} in "opening" non è un tiro di ${dice === 1 ? 'un dado, come "6"' : 'due dadi, come "3+6"'}`,
      });
    }
    const name = openingKey(faces.map(Number));
    if (name in opening) {
      throw key.error("repeated-key", {
        en: `the throw ${name} appears twice in "opening": the order of the dice does not count`,
        it: `il tiro ${name} compare due volte in "opening": l'ordine dei dadi non conta`,
      });
    }
    opening[name] = value.whole(0, finish);
  }
  return opening;
}

function readTable<Value>(
  table: JsonValue,
  finish: number,
  read: (value: JsonValue, square: number) => Value,
): BySquare<Value> {
  const bySquare: Record<number, Value> = {};
  for (const [key, value] of table.entries()) {
    if (!/^\d{1,9}$/.test(key.string().trim())) {
      throw key.error("not-a-square", {
        en: `${quote(key.string())} in "${table.path}" is not the number of a square`,
        it: `${quote(key.string())} in "${table.path}" non è il numero di una casella`,
      });
    }
    const square = onTrack(Number(key.string()), table.path, finish, key);
    if (square in bySquare) throw key.error("repeated-square", listedTwice(square, table.path));
    bySquare[square] = read(value, square);
  }
  return bySquare;
}

function onTrack(square: number, key: string, finish: number, where: JsonValue): number {
  if (square >= 1 && square < finish) return square;
  throw where.error("off-the-track", {
    en: `square ${square} in "${key}" must be from 1 to ${finish - 1}, the one before the finish`,
    it: `la casella ${square} in "${key}" deve essere tra 1 e ${finish - 1}, quella prima dell'arrivo`,
  });
}

function listedTwice(square: number, key: string): Localized {
  return {
    en: `square ${square} appears twice in "${key}"`,
    it: `la casella ${square} compare due volte in "${key}"`,
  };
}
