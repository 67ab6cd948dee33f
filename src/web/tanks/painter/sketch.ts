import { attempt, type InputError } from "../../../base/errors.ts";
import {
  type Field,
  parseField,
  parseLevels,
  printField,
  printLevels,
  type Square,
} from "../../../tanks/field/field.ts";
import { DEFAULT_TIDE, type Tide } from "../../../tanks/field/tide.ts";

/** A field on the drawing board. Unlike a `Field`, it may break any rule but that of being a rectangle. */
export interface Sketch {
  readonly name: string;
  /** As typed; empty for every level. */
  readonly levels: string;
  readonly rows: readonly string[];
  /** It counts only while there is high ground. */
  readonly tide?: Tide | undefined;
}

export const GROUND = ".";
export const WALL = "#";

export const FIRST_SKETCH: Sketch = {
  name: "",
  levels: "",
  rows: ["11........", "1.........", ...Array<string>(6).fill(".........."), ".........2", "........22"],
};

export function sketchOf({ name = "", levels, rows, tide }: Field): Sketch {
  return { name, levels: levels ? printLevels(levels) : "", rows, tide };
}

export function sizeOf(rows: readonly string[]): { width: number; height: number } {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export interface Review {
  /** Undefined while there is a fault. */
  readonly field: Field | undefined;
  readonly levelsFault: InputError | undefined;
  readonly groundFault: InputError | undefined;
  /** Where `groundFault` is, if it is at one square. */
  readonly faultAt: Square | undefined;
}

export function reviewOf(sketch: Sketch): Review {
  const [ground, groundFault] = attempt(() => parseField(sketch.rows.join("\n")));
  const [levels, levelsFault] = attempt(() => (sketch.levels.trim() ? parseLevels(sketch.levels) : undefined));
  const name = sketch.name.replace(/[\s\p{Cc}]+/gu, " ").trim() || undefined;
  const { line, column, code } = groundFault ?? {};
  return {
    field:
      ground && !levelsFault
        ? { ...ground, name, levels, tide: ground.tide && (sketch.tide ?? DEFAULT_TIDE) }
        : undefined,
    levelsFault,
    groundFault,
    faultAt: line && column && code !== "too-few-zones" ? { x: column - 1, y: line - 1 } : undefined,
  };
}

/** Whether saving the sketch would store this same field again. */
export function isSaved(sketch: Sketch, source: string): boolean {
  const { field } = reviewOf(sketch);
  return field !== undefined && printField(field) === printField(parseField(source));
}
