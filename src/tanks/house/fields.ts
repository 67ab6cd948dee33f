import type { Language } from "../../base/language.ts";
import { unknownWord } from "../../base/suggest.ts";
import { type Field, type LevelRange, parseField, parseLevels, printField, suitsLevel } from "../field/field.ts";
import { MAX_LEVEL } from "../field/figures.ts";
import { hasTide } from "../field/tide.ts";
import { DRY_LAYOUTS } from "./field-layouts.ts";
import { TIDE_LAYOUTS } from "./tide-layouts.ts";

const FIELD_LAYOUTS = { ...DRY_LAYOUTS, ...TIDE_LAYOUTS };

/** The dry ones and then those with a tide, each simplest first. */
export const FIELD_NAMES: readonly string[] = Object.freeze(Object.keys(FIELD_LAYOUTS));

const parsed = new Map<string, Field>();

export function builtInField(name: string): Field {
  const layout = FIELD_NAMES.includes(name) ? FIELD_LAYOUTS[name] : undefined;
  if (!layout) throw unknownWord("unknown-field", { en: "unknown field", it: "campo sconosciuto" }, name, FIELD_NAMES);
  const { title, levels, tide, rows } = layout;
  const field =
    parsed.get(name) ?? parseField(printField({ name: title.en, levels: parseLevels(levels), tide, rows: [rows] }));
  parsed.set(name, field);
  return field;
}

/** On a new server's ladder, every higher level has a tide. */
export const LAST_DRY_LEVEL = 2;

/** What the ladder needs to know of a published field. */
interface Published {
  readonly seats: number;
  readonly levels: LevelRange;
}

/** Those that the ladder draws from: of the ones with enough seats, those for the level and the number of tanks, if there are any. */
export function ladderChoices<Each extends Published>(
  published: readonly Each[],
  level: number,
  tanks: number,
): Each[] {
  const preferring = (all: Each[], isPreferred: (each: Each) => boolean): Each[] =>
    all.some(isPreferred) ? all.filter(isPreferred) : all;
  const roomy = published.filter(({ seats }) => seats >= tanks);
  return preferring(
    preferring(roomy, (each) => suitsLevel(each, level)),
    ({ seats }) => seats === tanks,
  );
}

export interface PublishedField extends Published {
  readonly field: Field;
}

export function newServerFields(): PublishedField[] {
  return FIELD_NAMES.map(builtInField).flatMap((field) => {
    const { from = 1, to = MAX_LEVEL } = field.levels ?? {};
    const levels = { from, to: hasTide(field) ? to : Math.min(to, LAST_DRY_LEVEL) };
    return levels.from <= levels.to ? { field, seats: field.zones.length, levels } : [];
  });
}

export function defaultFieldName(tanks: number): string {
  return FIELD_NAMES.find((name) => builtInField(name).zones.length >= tanks) ?? "open";
}

export function defaultField(tanks: number): Field {
  return builtInField(defaultFieldName(tanks));
}

/** A field's name for a reader: the built-in names are translated, and any other is as its author wrote it. */
export function fieldTitle({ name }: Pick<Field, "name">, language: Language): string {
  const title = Object.values(FIELD_LAYOUTS).find((layout) => layout.title.en === name)?.title;
  return title?.[language] ?? name ?? (language === "it" ? "Campo senza nome" : "Unnamed field");
}
