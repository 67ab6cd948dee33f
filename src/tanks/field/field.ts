import { at, InputError, type Place, quote, START_OF_FILE } from "../../base/errors.ts";
import { unknownWord } from "../../base/suggest.ts";
import { KIB, readText, type Source } from "../../base/text.ts";
import { MAX_LEVEL } from "./figures.ts";
import { DEFAULT_TIDE, HIGH_GROUND, hasTide, TIDE_LIMITS, type Tide } from "./tide.ts";

export const MAX_FIELD_BYTES = 64 * KIB;
export const MIN_SIDE = 4;
export const MAX_SIDE = 32;

export interface Square {
  readonly x: number;
  readonly y: number;
}

export interface LevelRange {
  readonly from: number;
  readonly to: number;
}

export interface Field {
  readonly name: string | undefined;
  /** The levels that it was designed for. */
  readonly levels: LevelRange | undefined;
  /** Only on a field with high ground. */
  readonly tide?: Tide | undefined;
  readonly width: number;
  readonly height: number;
  /** North first: `.` is ground, `#` a wall, `^` high ground, and a digit ground in that seat's start zone. */
  readonly rows: readonly string[];
  /** Each seat's start squares; `zones[0]` is seat 1. Its length is the most tanks that the field holds. */
  readonly zones: readonly (readonly Square[])[];
}

interface Row {
  readonly squares: string;
  /** Where a square stands in the file, which may have spaces between squares. */
  readonly placeOf: (x: number) => Place;
}

const HEADERS: Readonly<Record<string, "name" | "levels" | "tide">> = Object.assign(Object.create(null), {
  name: "name",
  levels: "levels",
  tide: "tide",
  nome: "name",
  livelli: "levels",
  marea: "tide",
});

