import type { Language } from "../../base/language.ts";
import { unknownWord } from "../../base/suggest.ts";
import { type Field, parseField, parseLevels, printField, suitsLevel } from "../arena/field.ts";
import { hasTide } from "../arena/tide.ts";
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

export function ladderFieldsAt(level: number): Field[] {
  return FIELD_NAMES.map(builtInField).filter(
    (field) => field.zones.length === 2 && suitsLevel(field, level) && (hasTide(field) || level <= LAST_DRY_LEVEL),
  );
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
