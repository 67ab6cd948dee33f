import { type Localized, listOf, localized } from "../base/language.ts";
import { type BySquare, type ClassicBoard, entriesOf, type FullBoard, isClassic, lookOf } from "./board.ts";
import { LOOK_NAMES } from "./narration.ts";
import { deadEnds } from "./track.ts";

export interface Fix {
  readonly label: Localized;
  readonly board: FullBoard;
}

/** Why an unfinished board cannot be played. It names the designer's controls, not the file's keys. */
export interface Fault {
  /** The setting behind it; undefined if it is only what stands on the track. */
  readonly setting: "squares" | "overshoot" | undefined;
  readonly cause: Localized;
  readonly fixes: readonly Fix[];
}

/** For a board whose keys are sound, and whose squares have one role each. */
export function faultOf(board: FullBoard): Fault | undefined {
  return tooShortFault(board) ?? (isClassic(board) ? deadEndFault(board) : undefined);
}

export function without<Value>(table: BySquare<Value>, drop: (square: number) => boolean): BySquare<Value> {
  return Object.fromEntries(entriesOf(table).filter(([square]) => !drop(square)));
}

/** The board with nothing on the squares that `drop` picks. */
export function cleared(board: FullBoard, drop: (square: number) => boolean): FullBoard {
  if (!isClassic(board)) return { ...board, strength: without(board.strength, drop), gold: without(board.gold, drop) };
  return {
    ...board,
    geese: board.geese.filter((square) => !drop(square)),
    traps: board.traps.filter((square) => !drop(square)),
    jumps: without(board.jumps, drop),
    inns: without(board.inns, drop),
    pictures: without(board.pictures, drop),
  };
}

/** The board without whatever lies, or leads, beyond its finish. */
function trimmed(board: FullBoard): FullBoard {
  const beyond = (square: number): boolean => square >= board.squares;
  if (!isClassic(board)) return cleared(board, beyond);
  const opening = Object.fromEntries(Object.entries(board.opening).filter(([, to]) => to <= board.squares));
  return cleared({ ...board, opening }, (square) => beyond(square) || (board.jumps[square] ?? 0) > board.squares);
}

/** Something on a board, and the shortest track that has room for it. */
interface Thing {
  readonly name: Localized;
  readonly needs: number;
}

const on = (square: number, { en, it }: Localized): Localized => ({
  en: `${en} on ${square}`,
  it: `${it} alla casella ${square}`,
});

function thingOn(board: ClassicBoard, square: number): Thing {
  const name = on(square, LOOK_NAMES[lookOf(board, square) ?? "goose"]);
  const to = board.jumps[square] ?? 0;
  if (to <= square) return { name, needs: square + 1 };
  return { name: { en: `${name.en} (to ${to})`, it: `${name.it} (porta a ${to})` }, needs: to };
}

function thingsOn(board: FullBoard): Thing[] {
  if (!isClassic(board)) {
    const piles = (table: BySquare, name: Localized): Thing[] =>
      entriesOf(table).map(([square]) => ({ name: on(square, name), needs: square + 1 }));
    return [...piles(board.gold, { en: "Gold", it: "Oro" }), ...piles(board.strength, { en: "Strength", it: "Forza" })];
  }
  const listed = Object.keys({ ...board.jumps, ...board.inns, ...board.pictures }).map(Number);
  const openings = Object.entries(board.opening).map(([dice, to]) => ({
    name: { en: `the opening ${dice} (to ${to})`, it: `l'apertura ${dice} (porta a ${to})` },
    needs: to,
  }));
  return [...[...new Set([...board.geese, ...board.traps, ...listed])].map((at) => thingOn(board, at)), ...openings];
}

const MOST_NAMED = 3;

function tooShortFault(board: FullBoard): Fault | undefined {
  const { squares } = board;
  const things = thingsOn(board)
    .filter(({ needs }) => needs > squares)
    .sort((a, b) => a.needs - b.needs);
  const enough = things.at(-1)?.needs;
  if (enough === undefined) return undefined;
  const more = things.length - MOST_NAMED;
  const names = things.slice(0, MOST_NAMED).map(({ name }) => name);
  if (more > 0) names.push({ en: `${more} more`, it: more === 1 ? "un'altra cosa" : `altre ${more} cose` });
  const list = localized((language) =>
    listOf(
      names.map((name) => name[language]),
      "and",
      language,
    ),
  );
  return {
    setting: "squares",
    cause: {
      en: `With “Squares” at ${squares}, the track has no room for ${list.en}.`,
      it: `Con «Caselle» a ${squares}, sul percorso non c'è posto per ${list.it}.`,
    },
    fixes: [
      { label: { en: "Remove what does not fit", it: "Togli ciò che non ci sta" }, board: trimmed(board) },
      {
        label: { en: `Make it ${enough} squares`, it: `Porta a ${enough} caselle` },
        board: { ...board, squares: enough },
      },
    ],
  };
}

function deadEndFault(board: ClassicBoard): Fault | undefined {
  // The last dead end is the one nearest to the obstacle.
  const stuck = deadEnds(board).at(-1);
  if (stuck === undefined) return undefined;
  const isSound = (changed: FullBoard): boolean => isClassic(changed) && deadEnds(changed).length === 0;
  const bouncing: ClassicBoard = { ...board, overshoot: "bounce" };
  if (board.overshoot === "stay" && isSound(bouncing)) {
    const dice = board.dice === 2 ? { en: " and two dice", it: " e due dadi" } : { en: "", it: "" };
    return {
      setting: "overshoot",
      cause: {
        en: `With “Past the finish” at “Stay put”${dice.en}, no throw can ever take a pawn on ${stuck} home.`,
        it: `Con «Oltre l'arrivo» su «Resta lì»${dice.it}, nessun tiro porta più all'arrivo una pedina alla casella ${stuck}.`,
      },
      fixes: [{ label: { en: "Let pawns bounce", it: "Fai rimbalzare" }, board: bouncing }],
    };
  }
  const clearing = (square: number): FullBoard => cleared(board, (each) => each === square);
  // Only what a throw from the dead end can reach is tried, since each try searches the whole board.
  const inReach = Array.from({ length: 6 * board.dice }, (_, step) => stuck + 1 + step);
  const culprit = inReach.find((square) => lookOf(board, square) && isSound(clearing(square)));
  const name = culprit === undefined ? undefined : thingOn(board, culprit).name;
  const label = name && { en: `Remove ${name.en}`, it: `Togli ${name.it}` };
  return {
    setting: undefined,
    cause: {
      en: `A pawn can reach square ${stuck}, and the squares after it never let it get home. Clear one of them.`,
      it: `Una pedina può arrivare alla casella ${stuck}, e le caselle successive non la lasciano più finire. Liberane una.`,
    },
    fixes: label ? [{ label, board: clearing(culprit ?? 0) }] : [],
  };
}