/** @throws InputError, with the line and column of the fault. */
export function parseField(source: Source): Field {
  const headers = new Map<string, { value: string; place: Place }>();
  const rows: Row[] = [];
  for (const [index, text] of readText(source, MAX_FIELD_BYTES).split("\n").entries()) {
    const place = (column: number, length: number): Place => ({ line: index + 1, column: column + 1, length });
    const [, indent = "", word, gap = "", value = ""] = /^(\s*)(\p{L}+)(\s*:\s*)(.*)$/u.exec(text) ?? [];
    if (word !== undefined) {
      const key = headerKey(word, headers, place(indent.length, word.length));
      headers.set(key, { value: value.trim(), place: place((indent + word + gap).length, value.length) });
    } else if (text.trim() !== "") {
      const stranger = /[^\s.#^1-8]/u.exec(text);
      if (stranger) throw notASquare(stranger[0], place(stranger.index, 1));
      const columns = [...text.matchAll(/\S/g)].map((match) => match.index);
      rows.push({ squares: text.replace(/\s/g, ""), placeOf: (x) => place(columns[x] ?? text.trimEnd().length, 1) });
    }
  }
  checkShape(rows);
  const zones = findZones(rows);
  checkConnected(rows, zones);
  const levels = headers.get("levels");
  const squares = rows.map((row) => row.squares);
  const tide = readTide(headers.get("tide"), hasTide({ rows: squares }));
  return {
    name: headers.get("name")?.value.replace(/\s+/g, " ") || undefined,
    levels: levels && parseLevels(levels.value, levels.place),
    ...(tide && { tide }),
    width: at(rows, 0).squares.length,
    height: rows.length,
    rows: squares,
    zones,
  };
}

export function printField({ name, levels, tide, rows }: Pick<Field, "name" | "levels" | "tide" | "rows">): string {
  const header = [
    name && `name: ${name}\n`,
    levels && `levels: ${printLevels(levels)}\n`,
    tide && `tide: after ${tide.after} every ${tide.every}\n`,
  ].join("");
  return `${header}${header && "\n"}${rows.join("\n")}\n`;
}

export function printLevels({ from, to }: LevelRange): string {
  return from === to ? `${from}` : to === MAX_LEVEL ? `${from}+` : `${from}-${to}`;
}

export function parseLevels(text: string, place?: Place): LevelRange {
  const [, first, last, plus] = /^(\d+)\s*(?:[-–—]\s*(\d+)|(\+))?$/.exec(text.trim()) ?? [];
  const from = Number(first);
  const to = plus ? MAX_LEVEL : Number(last ?? first);
  if (from >= 1 && from <= to && to <= MAX_LEVEL) return { from, to };
  const cause = {
    en: `levels are written like 3, 1-4 or 9+, from 1 to ${MAX_LEVEL}, not ${quote(text)}`,
    it: `i livelli si scrivono come 3, 1-4 o 9+, da 1 a ${MAX_LEVEL}, non ${quote(text)}`,
  };
  throw new InputError("bad-levels", cause, place);
}

export function suitsLevel({ levels }: Pick<Field, "levels">, level: number): boolean {
  return levels === undefined || (level >= levels.from && level <= levels.to);
}

export function isOpen(rows: readonly string[], x: number, y: number): boolean {
  return (rows[y]?.[x] ?? "#") !== "#";
}

function readTide(header: { value: string; place: Place } | undefined, hasHighGround: boolean): Tide | undefined {
  if (!header) return hasHighGround ? DEFAULT_TIDE : undefined;
  const { value, place } = header;
  const [, first, second] = /^(?:after|dopo)\s*(\d+)[\s,]*(?:every|ogni)\s*(\d+)$/i.exec(value) ?? [];
  const tide = { after: Number(first), every: Number(second) };
  const { after, every } = TIDE_LIMITS;
  if (!(tide.after <= after.most && tide.every >= every.least && tide.every <= every.most)) {
    const cause = {
      en: `a tide is written like "after 15 every 5", with ${after.least} to ${after.most} and ${every.least} to ${every.most} turns, not ${quote(value)}`,
      it: `la marea si scrive come "dopo 15 ogni 5", con turni da ${after.least} a ${after.most} e da ${every.least} a ${every.most}, non ${quote(value)}`,
    };
    throw new InputError("bad-tide", cause, place);
  }
  if (hasHighGround) return tide;
  const cause = {
    en: 'a tide needs high ground: mark a square with "^", or remove this line',
    it: 'la marea richiede un\'altura: segna una casella con "^", oppure togli questa riga',
  };
  throw new InputError("no-high-ground", cause, place);
}

function headerKey(word: string, seen: ReadonlyMap<string, unknown>, place: Place): string {
  const key = HEADERS[word.toLowerCase()];
  const unknown = { en: "unknown header", it: "intestazione sconosciuta" };
  if (!key) throw unknownWord("unknown-key", unknown, word, ["name", "levels", "tide"], place);
  if (!seen.has(key)) return key;
  throw new InputError("repeated-key", { en: `"${key}" appears twice`, it: `"${key}" compare due volte` }, place);
}

function notASquare(character: string, place: Place): InputError {
  const cause = {
    en: `expected "." (ground), "#" (a wall), "^" (high ground) or a zone from 1 to 8, not ${quote(character)}`,
    it: `qui serve "." (terreno), "#" (muro), "^" (altura) o una zona da 1 a 8, non ${quote(character)}`,
  };
  return new InputError("not-a-square", cause, place);
}

function checkShape(rows: readonly Row[]): void {
  const width = rows[0]?.squares.length ?? 0;
  const ragged = rows.find((row) => row.squares.length !== width);
  if (ragged) {
    const { length } = ragged.squares;
    const cause = {
      en: `this row has ${length} squares, but the first has ${width}`,
      it: `questa riga ha ${length} caselle, ma la prima ne ha ${width}`,
    };
    throw new InputError("ragged-field", cause, ragged.placeOf(Math.min(length, width)));
  }
  if ([width, rows.length].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return;
  const cause = {
    en: `each side of a field must be ${MIN_SIDE} to ${MAX_SIDE} squares, but this one is ${width} × ${rows.length}`,
    it: `ogni lato di un campo deve avere da ${MIN_SIDE} a ${MAX_SIDE} caselle, ma questo è ${width} × ${rows.length}`,
  };
  const place = rows[MAX_SIDE]?.placeOf(0) ?? rows[0]?.placeOf(width > MAX_SIDE ? MAX_SIDE : 0);
  throw new InputError("field-size", cause, place ?? START_OF_FILE);
}

function findZones(rows: readonly Row[]): Square[][] {
  const all = rows.flatMap((row, y) => [...row.squares].map((mark, x) => ({ x, y, seat: Number(mark) || 0 })));
  const last = all.reduce((highest, square) => (square.seat > highest.seat ? square : highest));
  const zones = Array.from({ length: last.seat }, (_, index) =>
    all.filter(({ seat }) => seat === index + 1).map(({ x, y }) => ({ x, y })),
  );
  const place = at(rows, last.y).placeOf(last.x);
  if (zones.filter((zone) => zone.length > 0).length < 2) {
    const cause = {
      en: "a field needs at least two start zones, marked 1 and 2",
      it: "un campo deve avere almeno due zone di partenza, segnate con 1 e 2",
    };
    throw new InputError("too-few-zones", cause, place);
  }
  const missing = zones.findIndex((zone) => zone.length === 0) + 1;
  if (missing === 0) return zones;
  const cause = {
    en: `there is a zone ${last.seat} but no zone ${missing}`,
    it: `c'è la zona ${last.seat} ma manca la zona ${missing}`,
  };
  throw new InputError("skipped-zone", cause, place);
}

function checkConnected(rows: readonly Row[], zones: readonly (readonly Square[])[]): void {
  const ground = rows.map((row) => row.squares);
  const starts = zones.flat();
  const first = at(starts, 0);
  const reached = new Set<string>();
  const queue = [first];
  for (const { x, y } of queue) {
    if (!isOpen(ground, x, y) || reached.has(`${x},${y}`)) continue;
    reached.add(`${x},${y}`);
    queue.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
  }
  const lost = starts.find(({ x, y }) => !reached.has(`${x},${y}`));
  if (lost) {
    const cause = {
      en: `walls cut the start square ${lost.x},${lost.y} off from the start square ${first.x},${first.y}: every start must reach the others`,
      it: `i muri separano la casella di partenza ${lost.x},${lost.y} dalla casella ${first.x},${first.y}: ogni partenza deve poter raggiungere le altre`,
    };
    throw new InputError("walled-off", cause, at(rows, lost.y).placeOf(lost.x));
  }
  for (const [y, row] of rows.entries()) {
    const x = [...row.squares].findIndex((mark, column) => mark === HIGH_GROUND && !reached.has(`${column},${y}`));
    if (x < 0) continue;
    const cause = {
      en: `walls cut the high ground at ${x},${y} off from the start squares`,
      it: `i muri separano l'altura in ${x},${y} dalle caselle di partenza`,
    };
    throw new InputError("walled-off", cause, row.placeOf(x));
  }
}
