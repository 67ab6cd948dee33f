import { parseField, printField } from "../field/field.ts";
import type { Tide } from "../field/tide.ts";
import { builtInStrategy, houseTank } from "../house/strategies.ts";
import { parseStrategy } from "../language/parse.ts";
import type { Lesson } from "./lesson.ts";

export const rules = (...lines: string[]): Lesson["starter"] => parseStrategy(lines.join("\n"));
export const fieldOf = (rows: string, tide?: Tide): Lesson["field"] =>
  parseField(printField({ name: undefined, levels: undefined, tide, rows: rows.split(" ") }));
export const house = (name: string): Lesson["opponent"] => ({
  title: houseTank(name).title,
  strategy: builtInStrategy(name),
});

export const SHOOT = "if enemy in line of fire then shoot";
export const DUMMY = { title: { en: "Dummy", it: "Bersaglio" }, strategy: rules("otherwise wait") };
export const DESTROY_ALWAYS = { kind: "destroy", percent: 100 } as const;
